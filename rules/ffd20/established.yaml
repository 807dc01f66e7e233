# Names that this pack has had since its first release. Add none: an overlay may have had a later one first.
established:
  actions: [activate_option, charge, cleave, cleaving_finish, dig_out, dismiss, draw_weapon, drink_potion, drop_item,
    escape_bonds, feint, first_aid, let_go, long_move, pick_up, read_scroll, ready, ready_counterspell, run,
    shake_off_trick, sheathe_weapon, speak, take_readied_action, use_magic_item, use_power, withdraw, work_door]
  catalog.attack_option: [arcane_strike, channel_smite, crushing_blow, greater_weapon_of_the_chosen, hasted_attack,
    improved_weapon_of_the_chosen, vital_strike, weapon_of_the_chosen]
  catalog.creature: [axe_captain, bruiser, cave_slime, cutpurse, hedge_mage, ridge_wolf, sword_saint, temple_healer]
  catalog.item: [healing_potion, mending_scroll, mending_wand, rope]
  catalog.power: [arise, brace, channel_energy, cinder_storm, distant_edge, dragon_kick, flame_bolt, flying_cut,
    inner_ward, marching_song, measured_cut, mend, quick_ward, raging_demon, rooted_stance, shining_edge, shock_wave,
    spirit_ward, sudden_ward, twin_sparks, unravel, ward, withering_touch]
  catalog.rider: [numbing_venom, stunning_fist]
  catalog.weapon: [crossbow, dagger, fangs, fire_flask, flaming_gandasa, flaming_shortsword, gandasa, hook_hammer, mace,
    sap, shortsword, sling, throwing_axe]
  conditions: [blinded, casting, charging, comatose, countering, dazed, dazzled, deafened, disabled, dying, entangled,
    exhausted, fatigued, feinted, footing_set, frightened, grappled, held, holding, immobile, in_antimagic, nauseated,
    overextended, paralyzed, pinned, readied, reeling, rigid, shaken, sickened, stable, staggered, stunned, tied_up,
    tricked, under_power, using_option]
  damage_types: [earth, holy, ice, lightning, non_elemental, shadow, water, wind]
  enums.trait: [attack_action, attack_series, composite, focus_sword, free, gestures, grappling, immediate, light,
    magical, maneuver, mechanical, mental, move_equivalent, natural, no_roll, no_step, off_hand, quick, secondary,
    spell, splash, sprint, subduing, thrown, trivial, weapon_ability]
  features: [bound_by_scores, bruises_fade, cleaver, finisher, keeps_pace, within_reason]
  maneuvers: [bull_rush, combat_maneuver, dirty_trick, disarm, drag, escape_grapple, forcing_maneuver, grapple,
    maintain_grapple, overrun, reposition, steal, sunder, tie_up, trip, weapon_maneuver]
  modifier_types: [competence, morale, profane, racial, resistance, sacred]
  options: [ability_points, launchers_lend_enhancement, nonlethal_minimum, only_damage_disturbs]
  records.creature: [ability_damage, ability_drain, attack_options, bab_shares, base_mp, bonus_mp, caster_level,
    casting_class, con_hp_counted, concealment, cornered, critical_protection, dropped_shield, dropped_weapon,
    extra_swift_actions, feet_moved, flying, free_actions_taken, highest_spell_level, improved_maneuvers, items, kinds,
    lacks, legs, own_casting_ability, powers, precision, precision_protection, racial_languages, reductions, skills,
    spell_resistance, stowed_weapon, temporary_hp, time_recovering, trained_unarmed, trivial_steps_taken]
  resources: [finishing_blow, mp]
  statistics: [channel_dc, cmb, cmd, con_hp_shift, concentration, death_threshold, heavy_load, light_load, medium_load,
    skill_bonus]
