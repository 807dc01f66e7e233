conditions:
  rattled: {formerly: jumpy}
  haunted: {implies: jumpy}
#> 3:22 unknown-name: `jumpy` has been renamed `rattled`
#>   hint: write `rattled`
