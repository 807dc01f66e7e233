# Nothing here settles it.
#: file case/pack.yaml
{format: 1, id: case, extends: [one, two]}
#: file one/pack.yaml
{format: 1, id: one, extends: skirmish, patch: {statistics.defense.base: 9}}
#: file two/pack.yaml
{format: 1, id: two, extends: skirmish, patch: {statistics.defense.base: 7}}
#> two/pack.yaml:1:49 conflict: `one` and `two` both change `statistics.defense.base`
#>   note: `one` patches it here (pack.yaml:1)
#>   hint: in a pack that extends both, patch, remove or redefine `statistics.defense.base` to say which holds
