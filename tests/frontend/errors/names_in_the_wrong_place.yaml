actions:
  pose: {do: self.hp = 1}
  roll_over: {requires: {down: actor.prone}}
features:
  smug:
    triggers:
      gloat: {event: missed, do: attacker.hp -= 1}
#> 2:14 unknown-name: there is no `self` here
#>   hint: this rule's own creature is `actor`
#> 3:38 unknown-name: `prone` is not a field
#>   hint: write `actor.has(prone)`
#> 7:34 unknown-name: `attacker` belongs to the event
#>   hint: write `event.attacker`
