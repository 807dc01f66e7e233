time_units:
  watch: {summary: Part of a night., length: 4 hours}

conditions:
  dazed:
    summary: You can do next to nothing.
    topic: States
    assumed: It follows no rulebook.
    formerly: stunned
    also_applies: slow
    forbids: all
    modifiers:
      numb: {to: saves, suppresses_penalties: luck}

features:
  timekeeping:
    everyone: true
    triggers:
      fight_starts: {event: encounter_start, do: "self.log += [1]"}
      round_starts: {event: round_start, do: self.rounds_seen += 1}
      round_ends: {event: round_end, do: "self.log += [2]"}
      clock_moves: {event: time_passed, do: "self.log += [event.elapsed // (1 round) + 2]"}
      fight_ends: {event: encounter_end, do: "self.log += [4]"}
      slows: {event: condition_changed, when: event.condition == slow, do: "self.log += [10 + event.value]"}

actions:
  rally:
    cost: {minor: 1}
    traits: quiet
    despite: dazed
    params:
      amount: {type: int, suggestions: [1, 2]}
    do: actor.hp += amount
    charts:
      gain: {summary: What it leaves., script: hero.rally(n); hero.hp + roll(1d2), vary: {n: 1..2}}
  wince:
    cost: {answer: 1}
    trigger: {event: hurting, when: event.amount > 50}
    do: cancel

formulas:
  doubled:
    phrase: twice {amount}
    params: {amount: int}
    value: 2 * amount

examples:
  an_action_despite_a_condition:
    given: hero.apply(dazed)
    do:
      - refused: hero.walk()
        because: dazed
      - pay_and_perform(plan(hero.rally(doubled(1))))
      - hero.remove(dazed)
      - hurt(hero, 51)
    expect: {hero.hp: 13, hero.log: [11, 0], hero.remaining(minor): 0, traits_of(rally): [quiet]}
  resources_are_set_and_refilled:
    do:
      - set_remaining(hero, luck_point, 7)
      - expect: {hero.remaining(luck_point): 7}
      - refill(hero, luck_point)
    expect: {hero.remaining(luck_point): 3, "capacity(hero, luck_point)": 3}
  an_encounter_from_start_to_end:
    do:
      - let third = new(rival)
      - start_encounter([hero, rival])
      - hero.apply(heavy, until=end_of_turn(hero))
      - set_turn_order([hero, rival, third])
      - place_after(rival, third)
      - expect: {in_encounter(): true, turn_order(): [hero, third, rival]}
      - for: each in creatures()
        do: next_turn()
      - end_encounter()
    expect: {hero.log: [1, 12, 2, 3, 4], hero.rounds_seen: 2, hero.has(heavy): false, 1 watch: 2400 rounds}
  functions:
    do: "let bag = {damage_type.cut: 2, burn: 1}"
    expect:
      "[abs(-2), floor(7 / 2), min(3, 4), known(last(reversed([5, 6])))]": [2, 3, 3, 5]
      "[any([true, false]), all([true, false])]": [true, false]
      keys(bag): [burn, cut]
      values(bag): [1, 2]
      "[dice_count(dice(2, 6) + 1), die_size(2d6 + 1), flat_part(2d6 + 1)]": [2, 6, 1]
