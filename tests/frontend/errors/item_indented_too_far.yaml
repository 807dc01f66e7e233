procedures:
  flatten:
    params: {victim: creature}
    do:
      - victim.apply(prone)
       - victim.apply(shaken)
#> 6:8 indentation: this list item is indented too far, so YAML joins it to the one above
#>   hint: line its `-` up with the one above; to continue a subtraction, end the line above with the `-`
