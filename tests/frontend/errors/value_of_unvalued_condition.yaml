procedures:
  floor_it:
    params: {victim: creature}
    do: victim.apply(prone, 2)
#> 4:22 misuse: `prone` has no value
#>   hint: give it `valued: true`, or use `has` or `remove`
