formulas:
  can_end_charge:
    summary: A charge may head for any square from which you reach the defender, short of running past them.
    topic: Maneuvers
    params: {charger: creature, defender: creature, ending: {name: last square, type: square}}
    phrase: "{charger} can end a charge on {defender} at {ending}"
    value: >-
      on_grid(charger, defender)
      and any(reach_covers(charger, charger.weapon, mine, theirs)
      for mine in space_at(charger, ending) for theirs in space_of(defender))
      and steps_between(known(charger.position), ending)
      <= max(steps_between(known(charger.position), theirs) for theirs in space_of(defender))
    examples:
      a_charge_to_the_square_beside_a_friend:
        given: ["recruit.position = [0, 0]", "bandit.position = [6, 0]", "gate_warden.position = [5, 0]"]
        dice: [10, 1]
        do:
          - {refused: recruit.charge(bandit), because: clear_line}
          - {refused: "recruit.charge(bandit, ending=[4, 1])", because: heads_for_defender}
          - {refused: "recruit.charge(bandit, ending=[7, 1])", because: heads_for_defender}
          - recruit.charge(bandit, ending=[5, 1])
        expect: {recruit.position: [5, 1], bandit.hp: 57}
      a_named_square_must_be_within_the_run:
        given: ["recruit.position = [0, 0]", "bandit.position = [13, 0]"]
        do: [{refused: "recruit.charge(bandit, ending=[13, 1])", because: run_up}]
        expect: {"can(recruit.charge(bandit, ending=[12, 1]))": true}
  is_clear_lane:
    summary: A lane is clear when the charger has room in each of its squares.
    topic: Maneuvers
    params: {charger: creature, lane: list of square}
    phrase: "{lane} is clear for {charger}"
    value: all(has_room(charger, spot) for spot in lane)
  suggested_endings:
    summary: When the direct line is blocked, a player is offered the shortest charge that is open.
    topic: Maneuvers
    params: {charger: creature, defender: creature}
    phrase: where {charger} might end a charge on {defender}
    returns: list of optional square
    cases:
      - when: is_clear_lane(charger, line_of_charge(charger, defender))
        then: "[none]"
      - else: "[shortest_open_lane(charger, defender)]"
    examples:
      another_lane_is_offered:
        given: ["recruit.position = [0, 0]", "bandit.position = [6, 0]"]
        do:
          - expect: {"suggested_endings(recruit, bandit)[1]": none}
          - gate_warden.position = [5, 0]
        expect: {"suggested_endings(recruit, bandit)[1]": "square(5, -1)"}
  shortest_open_lane:
    summary: The nearest square, if any, that a clear charge can end in.
    topic: Maneuvers
    params: {charger: creature, defender: creature}
    phrase: the nearest square where {charger} can end a charge on {defender}
    let:
      start: known(charger.position)
      spread: reach_with(charger, charger.weapon) // 5 + space_width[charger.size] - 1
      endings: >-
        [spot for spot in around(space_of(defender), spread)
        if shortest_charge() <= feet_between(start, spot) <= run_limit(charger) sorted by feet_between(start, spot)]
    value: >-
      first(spot for spot in endings
      if can_end_charge(charger, defender, spot) and is_clear_lane(charger, line_of_charge(charger, defender, spot)))
