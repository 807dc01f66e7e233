add:
  actions.strike.outcomes:
    mis: actor.apply(exposed)
#> 3:5 unknown-name: there is no outcome of result called `mis`
#>   hint: did you mean `miss`? If it is new, write `add: {enums.result: [mis]}`
