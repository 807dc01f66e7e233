catalog:
  weapon:
    axe: {damage: 1d8}
#> 3:5 missing-field: this weapon needs `type`
