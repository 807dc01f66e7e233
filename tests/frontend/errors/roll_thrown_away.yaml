actions:
  fidget: {do: roll(1d6)}
#> 2:16 no-effect: this step works out a value and does nothing with it
#>   hint: to change something write `=`; to keep a value write `let name = ...`
