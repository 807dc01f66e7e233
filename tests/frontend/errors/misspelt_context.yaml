facts:
  distance: {type: int, default: 1}
statistics:
  aim: {context: distnace, base: 5 - distance}
#> 4:18 unknown-name: there is no fact `distnace`
#>   hint: did you mean `distance`?
