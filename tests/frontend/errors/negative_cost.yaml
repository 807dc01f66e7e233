actions:
  rest: {cost: {action: -1}}
#> 2:25 wrong-value: a cost cannot be below 0
#>   hint: to give some back, use `regain`
