formulas:
  both:
    params: {a: bool, b: bool}
    value: a adn b
#> 4:14 syntax: `adn` was not expected here
#>   hint: did you mean `and`?
