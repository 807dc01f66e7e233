# Names that this pack has had since its first release. Add none: an overlay may have had a later one first.
established:
  actions: [cast_spell, other_action]
  catalog.armor: [plate_harness]
  catalog.creature: [barrow_shade, gate_warden, hedge_runner, kiln_porter, lantern_keeper]
  catalog.effect: [dawn_pulse, grave_chill, sleet_spark]
  catalog.environment: [killing_frost]
  catalog.weapon: [ember_blade, spiked_club]
  conditions: [defending, extra_reactions, fighting_defensively, resistant]
  damage_types: [acid, blunt, cold, corrupt, electric, fire, holy, magic, negative_energy, piercing, poison,
    positive_energy, psychic, slashing, sonic]
  enums.trait: [against_movement]
  features: [bulwark, exposure, mobility, pincer, point_blank_shot, unslowed_by_armor, unslowed_by_load]
  maneuvers: [attempt_maneuver, drive_back, martial_maneuver]
  options: [attack_ties_hit, maneuver_ties_fail, natural_rolls, no_reaction_before_first_turn, one_opening_per_turn,
    stances_affect_maneuvers]
  records.creature: [ancestry_speed, attacked_on_turn, bonus_reactions, encumbrance, environment, expertise,
    full_attack_cost, immunities, mab_keeps_strength, mab_substitute, mobility_bonus, resistances, spells,
    vitality, vulnerabilities]
  resources: [free_action]
  statistics: [defensive_bonus, defensive_penalty, dodge_ac, mab, mad, total_defense_bonus, total_defense_penalty]
