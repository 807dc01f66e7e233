conditions:
  bold:
    modifiers: {to: attack, amount: 1}
#> 3:17 wrong-shape: a level is missing above this
#>   hint: write `name: {...}`, with these keys inside
