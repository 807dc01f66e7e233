procedures:
  pick:
    do: let thing = attack
#> 3:21 ambiguous-name: `attack` could mean more than one thing
#>   hint: write `statistic.attack` or `trait.attack`
