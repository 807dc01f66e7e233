catalog:
  weapon:
    axe: {damage: 1d6, type: ｆｉｒｅ}
#> 3:30 bad-character: `ｆ` (U+FF46, fullwidth latin small letter f) cannot be used in an expression
#>   hint: names use only a to z, digits and underscores
