options:
  half_again: {type: number, default: 1-1/2}
  weights: {type: list of number, default: [0,5, 1,5]}
  ranks:
    type: list of int
    default:
      -1
      -2
#> 2:39 wrong-value: this could be a mixed fraction or a subtraction
#>   hint: write `1 + 1/2`, or to subtract, `1 - 1/2`
#> 3:45 syntax: a fraction is written with a point
#>   hint: write `0.5` for one number, or `0, 5` for two
#> 7:7 wrong-shape: YAML reads these lines as one value
#>   hint: a space must follow the `-` of each item
