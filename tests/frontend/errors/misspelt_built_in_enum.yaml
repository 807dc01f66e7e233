enums:
  traits: [attack]
actions:
  jab: {traits: attack}
#: file case/pack.yaml
{format: 1, id: case}
#> 2:3 unknown-name: nothing uses `traits`, and nothing defines `trait`
#>   note: used here (rules.yaml:4)
#>   hint: did you mean `trait`?
