patch:
  statistics.defense.base: 9
#: file case/pack.lock
{"format": 1, "replaced": {"statistics.defense.base": "7 + self.agility"}}
#> 2:3 upstream-changed: a base pack has changed `statistics.defense.base`, which this pack replaces
#>   note: the base now has (creatures.yaml:23)
#>   hint: to keep your version, run `rulebinder accept case`
#>   was: 7 + self.agility
#>   now: 8 + self.agility
#>   yours: 9
