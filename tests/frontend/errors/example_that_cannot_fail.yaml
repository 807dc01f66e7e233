examples:
  idle:
    do: knight.guard()
#> 2:3 missing-key: this example expects nothing, so it cannot fail
#>   hint: add `expect`
