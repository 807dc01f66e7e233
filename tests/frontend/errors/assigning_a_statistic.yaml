procedures:
  weaken:
    params: {victim: creature}
    do: victim.defense -= 1
#> 4:9 read-only: `victim.defense` cannot be changed
#>   hint: a statistic is worked out; change a field that it reads, or give it a modifier
