# Which of its weapons a creature is free to use.
add:
  actions.weapon_action.requires:
    both_hands_free: can_wield(actor, weapon)
  actions.coup_de_grace.requires:
    both_hands_free: can_wield(actor, weapon)

patch:
  formulas.can_threaten.value: >-
    can_go_on(creature) and count(melee_weapons_of(creature)) > 0 and not is_in_a_long_casting(creature)
  formulas.threatens.cases.measured.then: any(in_reach(attacker, defender, arm) for arm in melee_weapons_of(attacker))

formulas:
  can_wield:
    summary: A weapon for both hands cannot be used while you hold a shield or are grappled.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {wielder: creature, arm: weapon}
    phrase: "{wielder} has the hands for {arm}"
    value: two_handed not in arm.traits or (wielder.shield == none and not wielder.has(grappled))
    examples:
      a_maul_or_a_shield_but_not_both:
        given:
          - let hero = new(recruit, weapon=plain_maul, shield=plain_shield, features=[cleaver], powers=[shock_wave])
          - bruiser.apply(unconscious)
        do:
          - {refused: hero.attack(bruiser), because: both_hands_free}
          - {refused: hero.full_attack(bruiser), because: both_hands_free}
          - {refused: hero.cleave(bruiser), because: both_hands_free}
          - {refused: hero.charge(bruiser), because: both_hands_free}
          - {refused: hero.coup_de_grace(bruiser), because: both_hands_free}
          - {refused: "hero.use_power(shock_wave, bruiser)", because: both_hands_free}
          - expect: {can_threaten(hero): false}
          - hero.drop_item(shield)
        expect: {can(hero.attack(bruiser)): true, can_threaten(hero): true}
      no_archery_in_a_grapple:
        given: [recruit.weapon = plain_bow, "take_hold(bruiser, recruit)"]
        do: [{refused: recruit.attack(bruiser), because: grappled}]
  melee_weapons_of:
    summary: You threaten with every melee weapon that you are free to use, and with your bare hands if trained.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {wielder: creature}
    phrase: the melee weapons of {wielder}
    value: >-
      [arm for arm in [wielder.weapon] + wielder.other_ready_weapons + [unarmed_strike]
      if melee in arm.traits and can_wield(wielder, arm) and not is_bare_handed(wielder, arm)]
    examples:
      an_archer_with_fangs_takes_an_opening:
        given:
          - let beast = new(bruiser, weapon=plain_bow, other_ready_weapons=[fangs], position=[1, 0])
          - recruit.position = [0, 0]
        dice: [15, 6]
        do: recruit.move([[-1, 0]])
        expect: {recruit.hp: 14}
      a_disarmed_monk_and_an_archer_monk_both_threaten:
        expect:
          can_threaten(new(recruit, weapon=unarmed_strike, trained_unarmed=true)): true
          can_threaten(new(recruit, weapon=plain_bow, trained_unarmed=true)): true
          can_threaten(new(recruit, weapon=plain_bow)): false
  weapon_against:
    summary: An opening is answered with the first of your melee weapons that reaches.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {attacker: creature, defender: creature}
    phrase: the melee weapon that {attacker} reaches {defender} with
    value: >-
      first(arm for arm in melee_weapons_of(attacker) if in_reach(attacker, defender, arm)) otherwise unarmed_strike
    examples:
      the_pike_answers_where_the_bite_falls_short:
        given:
          - let beast = new(bruiser, weapon=fangs, other_ready_weapons=[plain_pike], position=[2, 0])
          - recruit.position = [0, 0]
        dice: [15, 8]
        do: recruit.move([[-1, 0]])
        expect: {recruit.hp: 12}
  can_maneuver_with:
    summary: A maneuver is made with a melee weapon that you could attack with, however you handle it.
    topic: Combat maneuvers
    assumed: Follows Pathfinder 1e.
    params: {wielder: creature, arm: weapon}
    phrase: "{wielder} can make a maneuver with {arm}"
    value: >-
      melee in arm.traits and can_wield(wielder, arm) and (has_weapon_ready(wielder, arm)
      or any(as_handled(each, ways) == arm for each in [wielder.weapon, unarmed_strike] + wielder.other_ready_weapons
      for ways in handling_combinations()))
    examples:
      no_maneuver_with_a_dropped_weapon:
        given: recruit.drop_item(weapon)
        do:
          - {refused: "recruit.trip(bruiser, weapon=plain_sword)", because: weapon_at_hand}
          - {refused: "recruit.disarm(bruiser, weapon=plain_sword)", because: weapon_at_hand}
          - {refused: "recruit.sunder(bruiser, weapon=plain_sword)", because: weapon_at_hand}
      a_sunder_with_both_hands:
        summary: An 8 and one and a half times +4 pass the hardness of 10 by 4.
        given: recruit.str = 18
        answers: {attack_form: [sunder]}
        dice: [15, 8]
        do: recruit.full_attack(bruiser, handling=[both_hands])
        expect: {bruiser.weapon.durability.hp: 1}
