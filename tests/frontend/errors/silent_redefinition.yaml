conditions:
  prone: {summary: Flat on your back.}
#> 2:3 redefined: `conditions.prone` already exists
#>   note: already defined here (conditions.yaml:37)
#>   hint: change it with `patch`, or list it under `remove` to replace it whole
