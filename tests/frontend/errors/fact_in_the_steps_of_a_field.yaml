facts:
  power: {type: int, default: 1}
records:
  charm:
    fields:
      result: {type: steps, params: {victim: creature}}
catalog:
  charm:
    mend: {result: victim.hp += power}
conditions:
  mended: {on_gain: self.hp += power}
procedures:
  mend: {params: {victim: creature}, do: victim.hp += power}
#> 9:33 unknown-fact: the fact `power` cannot be read here
#>   hint: the steps of a field see only their parameters; move this into a formula or procedure that has the fact in its `context`, and call that here
#> 11:32 unknown-fact: the fact `power` cannot be read here
#>   hint: this part of a rule has no `context`, and so reads no facts
#> 13:55 unknown-fact: the fact `power` cannot be read here
#>   hint: add it to this rule's `context`
