formulas:
  lucky:
    params: {face: int}
    value: 1 if face == 6 else 0
#> 4:14 syntax: `if` was not expected here
#>   hint: a choice is written `if a then b else c`, in parentheses when it is part of something larger
