formulas:
  a: {value: b() + 1}
  b: {value: a() + 1}
#> 3:14 cycle: these depend on each other: formulas.a -> formulas.b -> formulas.a
#>   hint: break the loop; for something that repeats, use a `repeat` step or an event
