# Names that this pack has had since its first release. Add none: an overlay may have had a later one first.
established:
  actions: [attack_of_opportunity, move]
  catalog.weapon: [plain_pike]
  enums.trait: [movement, opportunity, provokes, reach]
  features: [open_to_attack]
  records.creature: [base_reach, flanked_by, passed_enemies, position, threatened_by]
  resources: [reaction]
  statistics: [reaction_limit]
