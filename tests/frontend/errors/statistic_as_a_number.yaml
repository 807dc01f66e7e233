statistics:
  speed: 6
#> 2:10 wrong-shape: this must be a mapping of keys to values, not one line of text
#>   hint: write `key: value` lines, with keys such as `base`
