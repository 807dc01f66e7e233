statistics:
  speed:
    bsae: 6
#> 3:5 unknown-key: `bsae` is not a key here
#>   hint: did you mean `base`?
