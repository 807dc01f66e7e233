questions:
  how_many: {type: int, choices: "numbers(1, 3)", default: 0}
actions:
  grow:
    params:
      to: {type: size, choices: [medium, large], default: small}
#> 2:60 wrong-value: this default is not one of the choices
#>   note: the choices (rules.yaml:2)
#> 6:59 wrong-value: this default is not one of the choices
#>   note: the choices (rules.yaml:6)
