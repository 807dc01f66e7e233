formulas:
  thousands:
    value: 1,200
  half: {value: .5}
  percent: {value: 50%}
  spaced_dice: {value: 2 d6}
  times: {value: 2 x 3}
  at_least: {value: 1 => 0}
  unequal: {value: 1 <> 0}
  tilde: {value: ~}
  nothing: {returns: optional int, value: null}
  switch: {returns: bool, value: off}
  curly:
    returns: int
    value: “max(1, 2)”
#> 3:12 syntax: numbers have no separators
#>   hint: write `1200`
#> 4:17 syntax: a number starts with a digit
#>   hint: write `0.5`
#> 5:20 syntax: there are no percentages
#>   hint: write `50 / 100`
#> 6:24 syntax: dice are written without a space
#>   hint: write `2d6`
#> 7:20 syntax: `x` does not multiply
#>   hint: write `*`
#> 8:23 syntax: the `=` comes second
#>   hint: write `>=`
#> 9:22 syntax: this is not a comparison
#>   hint: write `!=`
#> 10:18 syntax: `~` is not part of the language
#>   hint: write `none`
#> 11:43 unknown-name: there is no name `null`
#>   hint: write `none`
#> 12:34 unknown-name: there is no name `off`
#>   hint: write `false`
#> 15:12 type-mismatch: expected int, but this is text
#>   hint: if the quotes are only for YAML, they must be straight ones around the whole value
