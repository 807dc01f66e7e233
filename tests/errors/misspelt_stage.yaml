actions:
  leap:
    stages:
      run_up: {must: actor.might > 2}
    examples:
      too_weak:
        expect: {knight.leap().stopped_at: runup}
#> 7:44 unknown-name: there is no stage of leap called `runup`
#>   hint: did you mean `run_up`?
