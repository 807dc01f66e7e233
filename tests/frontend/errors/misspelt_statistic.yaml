conditions:
  inspired:
    modifiers:
      zeal: {to: [atack], amount: 1}
#> 4:19 unknown-name: there is no statistic or family of statistics `atack`
#>   hint: did you mean `attack`?
