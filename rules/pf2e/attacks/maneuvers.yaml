enums:
  reversal:
    summary: What a creature does to someone who has botched a Grapple.
    topic: Attacks
    members: [knock_prone, grab_back]

questions:
  grapple_reversal:
    summary: Will you knock your attacker prone or grab it?
    topic: Attacks
    phrase: how {defender} turns the tables
    params: {defender: creature}
    asks: defender
    type: reversal
    default: knock_prone
  shove_distance:
    summary: How many feet will you push your target?
    topic: Attacks
    phrase: the distance that {pusher} chooses
    params: {pusher: creature}
    asks: pusher
    type: int
    choices: [5, 10]
    default: 10

procedures:
  shove_back:
    summary: You push a creature away, and may follow it for the same distance.
    topic: Attacks
    phrase: "{pusher} shoves {victim} {feet} feet"
    params: {pusher: creature, victim: creature, feet: int}
    do:
      - let pushed = push(pusher, victim, feet)
      - if: pushed > 0
        then: emit stride_offered(pusher, pushed, victim)

maneuvers:
  athletic_maneuver:
    template: true
    says:
      requirements: >-
        You have a free hand, or a weapon with this maneuver's trait. The target is within your reach, and at most
        {= this.requires.not_too_big[1]} size larger than you.
    cost: {action: 1}
    traits: [attack]
    requires:
      valid_target: can_be_targeted(target, actor)
      free_hand: free_hands(actor) > 0 or tool_for(actor, current_action) != none
      not_too_big: rank(target.size) <= rank(actor.size) + 1
      in_reach: is_in_reach(actor, target, tool_for(actor, current_action) otherwise unarmed_attack(actor))
    stages:
      targeting:
        must: manages_to_target(actor, target)

  trip:
    name: Trip
    summary: Try to knock a creature off its feet.
    topic: Attacks
    aliases: [knock down, knock prone, sweep the leg]
    text: It takes and adds to your [multiple attack penalty](formulas.multiple_attack_penalty).
    says:
      roll: "[Athletics](statistics.athletics) against the target's Reflex DC."
      critical_success: >-
        The target falls [prone](conditions.prone) and takes {= this.outcomes.critical_success} bludgeoning damage.
      success: The target falls [prone](conditions.prone).
      critical_failure: You fall prone.
    log: "{actor} tries to trip {target}"
    like: athletic_maneuver
    check: check(actor, athletics, dc_of(target, reflex))
    outcomes:
      critical_success:
        - target.apply(prone)
        - deal_damage(target, roll(1d6), bludgeoning, [attack], critical=true, source=actor)
      success: target.apply(prone)
      critical_failure: actor.apply(prone)
    charts:
      outcomes:
        summary: A raider trips another, who may be frightened.
        script: let foe = new(raider); foe.apply(frightened, fear); raider.trip(foe).outcome
        vary: {fear: 0..3}
    examples:
      trip_then_strike:
        name: A tripped foe is easier to hit with the next attack
        given: "let foe = new(adventurer, printed={ac: 18, reflex: 6})"
        dice: [17, 4, 12, 1]
        do:
          - expect: {raider.trip(foe).outcome: critical_success, foe.has(prone): true, foe.hp: 26}
        expect: {raider.attack: 4, foe.ac: 16, raider.strike(foe).outcome: success}
      a_critical_trip_that_knocks_out_is_a_critical_blow:
        given: adventurer.hp = 3
        dice: {trip: [20], damage: [3]}
        do: raider.trip(adventurer)
        expect: {adventurer.value(dying): 2}
      a_trip_can_go_either_way:
        dice: [5, 1]
        do: [raider.trip(adventurer), raider.trip(hedge_mage)]
        expect: {adventurer.has(prone): true, adventurer.hp: 30, raider.has(prone): true}
      a_trip_needs_a_hand_and_a_target_of_fitting_size:
        do:
          - {refused: shield_bearer.trip(raider), because: free_hand}
          - {refused: "raider.trip(new(marsh_brute, size=huge))", because: not_too_big}

  grapple:
    name: Grapple
    summary: Try to get or keep a hold on a creature.
    topic: Attacks
    aliases: [grab, wrestle, pin, hold, grappling]
    text: >-
      Grapple again each turn to keep your hold. It ends early if you move, let go or fall unconscious, or if the target
      [Escapes](actions.escape) or is moved out of your reach. Grapple takes and adds to your
      [multiple attack penalty](formulas.multiple_attack_penalty).
    says:
      requirements: >-
        You have a free hand or a grapple weapon, or already hold the target. It is within your reach, and at most
        {= this.requires.not_too_big[1]} size larger than you.
      roll: "[Athletics](statistics.athletics) against the target's Fortitude DC."
      critical_success: The target is [restrained](conditions.restrained) until the end of your next turn.
      success: The target is [grabbed](conditions.grabbed) until the end of your next turn.
      failure: You get no hold, and lose any that you had on the target.
      critical_failure: >-
        As a failure, and the target chooses: you fall [prone](conditions.prone), or it has you grabbed until the end of
        its next turn.
    log: "{actor} tries to grapple {target}"
    like: athletic_maneuver
    requires:
      free_hand: free_hands(actor) > 0 or tool_for(actor, grapple) != none or target.has(held, holder=actor, snare=none)
    check: check(actor, athletics, dc_of(target, fortitude))
    outcomes:
      critical_success: seize(target, restrained, actor, ends=end_of_next_turn(actor))
      success: seize(target, grabbed, actor, ends=end_of_next_turn(actor))
      failure: target.remove(held, holder=actor, snare=none)
      critical_failure:
        - target.remove(held, holder=actor, snare=none)
        - if: not target.has(unconscious) and (ask grapple_reversal(target)) == grab_back
          then: seize(actor, grabbed, target, ends=end_of_next_turn(target))
          else: actor.apply(prone)
    examples:
      grapple_a:
        name: A hold lasts until the end of the grappler's next turn
        given: start_encounter([raider, adventurer])
        dice: [5]
        do:
          - raider.grapple(adventurer)
          - next_turn()
          - next_turn()
          - expect: {adventurer.has(grabbed): true}
          - next_turn()
        expect: {adventurer.has(grabbed): false}
      grapple_b:
        name: A critical Grapple restrains, and a botched one is reversed
        answers: {grapple_reversal: grab_back}
        dice: [15, 1]
        do:
          - raider.grapple(adventurer)
          - expect: {adventurer.has(restrained): true}
          - raider.grapple(adventurer)
        expect: {adventurer.has(immobilized): false, raider.has(grabbed): true}
      a_failed_grapple_loses_the_hold:
        given: seize(adventurer, grabbed, raider)
        dice: [4, 1]
        do:
          - raider.grapple(adventurer)
          - expect: {adventurer.has(grabbed): false, raider.has(prone): false}
          - raider.grapple(adventurer)
        expect: {raider.has(prone): true}
      grapple_c:
        name: A hold ends when the holder is moved
        dice: [5]
        do: [raider.grapple(adventurer), "push(marsh_brute, raider, 5)"]
        expect: {adventurer.has(grabbed): false}

  shove:
    name: Shove
    summary: Try to push a creature away from you.
    topic: Attacks
    aliases: [push, bull rush, knock back]
    text: >-
      The push is forced movement, so it triggers no reactions, and it stops at an obstacle. You may Stride after the
      target, the same distance and in the same direction. Shove takes and adds to your
      [multiple attack penalty](formulas.multiple_attack_penalty).
    says:
      roll: "[Athletics](statistics.athletics) against the target's Fortitude DC."
      critical_success: You push the target up to {= questions.shove_distance.choices[2]} feet away from you.
      success: You push the target {= this.outcomes.success} feet away from you.
      critical_failure: You fall [prone](conditions.prone).
    log: "{actor} tries to shove {target}"
    like: athletic_maneuver
    check: check(actor, athletics, dc_of(target, fortitude))
    outcomes:
      critical_success: shove_back(actor, target, ask shove_distance(actor))
      success: shove_back(actor, target, 5)
      critical_failure: actor.apply(prone)
    examples:
      a_shove_against_a_wall_goes_nowhere:
        given: ["raider.position = [0, 0]", "adventurer.position = [1, 0]", "scene.walls = [square(2, 0)]"]
        dice: [5]
        expect: {raider.shove(adventurer).outcome: success, raider.position: "square(0, 0)", adventurer.feet_pushed: 0}
      shove:
        name: A Shove pushes 10 feet or 5, or leaves you prone
        dice: [15, 10, 2]
        do:
          - raider.shove(adventurer)
          - expect: {adventurer.feet_pushed: 10}
          - raider.shove(adventurer)
          - expect: {adventurer.feet_pushed: 5}
          - raider.shove(adventurer)
        expect: {raider.has(prone): true}
