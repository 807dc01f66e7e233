# The inherited rules that FFd20 states itself, and which are therefore no assumption.
patch:
  statistics.strength.assumed: ""
  statistics.strength.source: FFd20 core rules
  statistics.dexterity.assumed: ""
  statistics.dexterity.source: FFd20 core rules
  statistics.constitution.assumed: ""
  statistics.constitution.source: FFd20 core rules
  statistics.intelligence.assumed: ""
  statistics.intelligence.source: FFd20 core rules
  statistics.wisdom.assumed: ""
  statistics.wisdom.source: FFd20 core rules
  statistics.charisma.assumed: ""
  statistics.charisma.source: FFd20 core rules
  families.ability_scores.assumed: ""
  families.ability_scores.source: FFd20 core rules
  families.ability_modifiers.assumed: ""
  families.ability_modifiers.source: FFd20 core rules
  statistics.attack_bonus.assumed: ""
  statistics.attack_bonus.source: FFd20 core rules
  statistics.attack_count.assumed: ""
  statistics.attack_count.source: FFd20 core rules
  statistics.damage_bonus.assumed: ""
  statistics.damage_bonus.source: FFd20 core rules
  formulas.tie_succeeds.assumed: ""
  formulas.tie_succeeds.source: FFd20 core rules
  formulas.naturals_decide.assumed: ""
  formulas.naturals_decide.source: FFd20 core rules
  formulas.succeeds.assumed: ""
  formulas.succeeds.source: FFd20 core rules
  formulas.passes_check.assumed: ""
  formulas.passes_check.source: FFd20 core rules
  formulas.passes_ability_check.assumed: ""
  formulas.passes_ability_check.source: FFd20 core rules
  formulas.opposed_tie.assumed: ""
  formulas.opposed_tie.source: FFd20 core rules
  formulas.attack_ability.assumed: ""
  formulas.attack_ability.source: FFd20 core rules
  formulas.size_to_attack.assumed: ""
  formulas.size_to_attack.source: FFd20 core rules
  formulas.attack_hits.assumed: ""
  formulas.attack_hits.source: FFd20 core rules
  formulas.strength_to_damage.assumed: ""
  formulas.strength_to_damage.source: FFd20 core rules
  formulas.weapon_dice.assumed: ""
  formulas.weapon_dice.source: FFd20 core rules
  formulas.flat_damage.assumed: ""
  formulas.flat_damage.source: FFd20 core rules
  formulas.weapon_damage.assumed: ""
  formulas.weapon_damage.source: FFd20 core rules
  formulas.attack_damage.assumed: ""
  formulas.attack_damage.source: FFd20 core rules
  formulas.after_defenses.assumed: ""
  formulas.after_defenses.source: FFd20 core rules
  formulas.is_threat.assumed: ""
  formulas.is_threat.source: FFd20 core rules
  formulas.immune_to_criticals.assumed: ""
  formulas.immune_to_criticals.source: FFd20 core rules
  formulas.confirms_critical.assumed: ""
  formulas.confirms_critical.source: FFd20 core rules
  formulas.critical_multiplier.assumed: ""
  formulas.critical_multiplier.source: FFd20 core rules
  formulas.extra_dice.assumed: ""
  formulas.extra_dice.source: FFd20 core rules
  procedures.resolve_attack.assumed: ""
  procedures.resolve_attack.source: FFd20 core rules
  actions.attack.assumed: ""
  actions.attack.source: FFd20 core rules
  actions.move.assumed: ""
  actions.move.source: FFd20 core rules
  actions.five_foot_step.assumed: ""
  actions.five_foot_step.source: FFd20 core rules
  damage_groups.physical.assumed: ""
  damage_groups.physical.source: FFd20 core rules
  resources.standard_action.assumed: ""
  resources.standard_action.source: FFd20 core rules
  resources.move_action.assumed: ""
  resources.move_action.source: FFd20 core rules
  resources.swift_action.assumed: ""
  resources.swift_action.source: FFd20 core rules
  resources.immediate_action.assumed: ""
  resources.immediate_action.source: FFd20 core rules
