actions:
  leap:
    stages:
      run_up: {must: actor.might > 2}
    examples:
      too_weak:
        expect: {knight.leap().stopped_at: runup}
#> 7:44 unknown-name: there is no stage of leap called `runup`
#>   note: `run_up` is defined here, and never used (rules.yaml:4)
#>   hint: did you mean `run_up`?
