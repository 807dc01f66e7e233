actions:
  poke:
    params: [target]
    do: target.hp -= 1
#> 3:13 wrong-shape: this must be a mapping of keys to values, not a list
#>   hint: write `name: value` lines. Named inputs, in order. One with the name of a fact sets that fact.
