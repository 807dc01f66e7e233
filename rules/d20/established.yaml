# Names that this pack has had since its first release. Add none: an overlay may have had a later one first.
established:
  actions: [attack, full_attack, total_defense, weapon_action]
  catalog.armor: [plain_mail]
  catalog.creature: [recruit]
  catalog.shield: [plain_shield]
  catalog.weapon: [plain_bow, plain_maul, plain_sword, unarmed_strike]
  conditions: [defending, denied_dex, down, fighting_defensively, modified, unable_to_act]
  damage_types: [bludgeoning, fire, piercing, slashing]
  enums.trait: [attack, full_round, melee, ranged, touch, two_handed, unarmed]
  modifier_types: [ability, armor, circumstance, deflection, dodge, enhancement, insight, luck, natural_armor, shield,
    untyped]
  records.creature: [armor, bab, base_fortitude, base_hp, base_reflex, base_speed, base_will, cha, con, dex, hit_dice,
    hp, int, listed_ac, listed_attack, natural_armor, shield, side, size, str, weapon, wis]
  resources: [move_action, standard_action]
  statistics: [ac, attack_bonus, attack_count, cha_mod, charisma, check_bonus, con_mod, constitution, damage_bonus,
    dex_mod, dexterity, fortitude, initiative, int_mod, intelligence, max_hp, reflex, speed, str_mod, strength,
    touch_ac, will, wis_mod, wisdom]
