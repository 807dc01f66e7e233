damage_types:
  acid: {summary: See rule #3}
#> 2:9 yaml-syntax: this `{` is never closed, because the `#` after it starts a comment
#>   hint: put the text that holds the `#` in quotes
