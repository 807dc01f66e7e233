# No rules are checked without their base.
#: file case/pack.yaml
{format: 1, id: case, extends: skrimish}
#> case/pack.yaml:1:32 unknown-pack: there is no pack `skrimish`
#>   hint: did you mean `skirmish`?
