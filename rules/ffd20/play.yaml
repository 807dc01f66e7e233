# Longer examples, in which several rules meet over a few turns.
examples:
  a_trip_sets_up_two_more_blows:
    summary: The second attack finds the foe prone, and so does the attack of opportunity as it rises.
    given: [recruit.bab = 6, "bruiser.threatened_by = [recruit]", "start_encounter([recruit, bruiser])"]
    answers: {attack_form: [trip, strike, strike]}
    dice: {trip: [4], second attack: [5, 3], opening: [2, 4]}
    do: [recruit.full_attack(bruiser), next_turn(), bruiser.stand_up()]
    expect: {bruiser.hp: 93, bruiser.has(prone): false}
  lost_constitution_starts_a_wounded_creature_dying:
    given: ["let hero = new(recruit, hit_dice=4, con=14, base_hp=30, hp=3)", "start_encounter([bruiser, hero])"]
    dice: [12]
    do: ["harm_ability(hero, constitution, 4)", {expect: {hero.hp: -5, hero.max_hp: 22}}, next_turn()]
    expect: {hero.hp: -6, hero.has(dying): true}
  temporary_hit_points_do_not_steady_a_caster:
    summary: Of 12 slashing and 3 fire, 10 get past the reduction, and a total of 24 misses DC 25.
    given:
      - let healer = new(temple_healer, base_hp=20, temporary_hp=5, reductions=[damage_reduction(amount=5)])
      - let foe = new(bruiser, str=18, weapon=flaming_gandasa)
    dice: {attack: [10, 3, 3, 3], concentration: [12]}
    do: ["healer.use_power(arise, recruit)", foe.attack(healer)]
    expect: {healer.hp: 15, healer.temporary_hp: 0, healer.has(casting): false}
