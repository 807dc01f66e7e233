formulas:
  one​: {value: 1}
#> 2:3 bad-character: this id holds the invisible character U+200B
#>   hint: delete it
