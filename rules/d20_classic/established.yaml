# Names that this pack has had since its first release. Add none: an overlay may have had a later one first.
established:
  actions: [coup_de_grace, drop_prone, five_foot_step, stand_up]
  conditions: [dead, flat_footed, helpless, knocked_out, prone, unconscious]
  enums.trait: [nonlethal, usable_prone]
  records.creature: [nonlethal_damage]
  resources: [immediate_action, swift_action]
