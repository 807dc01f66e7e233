facts:
  reach: {type: int, default: "max(numbers(1, 0))"}
#> 2:3 wrong-value: `reach` cannot be worked out: an empty list has no highest or lowest item; give a default
