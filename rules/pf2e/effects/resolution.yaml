tables:
  basic_save:
    summary: How much of an effect lands for each degree of the save against it.
    topic: Effects
    key: degree
    value: impact
    rows: {critical_success: avoided, success: halved, failure: full, critical_failure: doubled}
    examples:
      basic_save_four_degrees:
        given:
          - "let victims = [new(adventurer, printed={reflex: 11, max_hp: 50}) for each in numbers(1, 4)]"
        dice: {damage: [1, 2, 3, 4, 5, 6], saves: [19, 9, 8, 1]}
        do: resolve_effect(copy(flame_wave, dc=20), victims)
        expect: {"[50 - victim.hp for victim in victims]": [0, 10, 21, 42]}
      a_save_halves_persistent_damage:
        given: let rot = effect(label='rot', save=will, dc=15, damage=[harm(dice=7, type=acid, kind=persistent)])
        dice: [10, 2]
        do: ["resolve_effect(rot, [raider])", raider.end_turn()]
        expect: {raider.hp: 27}
      weakness_is_added_after_doubling:
        given: raider.weaknesses = [defence(types=[fire], amount=5)]
        dice: [1, 1, 2, 2, 2, 2, 1]
        do: resolve_effect(copy(flame_wave, dc=20), [raider])
        expect: {raider.hp: 30 - 25}

formulas:
  shrugs_off:
    summary: Immunity to an effect's trait blocks all of it, unless it also deals damage of some other type.
    topic: Effects
    phrase: "{victim} is immune to {effect}"
    params: {victim: creature, effect: effect, user: optional creature}
    value: >-
      victim.has(dead) or is_immune_to(victim, effect.traits) or is_temporarily_immune(victim, effect.label, user)
      or is_inert_to(victim, effect.traits)
      or (any(matching_trait[type] == mark for type in victim.immunities for mark in effect.traits)
      and not any(can_harm(part.type otherwise typeless, victim) for part in effect.damage))

  dc_of_effect:
    name: Save DC
    summary: An effect has a DC if it lists one, has a user or allows a save.
    topic: Effects
    phrase: the DC of {effect} from {user}
    params: {effect: effect, user: optional creature}
    returns: optional int
    cases:
      - {when: effect.dc != none or (user == none and effect.save == none), then: effect.dc}
      - else: dc_from(user, level_of(effect, user))

  effect_harms:
    summary: The user's damage bonus is added once, to the first damage that an effect deals.
    topic: Effects
    phrase: the damage of {effect} from {user}
    params: {effect: effect, user: optional creature}
    let:
      bonus: if user != none then user.damage_bonus(weapon=none, effect=effect) else 0
      parts: effect.damage
    value: >-
      [copy(parts[place], dice=parts[place].dice + (if place == 1 and parts[place].kind == direct then bonus else 0))
      for place in numbers(1, count(parts))]
    examples:
      spell_bonuses_stack_as_for_a_strike:
        given:
          - grant_modifier(hedge_mage, 1, status, [damage_bonus])
          - grant_modifier(hedge_mage, 2, status, [damage_bonus])
        dice: [10, 4, 6]
        do: hedge_mage.use_ability(ember_dart, raider)
        expect: {raider.hp: 30 - 12}

procedures:
  resolve_effect:
    summary: An effect attacks each of its victims, or else rolls its damage once and lets each of them save.
    topic: Effects
    phrase: "{effect} acts on {victims}"
    params: {effect: effect, victims: list of creature, user: optional creature}
    do:
      - id: sustained
        if: effect.sustained and user != none
        then: begin_sustaining(user, effect)
      - let exposed = [each for each in victims if not shrugs_off(each, effect, user)]
      - let harms = effect_harms(effect, user)
      - id: attack
        if: attack in effect.traits and user != none
        then:
          - for: victim in exposed
            do: attack_with(user, victim, effect, harms, actor=user, target=victim, weapon=none)
          - return
      - >-
        let rolled = [if part.kind == persistent then part else copy(part, dice=roll_damage(part.dice))
        for part in harms]
      - let dc = dc_of_effect(effect, user)
      - id: saves
        for: victim in exposed
        do: save_against(victim, effect, rolled, dc, user, actor=user, target=victim, weapon=none)

  attack_with:
    name: Spell attack
    summary: A spell attack is rolled against AC, and a critical hit doubles its damage.
    topic: Effects
    phrase: "{user} attacks {victim} with {effect}"
    params: {user: creature, victim: creature, effect: effect, harms: list of harm}
    do:
      - id: water
        if: water_drags_at_spell(user, victim, effect) and not is_melee_attack(weapon=none, effect=effect)
        then: return
      - let outcome = check(user, spell_attack, victim.ac(effect=effect), traits=effect.traits, effect=effect)
      - if: outcome < success
        then: return
      - let critical = outcome == critical_success
      - let twice = critical and not victim.immune_to_critical_hits
      - let extras = twice or (critical and options.critical_immunity_keeps_extras)
      - let hit = blow(amounts={}, traits=effect.traits, critical=extras, source=user)
      - land_harms(victim, hit, harms, twice)
      - finish_effect(victim, effect, if critical then doubled else full, dc_of_effect(effect, user), user)
      - emit attack_hit(victim, user, critical)
    examples:
      a_spell_attack_misses_and_then_hits_critically:
        dice: [6, 20, 3, 4]
        do:
          - resolve_effect(ember_dart, [raider], hedge_mage)
          - expect: {raider.hp: 30}
          - resolve_effect(ember_dart, [raider], hedge_mage)
        expect: {raider.hp: 30 - 14}

  save_against:
    summary: The victim's save, if one is allowed, decides how much of an effect lands.
    topic: Effects
    phrase: "{victim} saves against {effect}"
    params: {victim: creature, effect: effect, rolled: list of harm, dc: optional int, user: optional creature}
    do:
      - let share = impact.full
      - if: effect.save != none and dc != none
        then: share = basic_save[check(victim, effect.save, dc, traits=effect.traits, effect=effect)]
      - let amounts as map of damage_type to int = {}
      - for: part in [each for each in rolled if each.kind != persistent]
        do:
          - let type = part.type otherwise typeless
          - amounts[type] = amounts.get(type, 0) + flat_part(part.dice)
      - "amounts = {type: scaled(amounts[type], share) for type in amounts}"
      - deal_blow(victim, blow(amounts=amounts, traits=effect.traits, critical=share == doubled, source=user))
      - for: part in [each for each in rolled if each.kind == persistent and share != avoided]
        do: inflict_persistent(victim, part.dice, part.type otherwise typeless, share)
      - finish_effect(victim, effect, share, dc, user)

  finish_effect:
    summary: After its damage, an effect has its other results and leaves any temporary immunity.
    topic: Effects
    phrase: "{effect} takes hold of {victim}"
    params: {victim: creature, effect: effect, share: impact, dc: optional int, user: optional creature}
    do:
      - if: share != avoided and count(effect.damage) == 0
        then: expose_to(victim, effect.traits)
      - if: share != avoided and not victim.has(dead)
        then:
          - if: share >= full
            then: take_hold(victim, effect, dc, user)
          - effect.result(victim, share, user)
      - if: effect.immunity != none
        then: victim.apply(temporarily_immune, until=after(effect.immunity), label=effect.label)

  take_hold:
    summary: Healing, conditions, afflictions and counteracting reach only those who have not saved.
    topic: Effects
    phrase: "{effect} has its full result on {victim}"
    params: {victim: creature, effect: effect, dc: optional int, user: optional creature}
    do:
      - id: healing
        if: effect.healing != none
        then: heal(victim, roll(effect.healing))
      - id: counteracting
        if: count(effect.counteracts) > 0 and user != none
        then: counteract_with(user, victim, effect)
      - id: conditions
        if: is_lasting(effect)
        then: begin_lasting_effect(victim, effect, dc, user)
        else:
          - for: condition in effect.conditions
            do: impose(victim, condition, effect.conditions[condition], dc, user)
      - id: affliction
        if: effect.affliction != none
        then: expose_to_affliction(victim, effect.affliction, user)
