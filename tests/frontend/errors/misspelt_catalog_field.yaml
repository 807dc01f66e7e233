catalog:
  weapon:
    axe: {damge: 1d8, type: slashing}
#> 3:11 unknown-name: there is no field of weapon called `damge`
#>   hint: did you mean `damage`?
