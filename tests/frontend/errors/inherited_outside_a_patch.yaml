statistics:
  speed: {base: inherited + 1}
#> 2:17 misuse: there is nothing to inherit here
#>   hint: `inherited` works only under `patch`, at a place that the base has
