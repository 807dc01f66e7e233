formulas:
  mood:
    params: {hurt: bool}
    returns: text
    value: if hurt then "grim" else "merry"
#> 5:12 misuse: text is expected here, so this would be kept as written and not worked out
#>   hint: name the value with `let` and write that name here; if it is meant as text, put it in quotes
