records:
  scene: {fields: {light: int}}
#> 2:20 missing-key: every game makes the scene, so this needs a `default`
#>   hint: write `{type: int, default: ...}`, or make it `optional int`
