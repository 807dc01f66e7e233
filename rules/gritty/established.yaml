# Names that this pack has had since its first release. Add none: an overlay may have had a later one first.
established:
  conditions: [bleeding]
  damage_types: [bleed]
