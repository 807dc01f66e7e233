formulas:
  most: {value: "max(1, none)"}
  least: {value: "min(none, small)"}
#> 2:25 type-mismatch: `max` cannot compare none with anything
#> 3:23 type-mismatch: `min` cannot compare none with anything
