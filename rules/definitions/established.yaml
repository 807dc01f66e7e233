# Names that this pack has had since its first release. Add none: an overlay may have had a later one first.
established:
  actions: [activate_item, apply_oil, cast_spell, counterspell, delay, draw_weapon, draw_while_moving, drink_potion,
    grab_item, hold_action, let_go, pick_up_weapon, pull_free, recall_knowledge, release_held_action, retrieve_item,
    shield_bash, speak, timed_action]
  catalog.consumable: [healing_draught, keen_oil]
  catalog.creature: [bandit, bog_gulper, gate_warden, hedge_mage, marsh_scout, pit_wrestler]
  catalog.focus: [carved_focus]
  catalog.item: [spark_wand]
  catalog.shield: [small_buckler, tower_shield]
  catalog.spell: [dread_word, ember_dart, searing_palm, sudden_ward]
  catalog.weapon: [blunt_striker, dagger, hooked_blade, two_handed_sword]
  conditions: [being_digested, charging, committed, delaying, dying, exposed, fighting_recklessly, grappling,
    holding_breath, in_control, in_submission, off_balance, overreaching, pinned, smothered, stabilized, swallowed,
    trampling, turn_spent, wounded]
  damage_types: [crushing]
  enums.trait: [attack_action, bash, close_quarters, countering, disarming, free, immediate, maneuver, somatic, spell]
  features: [attack_sequence, counterspeller, free_actions, gear_in_hand, immediate_actions, natural_recovery,
    signless_spell, untrained_armor, untrained_weapon, watching_for_triggers, weapon_offensive_training]
  maneuvers: [charge, contact_attack, contact_maneuver, disarm, feigned_strike, grapple, grapple_break, grapple_expose,
    grapple_move, grapple_option, grapple_pin, grapple_submission, opposed_maneuver, run_down, shatter, shove,
    slippery_grapple_option, swallow_whole, total_defense, trample, trip]
  modifier_types: [parry, training]
  options: [brutality_counts_overkill, charge_needs_quick_gear, damage_hinders_rushes, death_roll, decimal_initiative,
    full_defense_bars_openings, gentle_size_modifiers, grapple_options_are_attacks, healing_clears_failures,
    hits_at_zero_fail, immediates_return_on_turn, lasting_feints, natural_rolls, reach_skips_adjacent, size_helps_melee,
    size_hinders, stray_shots_need_ac, strength_helps_shots, strict_stacking]
  records.creature: [attacks_made, bagged_items, bonus_dice, damage_reduction, dropped_weapons, extra_counterspells,
    extra_immediates, extra_opportunities, failed_death_saves, felling_damage, focus, free_actions_taken,
    has_potion_belt, held, initiative_bonus, injuries, items, listed_grapple, long_bodied, oils, on_the_move,
    pocketed_items, potions, preferred_ability, resisting_with, skill_bonuses, spare_focus, spare_shield, spells,
    stowed_weapons, subjects_recalled, swallow_gap, time_recovering, tried_submission, unarmed_die, unarmed_fixation,
    untrained_in]
  resources: [attack_action, counter_attempt, opportunity_attack]
  statistics: [acrobatics, beguile, daily_hp_recovery, daily_nld_recovery, dexterity_contest, discern_intent,
    escape_artist, fatal_failures, grapple_modifier, knowledge, level_check, riding, strength_contest]
