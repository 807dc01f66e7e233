enums:
  mood: calm, angry
#> 2:9 wrong-shape: this must be a list, not one line of text
#>   hint: write `[calm, angry]`
