formulas:
  is_inside:
    summary: Without a grid, a foe that is being crossed fills the first stretch of the way.
    topic: Movement
    phrase: "{mover} at {spot} is in the space of {other}"
    params: {mover: creature, spot: spot, other: creature}
    cases:
      - {when: spot.square == none, then: 0 < spot.across <= 5 * width_of(other)}
      - else: overlaps(mover, spot.square, spot.elevation, other)

  overlaps:
    summary: Two spaces overlap when they share a square at the same height.
    topic: Movement
    phrase: "{mover} at {corner} and {elevation} feet up overlaps {other}"
    params: {mover: creature, corner: square, elevation: int, other: creature}
    let: {there: other.position, width: "squares_wide[mover.size]"}
    value: >-
      there != none and -width_of(other) < there.x - corner.x < width
      and -width_of(other) < there.y - corner.y < width
      and -5 * width_of(other) < other.elevation - elevation < 5 * width

  occupants:
    summary: Whoever is already in a space, counting a rider as part of its mount.
    topic: Movement
    phrase: those in the way of {mover} at {corner} and {elevation} feet up
    params: {mover: creature, corner: optional square, elevation: int}
    value: >-
      [other for other in creatures() if corner != none and other != mover and other != mover.steed
      and other.steed == none and overlaps(mover, corner, elevation, other)]

  lets_pass:
    summary: Allies make way, and the senseless cannot object.
    topic: Movement
    phrase: "{other} lets {mover} by"
    params: {other: creature, mover: creature}
    value: is_ally(other, mover) or other.has(unconscious) or other.has(dead)

  may_cross:
    summary: You can pass through a willing creature or one of very different size, and through anyone if Tiny.
    topic: Movement
    phrase: "{mover} may cross the space of {other}"
    params: {mover: creature, other: creature}
    value: lets_pass(other, mover) or mover.size == tiny or abs(rank(mover.size) - rank(other.size)) >= 3
    examples:
      crossing_by_size:
        given:
          - adventurer.position = [0, 0]
          - raider.position = [1, 0]
          - adventurer.printed[speed] = 40
          - raider.size = gargantuan
          - let across = path([0, 0], [5, 0])
        do:
          - expect: {can(adventurer.stride(across)): true}
          - raider.size = huge
          - {refused: adventurer.stride(across), because: clear_way}
          - adventurer.size = small
          - expect: {can(adventurer.stride(across)): true}
          - raider.stride([[0, 0], [-1, 0], [-2, 0], [-3, 0]])
          - set_remaining(raider, action, 1)
          - {refused: "raider.stride([[-2, 0]])", because: room_to_stop}
          - set_remaining(adventurer, action, 1)
          - {refused: "adventurer.stride([[-1, 0]])", because: room_to_stop}

  may_share:
    summary: You can stay in the space of a prone creature that is no bigger and lets you, and anywhere if Tiny.
    topic: Movement
    phrase: "{mover} may share the space of {other}"
    params: {mover: creature, other: creature}
    value: >-
      mover.size == tiny
      or ((other.has(prone) or other.has(dead)) and other.size <= mover.size and lets_pass(other, mover))
    examples:
      sharing_with_the_prone:
        given: ["adventurer.position = [0, 0]", "hedge_mage.position = [1, 0]", hedge_mage.apply(prone)]
        do:
          - set_remaining(adventurer, action, 1)
          - adventurer.stride([[1, 0]])
          - {refused: hedge_mage.stand(), because: room_to_stand}
          - hedge_mage.crawl([[2, 0]])
          - hedge_mage.stand()
        expect: {hedge_mage.has(prone): false}

  tiny_creatures_in_a_square:
    summary: Only so many Tiny creatures fit in one square.
    topic: Movement
    phrase: the Tiny creatures that fit in a square
    value: 4
    examples:
      tiny_creatures:
        given:
          - let mice = [new(adventurer, size=tiny, position=[0, 0]) for each in numbers(1, 5)]
          - raider.position = [1, 0]
        do:
          - {refused: "mice[1].strike(raider)", because: in_range}
          - for: place in numbers(1, 4)
            do: "mice[place].step([[1, 0]])"
          - {refused: "mice[5].step([[1, 0]])", because: room_to_stop}
        expect: {"can(mice[1].strike(raider))": true}

  has_room:
    summary: A creature can stay only where it may share with everyone present.
    topic: Movement
    phrase: "{mover} has room at {corner} and {elevation} feet up"
    params: {mover: creature, corner: optional square, elevation: int}
    let: {present: "occupants(mover, corner, elevation)"}
    value: >-
      all(may_share(mover, other) for other in present)
      and count(other for other in present if other.size == tiny) < tiny_creatures_in_a_square()

  is_walled:
    summary: Walls and bulky objects close a square to everyone.
    topic: Movement
    text: The GM decides whether an object leaves its square open, makes it special ground or closes it.
    phrase: "{corner} is closed to {mover}"
    params: {mover: creature, corner: square}
    value: any(tile in scene.walls or tile in scene.impassable for tile in footprint(mover, corner))
    examples:
      objects_in_squares:
        summary: A column closes its square, a statue only slows you, and nobody slips between two columns.
        given:
          - raider.position = [0, 0]
          - scene.impassable = [[1, 0], [0, 1]]
          - "scene.terrain = {square(-1, 0): ground(terrain=difficult)}"
        do:
          - {refused: "raider.stride([[1, 0]])", because: clear_way}
          - {refused: "raider.stride([[1, 1]])", because: clear_way}
        expect: {"course_cost(raider, course(route=[[-1, 0]]))": 10, "can(raider.stride([[-1, 0]]))": true}

  is_unbarred:
    summary: A pace leads to the next square, and neither into a wall nor between two that meet at a corner.
    topic: Movement
    phrase: nothing bars {pace} to {mover}
    params: {mover: creature, pace: pace}
    let: {here: pace.start.square, there: pace.finish.square}
    value: >-
      here == none or there == none
      or (abs(there.x - here.x) <= 1 and abs(there.y - here.y) <= 1 and not is_walled(mover, there)
      and not (is_walled(mover, [here.x, there.y]) and is_walled(mover, [there.x, here.y])))

  suits_gait:
    summary: Each way of moving needs its own surroundings, so changing between them takes a new action.
    topic: Movement
    assumed: A walker can step up or down by as much as one square.
    phrase: "{pace} suits {mover} when {gait}"
    params: {mover: creature, gait: gait, pace: pace}
    let:
      before: surroundings_at(pace.start.ground, pace.start.elevation)
      after: surroundings_at(pace.finish.ground, pace.finish.elevation)
      on_foot: before == on_land and not pace.start.ground.incline and abs(rise_of(pace)) <= 5
    cases:
      - {id: walking, when: gait == walking, then: on_foot and pace.start.ground.balance_dc == none}
      - {id: balancing, when: gait == balancing, then: on_foot}
      - {id: swimming, when: gait == swimming, then: "before == in_water and after in [in_water, on_land]"}
      - id: burrowing
        when: gait == burrowing
        then: before != in_the_air and after != in_the_air and can_dig(mover, pace.finish.ground)
      - id: flying
        when: gait == flying
        then: after in [in_the_air, on_land] and before != underground
      - else: after != underground

  is_open_pace:
    summary: A pace needs fitting surroundings, no wall and nobody who blocks the way.
    topic: Movement
    phrase: "{pace} of {course} is open to {mover}"
    params: {mover: creature, course: course, pace: pace}
    value: >-
      is_unbarred(mover, pace) and suits_gait(mover, course.gait, pace)
      and all(other == course.through or may_cross(mover, other)
      for other in occupants(mover, pace.finish.square, pace.finish.elevation))

  is_clear_way:
    summary: A course is given in squares on a grid and in feet without one, and each pace of it must be open.
    topic: Movement
    phrase: "{course} is clear for {mover}"
    params: {mover: creature, course: course}
    value: >-
      (if mover.position == none then count(course.route) == 0 and course.feet >= 0 else course.feet == 0)
      and all(is_open_pace(mover, course, pace) for pace in paces_of(mover, course))

  ends_in_the_clear:
    summary: Whether a creature has room where its course ends.
    topic: Movement
    phrase: "{mover} has room at the end of {course}"
    params: {mover: creature, course: course}
    value: has_room(mover, last(course.route) otherwise mover.position, mover.elevation + course.rise)

conditions:
  passing_through:
    summary: You have paused in another creature's space, and must move on with your very next action.
    topic: Movement
    text: If your turn ends all the same, the GM moves you to a free space nearby.
    forbids_when: move not in traits and is_own_turn(self) and not has_room(self, self.position, self.elevation)
    triggers:
      squeezed_out: {event: turn_end, do: [make_room(self), self.remove(passing_through)]}
    examples:
      pausing_in_the_space_of_an_ally:
        given: ["adventurer.position = [0, 0]", "hedge_mage.position = [1, 0]", "raider.position = [2, 0]"]
        answers: {displaced_to: "square(1, 1)"}
        do:
          - adventurer.stride([[1, 0]])
          - {refused: adventurer.strike(raider), because: passing_through}
          - adventurer.end_turn()
        expect: {adventurer.position: "square(1, 1)", adventurer.has(passing_through): false}

questions:
  displaced_to:
    summary: Which free space does this creature end up in?
    topic: Movement
    phrase: the space among {spaces} that the GM picks for {mover}
    params: {mover: creature, spaces: list of square}
    type: square
    choices: spaces
    default: spaces[1]

procedures:
  make_room:
    summary: A creature that is left where it cannot stay is put in the nearest free space, or else falls prone.
    topic: Movement
    phrase: "{mover} is moved out of any shared space"
    params: {mover: creature}
    do:
      - if: has_room(mover, mover.position, mover.elevation)
        then: return
      - let spaces = free_spaces_beside(mover, occupants(mover, mover.position, mover.elevation)[1])
      - if: count(spaces) == 0
        then: mover.apply(prone)
        else: place(mover, ask displaced_to(mover, spaces), mover.elevation)
    examples:
      with_nowhere_to_go_a_creature_falls_prone:
        given:
          - adventurer.position = [0, 0]
          - raider.position = [0, 0]
          - scene.walls = [tile for tile in around([[0, 0]], 1) if tile != square(0, 0)]
        do: make_room(adventurer)
        expect: {adventurer.has(prone): true}
