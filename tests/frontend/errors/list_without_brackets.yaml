actions:
  lunge:
    traits: attack, move
#> 3:13 unknown-name: there is no trait `attack, move`
#>   hint: a list is written `[attack, move]`
