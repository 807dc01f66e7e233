conditions:
  inspired:
    modifiers:
      zeal: {to: attack, amount: size_bonus[self.size]}
#> 4:34 yaml-split: YAML split this at the bracket
#>   hint: put it in quotes: "size_bonus[self.size]"
