formulas:
  storm: {value: roll(99999d6)}
#> 2:23 too-large: a roll has up to 10,000 dice of up to 1,000,000 sides
