examples:
  ties:
    expcet:
      grade(8, 8): hit
#> 3:5 unknown-key: `expcet` is not a key here
#>   hint: did you mean `expect`?
