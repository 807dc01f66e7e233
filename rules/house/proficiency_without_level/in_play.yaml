# The usual checks, made with the smaller numbers. The raider has Fortitude +6, Reflex +4 and Athletics +7.
examples:
  retching_at_a_listed_dc:
    given: raider.apply(sickened, 1, dc=15)
    dice: [10]
    expect: {raider.retch().outcome: success, raider.has(sickened): false}
  counteracting_a_venom:
    summary: The mage's +6 meets the venom's DC of 16 on a 10.
    given: expose_to_affliction(raider, copy(fen_adder_venom, onset=1 minute), fen_adder)
    dice: [5, 10]
    do: counteract(hedge_mage, raider, fen_adder_venom.label, 1)
    expect: {raider.has(afflicted): false}
  a_save_that_keeps_off_a_condition:
    summary: The raider's Will of +3 meets the mage's DC of 16 on a 13.
    dice: [13]
    do: hedge_mage.cast_a_spell(binding_word, raider)
    expect: {raider.has(clumsy): false}
  a_trained_healer_adds_only_two:
    given:
      - "let healer = new(adventurer, healers_tools=true, ranks={medicine: trained})"
      - let patients = [new(adventurer, hp=1) for each in [1, 2]]
    dice: {success: [13, 1, 1], critical: [20, 1, 1, 1, 1]}
    do: ["healer.treat_wounds(patients[1])", "healer.treat_wounds(patients[2])"]
    expect: {"[each.hp for each in patients]": [3, 5]}
  a_battle_wakes_a_sleeper:
    given: raider.apply(unconscious)
    dice: [5]
    do: start_encounter([raider, adventurer])
    expect: {raider.has(unconscious): false}
  keeping_ones_feet:
    given: raider.footing = ground(balance_dc=15)
    dice: [11]
    do: keep_footing(raider)
    expect: {raider.has(prone): false}
  holding_on_without_air:
    given: [raider.air_cut_off = true, take_breath(raider), "lose_air(raider, 5)"]
    dice: [14]
    do: raider.end_turn()
    expect: {raider.has(suffocating): true, raider.hp: 30}
  catching_an_edge_needs_a_free_hand:
    given: let climbers = [new(raider, elevation=20, hands=number) for number in [2, 1]]
    dice: [11, 11]
    do:
      - for: climber in climbers
        do: fall(climber, edge=handhold(dc=15))
    expect: {"[each.hp for each in climbers]": [30, 20]}
  a_horse_misunderstands:
    answers: {misunderstood_as: [something_else, lies_down]}
    dice: [3, 3]
    do:
      - adventurer.command_an_animal(riding_horse, riding_horse.stride())
      - expect: {riding_horse.has(prone): false}
      - adventurer.command_an_animal(riding_horse, riding_horse.stride())
    expect: {riding_horse.has(prone): true}
  a_strong_swim:
    given: raider.footing = ground(water_depth=10, swim_dc=15)
    dice: [18]
    expect: {raider.swim().outcome: critical_success}
  hiding_from_a_perception_dc_of_fourteen:
    given: scene.foggy = true
    dice: [13]
    do: adventurer.hide([raider])
    expect: {"detection_of(adventurer, raider)": observed}
  a_clue_to_a_door:
    answers: {only_a_clue: true}
    given: scene.hidden_objects = [hidden_object(label='door', dc=15)]
    dice: [13]
    do: adventurer.seek_objects()
    expect: {adventurer.objects_suspected: [door]}
  something_seems_off:
    answers: {demeanor_is_odd: true}
    dice: [8]
    do: adventurer.sense_motive(raider)
    expect: {"adventurer.impressions[raider]": seems_off}
  aid_still_needs_twenty:
    given: ["let friend = new(raider)", "friend.prepare_to_aid(raider, athletics)"]
    dice: [13, 7]
    expect: {"check(raider, athletics, 15)": success}
