# The bounds are in the manifest.
#: file case/pack.yaml
{format: 1, id: case, extends: "skirmish >=7"}
#> case/pack.yaml:1:42 version: `skirmish` is at version 1.0.0, outside `>=7`
#>   note: its version (pack.yaml:4)
#>   hint: see what changed, then widen the bounds
