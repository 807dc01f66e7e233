events:
  moved:
    summary: A creature has entered a new square, willingly or not.
    topic: Movement
    phrase: "{mover} moves"
    params: {mover: creature, leaping: {type: bool, default: false}}

add:
  records.creature.fields:
    feet_moved:
      summary: The feet that it has covered during its latest action.
      type: int
      default: 0
      reset: action_announced

formulas:
  heading:
    summary: The direction of one creature from another, straight if their spaces share a row or column.
    topic: Movement
    phrase: the direction from {origin} to {other}
    params: {origin: creature, other: creature}
    let:
      here: known(origin.position)
      there: known(other.position)
      signs: >-
        [if gap >= width_of(origin) then 1 else (if -gap >= width_of(other) then -1 else 0)
        for gap in [there.x - here.x, there.y - here.y]]
    value: square(signs[1], signs[2])

  straight_route:
    summary: The squares in one direction, as far as a distance allows.
    topic: Movement
    phrase: the squares for {feet} feet from {start} in {direction}
    params: {start: square, direction: square, feet: int}
    let:
      line: path(start, [start.x + direction.x * (feet // 5), start.y + direction.y * (feet // 5)])
    value: "[tile for tile in line if grid_distance(start, tile) <= feet]"

  free_spaces_beside:
    summary: The places next to one creature where another has room, nearest first.
    topic: Movement
    phrase: the free spaces for {mover} beside {other}
    params: {mover: creature, other: creature}
    value: >-
      [corner for corner in around(space_of(other), squares_wide[mover.size])
      if any(tile in around(space_of(other), 1) for tile in footprint(mover, corner))
      and not overlaps(mover, corner, other.elevation, other) and not is_walled(mover, corner)
      and has_room(mover, corner, other.elevation) sorted by grid_distance(known(mover.position), corner)]

  trimmed_route:
    summary: As much of a route as a creature can pay for before it meets anyone who blocks the way.
    topic: Movement
    phrase: as much of {route} as {mover} covers with {allowance} feet when {gait}
    params: {mover: creature, route: list of square, allowance: int, gait: gait}
    let:
      costs: pace_costs(mover, course(gait=gait, route=route))
      blocked: >-
        first(place for place in numbers(1, count(route))
        if any(not may_cross(mover, other) for other in occupants(mover, route[place], mover.elevation)))
    value: >-
      [route[place] for place in numbers(1, (blocked otherwise count(route) + 1) - 1)
      if sum(costs[earlier] for earlier in numbers(1, place)) <= allowance]

  routes_within:
    name: Suggested routes
    summary: Any route may be taken, but the likely ones lead to the nearest foes or straight across the map.
    topic: Movement
    phrase: the likely routes of {mover} within {allowance} feet when {gait}
    params: {mover: creature, allowance: int, gait: {type: gait, default: walking}}
    returns: list of list of square
    cases:
      - {when: mover.position == none or allowance == 0, then: "[[]]"}
      - else: >-
          [route for route in [trimmed_route(mover, line, allowance, gait) for line in likely_lines(mover, allowance)]
          if count(route) > 0]
    examples:
      a_suggested_route_stops_short_of_a_foe:
        given: ["adventurer.position = [0, 0]", "raider.position = [3, 1]"]
        expect:
          routes_within(adventurer, 25)[1]: [[1, 1], [2, 1]]
          last(routes_within(adventurer, 10)): [[0, -1], [0, -2]]
      with_no_foe_only_straight_lines_are_suggested:
        given: adventurer.position = [0, 0]
        expect: {"routes_within(adventurer, 5)": [[[1, 0]], [[0, 1]], [[-1, 0]], [[0, -1]]]}

  likely_lines:
    summary: The direct way to the nearest foe, and the four straight lines.
    topic: Movement
    phrase: the likely lines for {mover} within {allowance} feet
    params: {mover: creature, allowance: int}
    let:
      here: known(mover.position)
      quarry: first(foe for foe in foes_of(mover) if foe.position != none sorted by measured_distance(mover, foe))
      directions: "[square(1, 0), square(0, 1), square(-1, 0), square(0, -1)]"
      lines: "[straight_route(here, direction, allowance) for direction in directions]"
    value: if quarry == none then lines else [path(here, known(quarry.position))] + lines

  feet_within:
    summary: Without a grid, a creature goes as far as it can unless told otherwise.
    topic: Movement
    phrase: the feet that {mover} covers with {allowance} feet when {gait}
    params: {mover: creature, allowance: int, gait: {type: gait, default: walking}}
    cases:
      - {when: mover.position != none, then: 0}
      - else: 5 * floor(allowance / course_cost(mover, course(gait=gait, feet=5)))

  can_keep_moving:
    summary: A move ends early if the mover is felled, seized or put out of action.
    topic: Movement
    phrase: "{mover} can keep moving"
    params: {mover: creature, began_prone: {name: the move was begun prone, type: bool}}
    value: >-
      (began_prone or not mover.has(prone))
      and not any(mover.has(each) for each in [dead, unconscious, immobilized, paralyzed, petrified, stunned])

procedures:
  place:
    summary: Puts a creature somewhere new, along with anyone riding it.
    topic: Movement
    phrase: "{mover} is put at {corner} and {elevation} feet up"
    params: {mover: creature, corner: optional square, elevation: int, leaping: {type: bool, default: false}}
    do:
      - let party = [mover] + riders_of(mover)
      - for: member in party
        do: [member.position = corner, member.elevation = elevation]
      - for: member in party
        do: emit moved(member, leaping)

  follow_course:
    summary: A creature goes pace by pace until it arrives, runs out of Speed or is stopped.
    topic: Movement
    phrase: "{mover} follows {course} for up to {allowance} feet"
    params: {mover: creature, course: course, allowance: int}
    returns: bool
    do:
      - let began_prone = mover.has(prone)
      - let paces = paces_of(mover, course)
      - let left as number = allowance
      - id: go
        for: pace in paces
        do:
          - left -= pace_cost(mover, course, pace, mover.diagonals_moved)
          - if: left < 0
            then: return true
          - id: provoke
            if: >-
              not give_opening(mover) or not can_keep_moving(mover, began_prone)
              or mover.position != pace.start.square or mover.elevation != pace.start.elevation
            then: return false
          - id: advance
            do: take_pace(mover, course, pace, course.gait == leaping and pace != last(paces))
      - return can_keep_moving(mover, began_prone)

  take_pace:
    summary: One pace moves a creature on and counts toward its diagonals.
    topic: Movement
    phrase: "{mover} takes {pace} of {course}"
    params: {mover: creature, course: course, pace: pace, leaping: bool}
    do:
      - if: is_diagonal(course, pace)
        then: mover.diagonals_moved += 1
      - mover.feet_moved += max(pace.finish.across - pace.start.across, abs(rise_of(pace)))
      - if: course.gait == climbing and pace.finish.elevation > pace.finish.ground.height
        then: mover.apply(clinging)
        else: mover.remove(clinging)
      - if: pace.finish.ground.water_depth > 0 and pace.start.ground.water_depth == 0
        then: mover.just_entered_water = true
      - place(mover, pace.finish.square, pace.finish.elevation, leaping)

  make_move:
    summary: At the end of a move, a creature with nothing to hold it up falls, and one in another's space must go on.
    topic: Movement
    phrase: "{mover} moves along {course} for up to {allowance} feet"
    params: {mover: creature, course: course, allowance: int}
    returns: bool
    do:
      - let unhindered = follow_course(mover, course, allowance)
      - id: drop
        if: course.gait != flying and is_aloft(mover)
        then: fall(mover)
      - id: crowd
        if: not has_room(mover, mover.position, mover.elevation)
        then: mover.apply(passing_through)
      - return unhindered

actions:
  planned_move:
    template: true
    topic: Movement
    cost: {action: 1}
    traits: [move]
    context: [provokes, distance, threatened_by, wind]
    params:
      route: {type: list of square, default: [], suggestions: "routes_within(actor, actor.speed)"}
      feet: {type: int, default: "feet_within(actor, actor.speed)"}
    let:
      allowance: actor.speed
      way: course(route=route, feet=feet)
    requires:
      clear_way: is_clear_way(actor, way)
      within_speed: course_cost(actor, way) <= allowance
      room_to_stop: actor.remaining(action) > 1 or ends_in_the_clear(actor, way)

  moving:
    template: true
    like: planned_move
    requires: {has_speed: allowance > 0}
    stages:
      go:
        must: make_move(actor, way, allowance)
