catalog:
  weapon:
    axe: {like: sword, summary: [Sharp]}
#> 3:33 wrong-shape: this must be text
#>   hint: put it in quotes
