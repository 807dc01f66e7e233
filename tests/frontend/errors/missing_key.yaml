options:
  harsh: {type: bool}
#> 2:3 missing-key: this needs `default`
#>   hint: `default`: The value unless the table chooses another.
