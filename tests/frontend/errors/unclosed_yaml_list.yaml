enums:
  mood: [calm, angry
  light: [dark, dim]
#> 2:9 yaml-syntax: this `[` is never closed
#>   hint: add the `]`
