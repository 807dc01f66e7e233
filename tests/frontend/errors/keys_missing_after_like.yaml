statistics:
  luck: {template: true}
  fortune: {like: luck}
  fate: {template: false}
maneuvers:
  tussle: {template: true, contest: {actor: 1}, params: {edge: {default: 0}}}
  barge: {like: tussle, contest: {target: 2}}
features:
  wary: {triggers: {start: {event: turn_start}}}
actions:
  duck: {trigger: {about: others}}
#> 3:3 missing-key: this needs `base`
#>   hint: `base`: The value before modifiers.
#> 4:3 missing-key: this needs `base`
#>   hint: `base`: The value before modifiers.
#> 6:58 missing-key: this needs `type`
#>   hint: `type`: A type, such as int, dice, creature, optional weapon, list of int or map of size to int.
#> 7:25 missing-key: this needs `ties`
#>   hint: `ties`: What a tie is for the actor: win, lose or reroll.
#> 9:21 missing-key: this needs `do`
#>   hint: `do`: A list of steps, or a single step.
#> 11:10 missing-key: this needs `event`
#>   hint: `event`: The event.
