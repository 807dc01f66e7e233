enums:
  maneuver_outcome:
    summary: How a maneuver turns out.
    topic: Maneuvers
    members: [failure, success]

formulas:
  maneuver_check:
    summary: Roll a d20 and add MAB against the MAD of a target, who does not roll.
    topic: Maneuvers
    source: Handbook, shared rules chapter
    params: {attacker: creature, defender: creature}
    phrase: a maneuver check by {attacker} against {defender}
    returns: maneuver_outcome
    value: if succeeds(maneuver, roll(d20), attacker.mab, defender.mad) then success else failure
    examples:
      maneuver_equals_mad:
        given: ["recruit.bab = 7", "let foe = new(recruit, side=foes, bab=8)"]
        dice: [11, 10]
        do:
          - let level = recruit.attempt_maneuver(foe)
          - recruit.start_turn()
          - let short = recruit.attempt_maneuver(foe)
        expect: {recruit.mab: 7, foe.mad: 18, level.outcome: success, short.outcome: failure}
  can_maneuver:
    summary: A maneuver needs another creature within your own reach or that of your weapon.
    topic: Maneuvers
    assumed: Pathfinder 1e.
    params: {attacker: creature, defender: creature}
    phrase: "{attacker} can try a maneuver on {defender}"
    value: defender != attacker and in_reach(attacker, defender, attacker.weapon)

maneuvers:
  martial_maneuver:
    template: true
    cost: {standard_action: 1}
    context: [distance]
    params:
      use_substitute: {name: the substitute ability is used, type: bool, default: true}
      defensively: {type: bool, default: false, suggestions: [false, true]}
    requires:
      valid_target: can_maneuver(actor, target)
      stance_applies: options.stances_affect_maneuvers or not defensively
    stages:
      stance:
        do:
          - if: defensively
            then: actor.apply(fighting_defensively, until=start_of_next_turn(actor))
    check: maneuver_check(actor, target)
  attempt_maneuver:
    summary: Make a maneuver check, leaving what success does to the effect that called for it or to the GM.
    topic: Maneuvers
    assumed: Pathfinder 1e, for the cost and the reach.
    text: |
      The chapter lists no maneuvers. To write one, make it `like: martial_maneuver` and give it outcomes, as
      [drive back](maneuvers.drive_back) does.
    like: martial_maneuver
    examples:
      a_maneuver_has_its_limits:
        do:
          - refused: recruit.attempt_maneuver(gate_warden, distance=10)
            because: valid_target
          - refused: recruit.attempt_maneuver(gate_warden, defensively=true)
            because: stance_applies
        expect: {recruit.remaining(standard_action): 1}
