actions:
  shout:
    cost: 1
#> 3:11 wrong-shape: this must be a mapping of keys to values, not one line of text
#>   hint: write `name: value` lines. How much of each resource it takes.
