formulas:
  route_length:
    summary: The feet covered by a route, which lists each square entered.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {start: square, route: list of square}
    phrase: the length of {route} from {start}
    let:
      trail: "[start] + route"
      diagonals: >-
        count(step for step in numbers(1, count(route))
        if trail[step].x != route[step].x and trail[step].y != route[step].y)
    value: feet_for_steps(count(route), diagonals)
  travel_length:
    summary: A movement is as long as its route or, without a grid, as stated.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {mover: creature, route: list of square, feet: int}
    phrase: how far {mover} would go
    value: if mover.position != none then route_length(mover.position, route) else feet
  occupants:
    summary: Who else is in the squares that a creature would fill.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {mover: creature, corner: square}
    phrase: those in the way of {mover} at {corner}
    let:
      wanted: space_at(mover, corner)
    value: "[other for other in creatures() if other != mover and any(spot in wanted for spot in space_of(other))]"
  blocks_passage:
    summary: You can pass through the space of an ally, or of an enemy who is down.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {occupant: creature, mover: creature}
    phrase: "{occupant} blocks {mover}"
    value: is_enemy(mover, occupant) and not occupant.has(down)
  has_room:
    summary: You can stop only where nobody is standing, unless one of you is too small to fill a square.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {mover: creature, corner: square}
    phrase: "{mover} has room at {corner}"
    value: all(other.has(down) or min(other.size, mover.size) < small for other in occupants(mover, corner))
    examples:
      a_small_creature_fills_its_square:
        given:
          - let short = new(recruit, size=small, position=[1, 0])
          - let imp = new(recruit, size=tiny, position=[2, 0])
        expect: {"has_room(recruit, [1, 0])": false, "has_room(recruit, [2, 0])": true}
  route_is_open:
    summary: A route goes from neighbor to neighbor, is not blocked, and ends where there is room.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {mover: creature, route: list of square}
    phrase: "{route} is open to {mover}"
    cases:
      - id: no_grid
        when: mover.position == none or count(route) == 0
        then: count(route) == 0
      - id: broken
        when: >-
          any(steps_between(([known(mover.position)] + route)[step], route[step]) != 1
          for step in numbers(1, count(route)))
        then: false
      - id: blocked
        when: >-
          any(blocks_passage(other, mover) for spot in route if not has_room(mover, spot)
          for other in occupants(mover, spot))
        then: false
      - else: has_room(mover, route[count(route)])
  line_away:
    summary: The squares that lead straight away from another creature.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {mover: creature, other: creature, steps: int}
    phrase: the line of {steps} squares that takes {mover} away from {other}
    returns: list of square
    let:
      start: known(mover.position)
      mine: center(space_of(mover))
      theirs: center(space_of(other))
      across: mine.x - theirs.x
      along: mine.y - theirs.y
      longer: max(abs(across), abs(along), 1 / 2)
    value: >-
      path(start, square(start.x + steps * floor(across / longer + 1 / 2),
      start.y + steps * floor(along / longer + 1 / 2)))
    examples:
      a_slant_goes_to_the_nearest_of_eight_directions:
        given: recruit.position = [5, 5]
        expect:
          line_away(recruit, new(recruit, position=[4, 3]), 1): [[6, 6]]
          line_away(recruit, new(recruit, position=[3, 4]), 1): [[6, 6]]
          line_away(recruit, new(recruit, position=[4, 2]), 1): [[5, 6]]
  route_toward:
    summary: The direct route to another creature, as far as there is room and distance to spare.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {mover: creature, other: creature, feet: int}
    phrase: the route of up to {feet} feet from {mover} toward {other}
    returns: list of square
    let:
      start: known(mover.position)
      line: path(start, known(other.position))
      stop: first(spot for spot in line if feet_between(start, spot) > feet or not has_room(mover, spot))
    value: "[spot for spot in line if stop == none or steps_between(start, spot) < steps_between(start, stop)]"
    examples:
      the_whole_distance_is_used:
        given: ["recruit.position = [0, 0]", "let foe = new(recruit, side=foes, position=[9, 0])"]
        expect: {"route_toward(recruit, foe, 30)": "path([0, 0], [6, 0])"}
  suggested_routes:
    summary: A few routes to offer a player, toward the nearest enemies and away from them.
    topic: Movement
    source: Common d20 practice (d20 SRD, Pathfinder 1e)
    assumed: Common d20 practice.
    params: {mover: creature, feet: int}
    phrase: some routes of up to {feet} feet for {mover}
    returns: list of list of square
    let:
      enemies: >-
        [other for other in creatures() if is_enemy(mover, other) and on_grid(mover, other)
        sorted by other.has(down) then distance_between(mover, other)]
      nearest: "[enemies[place] for place in numbers(1, min(2, count(enemies)))]"
    cases:
      - when: mover.position == none
        then: "[[]]"
      - else: >-
          [route_toward(mover, enemy, feet) for enemy in nearest]
          + [line_away(mover, enemy, feet // 10) for enemy in nearest]
    examples:
      closing_in_or_backing_off:
        given: ["let hero = new(recruit, position=[0, 0])", "let foe = new(recruit, side=foes, position=[3, 0])"]
        expect:
          suggested_routes(hero, 20): [[[1, 0], [2, 0]], [[-1, 0], [-2, 0]]]
          suggested_routes(recruit, 20): [[]]
