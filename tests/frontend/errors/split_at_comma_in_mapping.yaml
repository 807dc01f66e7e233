conditions:
  inspired:
    modifiers:
      zeal: {to: attack, amount: max(1, self.might)}
#> 4:34 yaml-split: YAML split this at the comma
#>   hint: put it in quotes: "max(1, self.might)"
