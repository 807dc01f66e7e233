options:
  motto: {type: optional text, default: null}
  title: {type: optional text, default: ~}
#> 2:41 unknown-name: there is no name `null`
#>   hint: write `none`
#> 3:41 syntax: `~` is not part of the language
#>   hint: write `none`
