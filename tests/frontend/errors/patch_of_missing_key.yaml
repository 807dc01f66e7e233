patch:
  conditions.prone.forbids: [move]
#> 2:20 missing-target: there is no `forbids` in `conditions.prone` to patch
#>   note: `conditions.prone` is here (conditions.yaml:38)
#>   hint: it has `summary` and `implies`; to give it a new key, use `add` on `conditions.prone`
