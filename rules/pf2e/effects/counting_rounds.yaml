formulas:
  time_up:
    name: Counting rounds
    summary: In a fight, a short time runs out on the turn of whoever set it going, not at the top of a round.
    topic: Effects
    assumed: With no creator in the fight, the turn under way keeps the count.
    phrase: the time when {length} has run out
    params: {length: duration, creator: optional creature}
    returns: moment
    let:
      keeper: first(each for each in turn_order() if each == creator) otherwise current_turn()
    cases:
      - id: by_turns
        when: in_encounter() and keeper != none and 1 round <= length <= 1 minute
        then: start_of_next_turn(keeper, length // 1 round)
      - else: after(length)
    examples:
      a_poison_runs_its_full_time_in_one_who_acts_earlier:
        summary: Two rounds of poison bring two saves, though the victim has already had its turn this round.
        given:
          - let venom = copy(fen_adder_venom, maximum_duration=2 rounds, stages=[affliction_stage()])
          - start_encounter([raider, fen_adder])
          - next_turn()
        dice: [5, 5, 5]
        do:
          - expose_to_affliction(raider, venom, fen_adder)
          - for: turn in [1, 2, 3]
            do: next_turn()
          - expect: {current_turn(): raider, raider.has(afflicted): true}
          - next_turn()
        expect: {raider.has(afflicted): false}
      a_round_of_blindness_outlasts_the_top_of_the_round:
        given: ["start_encounter([raider, hedge_mage])", next_turn()]
        do:
          - resolve_effect(stolen_sight, [raider], hedge_mage)
          - next_turn()
          - expect: {raider.has(blinded): true}
          - next_turn()
        expect: {raider.has(blinded): false}
      a_potion_lasts_until_its_drinkers_turn:
        given:
          - let tonic = effect(label='tonic', duration=1 round, modifiers=[effect_modifier(amount=1, affects=[ac])])
          - adventurer.potions = [tonic]
          - start_encounter([raider, adventurer])
          - next_turn()
        do:
          - adventurer.drink(tonic)
          - next_turn()
          - expect: {adventurer.ac: 15}
          - next_turn()
        expect: {adventurer.ac: 14}
      an_onset_and_an_immunity_take_whole_rounds:
        given:
          - let venom = copy(fen_adder_venom, onset=1 round, stages=[affliction_stage()])
          - let sting = effect(label='sting', affliction=venom, immunity=1 round)
          - start_encounter([raider, fen_adder])
          - next_turn()
        dice: [5]
        do:
          - resolve_effect(sting, [raider], fen_adder)
          - next_turn()
          - expect: {"stage_of(raider, venom.label)": 0, raider.has(temporarily_immune): true}
          - next_turn()
        expect: {"stage_of(raider, venom.label)": 1, raider.has(temporarily_immune): false}
