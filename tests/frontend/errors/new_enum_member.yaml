enums:
  mood: {members: {calm: At ease., angry: Not at ease.}}
records:
  charm:
    fields:
      traits: {type: set of trait, default: []}
      mood: {type: mood, default: calm}
      type: {type: damage_type, default: fire}
catalog:
  charm:
    named_for_a_creature: {traits: [ogre]}
    named_for_a_rule: {traits: [deal_damage, fire], mood: grade}
    new: {mood: mood.gloomy, type: sonic}
actions:
  howl: {traits: [auditory]}
#> 11:37 unknown-name: there is no trait `ogre`
#>   hint: the choices here are `attack` and `move`; if it is new, write `add: {enums.trait: [ogre]}`
#> 12:33 unknown-name: there is no trait `deal_damage`
#>   hint: the choices here are `attack` and `move`; if it is new, write `add: {enums.trait: [deal_damage]}`
#> 12:46 type-mismatch: expected trait, but this is damage_type
#>   hint: if it is also meant as a new trait, write `add: {enums.trait: [fire]}`
#> 12:59 unknown-name: there is no mood `grade`
#>   hint: the choices here are `angry` and `calm`; if it is new, write `add: {enums.mood: [grade]}`
#> 13:22 unknown-name: there is no mood `gloomy`
#>   hint: the choices here are `angry` and `calm`; if it is new, write `add: {enums.mood: [gloomy]}`
#> 13:36 unknown-name: there is no damage type `sonic`
#>   hint: the choices here are `blunt`, `crushing`, `fire` and `slashing`; if it is new, define it under `damage_types`
#> 15:19 unknown-name: there is no trait `auditory`
#>   hint: the choices here are `attack` and `move`; if it is new, write `add: {enums.trait: [auditory]}`
