questions:
  stays_put:
    summary: Will you stay where you are rather than fall?
    topic: Movement
    phrase: "{balancer} chooses to stay put"
    params: {balancer: creature}
    asks: balancer
    type: bool
    default: true

formulas:
  is_balancing:
    summary: A creature on narrow or uneven ground must keep its balance.
    topic: Movement
    phrase: "{creature} is on narrow or uneven ground"
    params: {creature: creature}
    value: ground_under(creature).balance_dc != none and surroundings_of(creature) == on_land and creature.steed == none

  has_poor_footing:
    summary: Balancing leaves you flat-footed, as does climbing or swimming without the matching Speed.
    topic: Movement
    phrase: "{creature} has poor footing"
    params: {creature: creature}
    let:
      below: ground_under(creature)
      setting: surroundings_at(below, creature.elevation)
    cases:
      - {id: swimming, when: setting == in_water, then: creature.swim_speed == 0}
      - id: climbing
        when: creature.has(clinging) or (setting == on_land and below.incline)
        then: creature.climb_speed == 0
      - else: below.balance_dc != none and is_balancing(creature)

  approach_to:
    summary: The part of a course that comes before the space of the foe to be crossed.
    topic: Movement
    phrase: the approach of {mover} along {course}
    params: {mover: creature, course: course}
    let:
      paces: paces_of(mover, course)
      entry: >-
        first(place for place in numbers(1, count(paces))
        if is_inside(mover, paces[place].finish, known(course.through)))
    value: copy(course, feet=0, route=[course.route[place] for place in numbers(1, (entry otherwise 1) - 1)])

  routes_through:
    summary: The likely way through a foe leads up to it and straight out of the far side.
    topic: Movement
    phrase: the likely routes of {mover} through {foe}
    params: {mover: creature, foe: creature}
    returns: list of list of square
    cases:
      - {when: mover.position == none or foe.position == none, then: "[[]]"}
      - else: "[path(mover.position, far_side(mover, foe))]"
    examples:
      the_way_through_a_large_foe:
        given: ["adventurer.position = [0, 1]", "marsh_brute.position = [1, 0]"]
        expect: {"routes_through(adventurer, marsh_brute)": [[[1, 1], [2, 1], [3, 1]]]}

  far_side:
    summary: The space just beyond a foe.
    topic: Movement
    phrase: the far side of {foe} from {mover}
    params: {mover: creature, foe: creature}
    let:
      here: known(mover.position)
      there: known(foe.position)
      direction: heading(mover, foe)
      columns: "[there.x - width_of(mover), here.x, there.x + width_of(foe)]"
      rows: "[there.y - width_of(mover), here.y, there.y + width_of(foe)]"
    value: square(columns[direction.x + 2], rows[direction.y + 2])

  speed_for:
    summary: Each way of moving has its own Speed.
    topic: Movement
    phrase: the Speed of {mover} when {gait}
    params: {mover: creature, gait: gait}
    value: total(mover, speed_of_gait[gait])

tables:
  speed_of_gait:
    summary: The Speed that each way of moving uses.
    topic: Movement
    key: gait
    value: speeds
    rows: {burrowing: burrow_speed, climbing: climb_speed, flying: fly_speed, swimming: swim_speed}
    default: speed

procedures:
  lose_footing:
    summary: You fall off a narrow surface, or fall prone on uneven ground.
    topic: Movement
    phrase: "{balancer} falls over"
    params: {balancer: creature}
    do:
      - let drop = ground_under(balancer).drop
      - if: drop > 0
        then: fall(balancer, drop)
        else: balancer.apply(prone)

  topple:
    summary: A fall while you Balance ends your turn.
    topic: Movement
    phrase: "{balancer} topples"
    params: {balancer: creature}
    do:
      - lose_footing(balancer)
      - if: is_own_turn(balancer)
        then: ["set_remaining(balancer, action, 0)", balancer.end_turn()]

  keep_footing:
    summary: A jolt on narrow or uneven ground calls for a Reflex save to stay up.
    topic: Movement
    phrase: "{balancer} tries to stay upright"
    params: {balancer: creature}
    do:
      - if: check(balancer, reflex, known(ground_under(balancer).balance_dc), steadying=true) < success
        then: lose_footing(balancer)

facts:
  steadying:
    summary: Whether this save is itself an attempt to stay upright or catch hold.
    topic: Movement
    type: bool
    default: false

features:
  poor_footing:
    summary: Poor footing leaves you flat-footed, and when balancing any hit or failed save may topple you.
    topic: Movement
    everyone: true
    modifiers:
      off_guard: {to: ac, type: circumstance, amount: flat_footed_penalty(), when: has_poor_footing(self)}
    triggers:
      hit: {event: attack_hit, when: is_balancing(self), do: keep_footing(self)}
      failed_save:
        event: check_rolled
        when: event.statistic in saves and event.outcome < success and not event.cause.steadying and is_balancing(self)
        do: keep_footing(self)
    examples:
      hit_while_balancing_a:
        given:
          - "let hero = new(adventurer, elevation=20, printed={ac: 18, reflex: 6})"
          - hero.footing = ground(height=20, drop=20, balance_dc=15)
          - raider.elevation = 20
          - raider.weapons = [weapon(attack=8, damage=3, type=slashing)]
        dice: [8, 8]
        expect: {raider.strike(hero).outcome: success, hero.elevation: 0, hero.hp: 30 - 3 - 10}
      hit_while_balancing_b:
        given:
          - "let hero = new(adventurer, footing=ground(balance_dc=15), printed={ac: 18, reflex: 6})"
          - raider.weapons = [weapon(attack=8, damage=3, type=slashing)]
        dice: [8, 8]
        expect: {raider.strike(hero).outcome: success, hero.has(prone): true, hero.hp: 27}
      a_failed_save_tests_your_balance:
        given: raider.footing = ground(balance_dc=15)
        dice: {will: [2], reflex: [9]}
        do: check(raider, will, 15)
        expect: {raider.has(prone): false}

actions:
  balance:
    summary: Pick your way along narrow or uneven ground.
    like: moving
    params:
      route: {suggestions: "routes_within(actor, actor.speed, balancing)"}
    let: {way: "course(gait=balancing, route=route, feet=feet)"}
    requires: {on_tricky_ground: is_balancing(actor)}
    stages: {go: {must: true}}
    check: check(actor, acrobatics, known(ground_under(actor).balance_dc))
    outcomes:
      critical_success: make_move(actor, way, allowance)
      success: make_move(actor, copy(way, at_best=difficult), allowance)
      failure:
        - if: not (ask stays_put(actor))
          then: topple(actor)
      critical_failure: topple(actor)
    examples:
      balance_a:
        given: raider.footing = ground(balance_dc=10)
        dice: [20, 10, 9]
        do:
          - {refused: raider.stride(), because: clear_way}
          - {refused: adventurer.balance(), because: on_tricky_ground}
          - raider.balance()
          - expect: {raider.feet_moved: 25}
          - raider.balance()
          - expect: {raider.feet_moved: 10}
          - raider.balance()
        expect: {raider.feet_moved: 0, raider.has(prone): false}
      balance_b:
        summary: A fall, chosen or not, leaves no actions for the turn.
        given: ["raider.footing = ground(balance_dc=10)", adventurer.footing = raider.footing]
        answers: {stays_put: false}
        dice: [9, 1]
        do: [raider.balance(), adventurer.balance()]
        expect:
          "[raider.has(prone), adventurer.has(prone)]": [true, true]
          "[raider.remaining(action), adventurer.remaining(action)]": [0, 0]

  tumble_through:
    name: Tumble Through
    summary: Stride, fly or swim through the space of one foe.
    topic: Movement
    text: If you fail or lack the Speed, you stop short, and others react as though you had left your square.
    cost: {action: 1}
    traits: [move]
    context: [provokes, distance, threatened_by, wind]
    params:
      target: {type: creature, suggestions: "[foe for foe in foes_of(actor) if distance_between(actor, foe) <= 10]"}
      route: {type: list of square, default: [], suggestions: "routes_through(actor, target)"}
      feet: {type: int, default: if actor.position == none then 5 * width_of(target) + 5 else 0}
      gait: {type: gait, default: walking, choices: [walking, flying, swimming]}
    let:
      allowance: speed_for(actor, gait)
      way: course(gait=gait, route=route, feet=feet, through=target)
      approach: approach_to(actor, way)
      beyond: copy(way, route=[route[place] for place in numbers(count(approach.route) + 1, count(route))])
      far_enough: course_cost(actor, way) <= allowance
    requires:
      within_speed: course_cost(actor, approach) < allowance
      clear_way: is_clear_way(actor, way)
      crosses_the_foe: target != actor and any(is_inside(actor, pace.finish, target) for pace in paces_of(actor, way))
      room_to_stop: ends_in_the_clear(actor, way)
    stages:
      approach:
        must: make_move(actor, approach, allowance)
      tumble:
        must: far_enough and check(actor, acrobatics, dc_of(target, reflex)) >= success
        else: give_opening(actor)
    do: make_move(actor, beyond, allowance)
    examples:
      tumble_through_a:
        summary: A failure stops the tumbler beside its foe, and a success carries it through.
        given: ["adventurer.position = [0, 0]", "raider.position = [2, 0]"]
        dice: [15, 16]
        do:
          - {refused: "adventurer.tumble_through(raider, [[0, 1]])", because: crosses_the_foe}
          - adventurer.tumble_through(raider, [[1, 0], [2, 0], [3, 0]])
          - expect: {adventurer.position: "square(1, 0)"}
          - adventurer.tumble_through(raider, [[2, 0], [3, 0]])
        expect: {adventurer.position: "square(3, 0)"}
      tumble_through_b:
        summary: A foe's space is difficult terrain, and stopping short of it provokes.
        given: ["adventurer.printed[speed] = 10", "raider.features += [opportunist]"]
        dice: [2]
        expect: {adventurer.tumble_through(raider).stopped_at: tumble, raider.remaining(reaction): 0}
