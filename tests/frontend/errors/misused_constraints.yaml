records:
  scene:
    constraints:
      lit: {must: true, message: Never shown.}
  coin:
    constraints:
      lucky: {must: roll(1d2) == 1, message: Never shown.}
      silent: {must: true}
#> 4:7 misuse: constraints are tried on catalog entries, and the scene has none
#> 7:21 effect: this rolls dice, which is not allowed in a constraint
#>   hint: it can be read any number of times; roll, ask or change things in steps and store the result
#> 8:7 missing-key: this needs `message`
#>   hint: `message`: The error to give when it fails. Say what to write instead.
