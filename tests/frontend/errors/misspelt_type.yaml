records:
  potion:
    fields: {healing: dcie}
#> 3:23 unknown-name: there is no type `dcie`
#>   hint: did you mean `dice`?
