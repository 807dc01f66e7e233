add:
  records.creature:
    constraints:
      can_be_hit: {must: self.defense <= 12, message: No roll can reach its defense. Lower its `agility`.}
  records.weapon:
    constraints:
      harms: {must: minimum(self.damage) > 0, message: A weapon must always deal some damage.}
catalog:
  weapon:
    feather: {damage: 1d4 - 1, type: slashing}
  creature:
    wisp: {like: knight, agility: 9, weapon: feather}
    clown:
      like: knight
      weapon: {damage: 0, type: crushing}
#> 10:5 constraint: `feather`: A weapon must always deal some damage.
#>   note: the constraint (rules.yaml:7)
#> 12:5 constraint: `wisp`: No roll can reach its defense. Lower its `agility`.
#>   note: the constraint (rules.yaml:4)
#> 15:7 constraint: the weapon in `clown.weapon`: A weapon must always deal some damage.
#>   note: the constraint (rules.yaml:7)
