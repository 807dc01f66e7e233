procedures:
  slay:
    params: {victim: creature}
    do: victim.hp == 0
#> 4:9 no-effect: this step works out a value and does nothing with it
#>   hint: to change something write `=`; to keep a value write `let name = ...`
