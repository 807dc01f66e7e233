add:
  records.creature.fields:
    has_charged:
      summary: Whether it has used Sudden Charge this turn.
      type: bool
      default: false
      reset: [turn_start, encounter_end]

features:
  charger:
    summary: You have the feat that lets you rush a foe.
    topic: Actions and turns
    grants: [sudden_charge]

formulas:
  route_toward:
    summary: The direct way to another creature, for as far as one Stride goes.
    topic: Actions and turns
    phrase: the direct route of {mover} toward {quarry}
    params: {mover: creature, quarry: creature}
    returns: list of square
    cases:
      - {when: mover.position == none or quarry.position == none, then: "[]"}
      - else: trimmed_route(mover, path(known(mover.position), known(quarry.position)), mover.speed, walking)

actions:
  sudden_charge:
    name: Sudden Charge
    summary: As your turn's first attack, Stride twice and then make a melee Strike if your foe is in reach.
    topic: Actions and turns
    text: >-
      Like any activity, it is paid for all at once, and the actions within it cost nothing more. They keep their own
      traits and set off their own reactions, but the activity does not count as one of them.
    cost: {action: 2}
    needs_grant: true
    params:
      target: {type: creature, suggestions: foes_of(actor)}
      first_route: {type: list of square, default: "route_toward(actor, target)"}
      second_route: {type: optional list of square, default: none}
    requires:
      once_a_turn: not actor.has_charged
      opening_attack: attacks_so_far(actor) == 0
      free_to_move: can(actor.stride(first_route))
    stages:
      commit:
        do: actor.has_charged = true
      first_stride:
        must: actor.stride(first_route).completed
      second_stride:
        do:
          - let onward = second_route otherwise route_toward(actor, target)
          - if: can(actor.stride(onward))
            then: actor.stride(onward)
    do:
      - let arm = opportunity_weapon(actor, target)
      - if: arm != none and can(actor.strike(target, arm))
        then: actor.strike(target, arm)
    examples:
      activity_costs:
        summary: With one action left, an activity that takes two is refused and costs nothing.
        given: ["let runner = new(raider, features=[charger], position=[0, 0])", "adventurer.position = [11, 0]"]
        dice: [10, 1]
        do:
          - runner.sudden_charge(adventurer)
          - {refused: "runner.improvise(2, [move])", because: action}
          - {refused: runner.sudden_charge(adventurer), because: once_a_turn}
        expect: {runner.position: "square(10, 0)", adventurer.hp: 25, runner.remaining(action): 1}
      subordinate_actions_a:
        summary: An extra action for Strides and Strikes cannot pay for an activity that contains them.
        given: ["let runner = new(raider, features=[charger])", "quicken(runner, [stride, strike])"]
        do:
          - runner.start_turn()
          - runner.improvise(2)
          - {refused: runner.sudden_charge(adventurer), because: action}
          - runner.stride()
        expect: {runner.remaining(action): 1, runner.remaining(extra_action): 0}
      subordinate_actions_b:
        summary: The Stride within the charge provokes, and the Strike within it counts as an attack.
        given: let runner = new(shield_bearer, features=[charger])
        dice: {opportunity: [2], strike: [2]}
        do:
          - runner.sudden_charge(pike_guard)
          - expect: {runner.attacks_made: 1}
          - runner.start_turn()
          - runner.apply(immobilized)
          - {refused: runner.sudden_charge(pike_guard), because: free_to_move}
        expect: {pike_guard.remaining(reaction): 0}
      a_charge_cut_short:
        given: let runner = new(adventurer, hp=1, features=[charger])
        dice: [10, 1]
        expect: {runner.sudden_charge(pike_guard).stopped_at: first_stride, pike_guard.hp: 30}
      a_charge_that_falls_short:
        given: ["let runner = new(raider, features=[charger], position=[0, 0])", "adventurer.position = [11, 0]"]
        do: runner.sudden_charge(adventurer, second_route=[[9, 9]])
        expect: {runner.position: "square(5, 0)", runner.attacks_made: 0}
      a_charge_must_come_before_other_attacks:
        given: let runner = new(raider, features=[charger])
        dice: [2]
        do:
          - runner.strike(adventurer)
          - {refused: runner.sudden_charge(adventurer), because: opening_attack}
