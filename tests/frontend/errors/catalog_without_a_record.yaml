catalog:
  imp: {max_hp: 3, weapon: sword}
#> 2:9 wrong-shape: a level is missing above this
#>   hint: write `record: {name: {...}}`, with these keys inside
