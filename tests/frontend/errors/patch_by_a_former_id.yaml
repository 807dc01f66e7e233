patch:
  formulas.double.value: 3
#: file case/pack.yaml
{format: 1, id: case, extends: base}
#: file base/pack.yaml
{format: 1, id: base, formulas: {twice: {formerly: double, value: 2}}}
#> 2:12 renamed: `double` has been renamed `twice`
#>   hint: write `twice`
