#: file case/pack.lock
{"format": 1, "replaced": {}, "bases": {"skirmish": {"content": "sha256:0000000000000000000000000000000000000000000000000000000000000000"}}}
#> case/pack.yaml:4:11 base-upgraded: the bundled pack `skirmish` has changed since pack.lock was written
#>   hint: run `rulebinder update case` to see what that does to this pack
