actions:
  shout:
    requires:
      fiery: "'attack' in traits"
#> 4:15 type-mismatch: expected trait, but this is text
#>   hint: names need no quotes: write `attack`
