formulas:
  levels_from:
    summary: Height is counted in levels of one square, and a creature fills as many as it is wide.
    topic: Positioning
    phrase: the levels from {level} to the nearest part of {creature}
    params: {level: int, creature: creature}
    let: {lowest: creature.elevation // 5}
    value: max(0, lowest - level, level - lowest - width_of(creature) + 1)

  height_between:
    summary: The difference in height between two creatures is measured from the top square of the lower.
    topic: Positioning
    phrase: the height between {origin} and {other}
    params: {origin: creature, other: creature}
    let: {rise: other.elevation - origin.elevation}
    value: max(0, rise - 5 * (width_of(origin) - 1), -rise - 5 * (width_of(other) - 1))
    examples:
      a_giant_reaches_up_from_its_shoulders:
        given: let crows = [new(adventurer, elevation=feet) for feet in [15, 20]]
        expect:
          "[can(marsh_brute.strike(crow)) for crow in crows]": [true, false]
          distance_between(crows[2], marsh_brute): 15

  feet_in_three_directions:
    summary: A distance with height in it is counted along its two longest directions.
    topic: Positioning
    phrase: the feet covered by {columns} squares one way, {rows} another and {levels} up or down
    params: {columns: int, rows: int, levels: int}
    let: {gaps: "[gap for gap in [columns, rows, levels] sorted by -gap]"}
    value: feet_across(gaps[1], gaps[2])

  middle_of:
    summary: The centre of a creature's space, in squares along, across and up.
    topic: Positioning
    phrase: the middle of {creature}
    params: {creature: creature}
    returns: list of number
    let: {flat: center(space_of(creature))}
    value: "[flat.x, flat.y, creature.elevation // 5 + width_of(creature) / 2]"

  face_crossings:
    summary: >-
      For each direction in which a line runs, how far along it meets the nearer and the farther face of a creature's
      space, as shares of its length.
    topic: Positioning
    phrase: where the line from {start} to {finish} meets the faces of {creature}
    params: {start: list of number, finish: list of number, creature: creature}
    returns: list of list of number
    let:
      middle: middle_of(creature)
      half: width_of(creature) / 2
    value: >-
      [[(middle[axis] - start[axis]) / (finish[axis] - start[axis]) + side * half / abs(finish[axis] - start[axis])
      for side in [-1, 1]] for axis in [1, 2, 3] if start[axis] != finish[axis]]

  passes_at_the_height_of:
    summary: A sloping line can clear a creature that stands on its path, by going over or under it.
    topic: Positioning
    phrase: the line from {origin} to {other} passes at the height of {blocker}
    params: {origin: creature, other: creature, blocker: creature}
    let:
      crossings: face_crossings(middle_of(origin), middle_of(other), blocker)
    value: max([each[1] for each in crossings], default=0) < min([each[2] for each in crossings], default=1)
    examples:
      a_shot_at_a_flier_clears_a_friend_on_the_ground:
        given: ["adventurer.position = [0, 0]", "hedge_mage.position = [2, 0]", "raider.position = [4, 0]"]
        do:
          - raider.elevation = 40
          - expect: {"cover_against(raider, adventurer)": no_cover}
          - hedge_mage.elevation = 20
        expect: {"cover_against(raider, adventurer)": lesser}

  runs_right_through:
    summary: The line between two creatures' centres enters a third's space by one face and leaves by the opposite one.
    topic: Positioning
    phrase: the line from {origin} to {other} runs right through {subject}
    params: {origin: creature, other: creature, subject: creature}
    let:
      start: middle_of(origin)
      finish: middle_of(other)
      middle: middle_of(subject)
      crossings: face_crossings(start, finish, subject)
      way_in: max([each[1] for each in crossings], default=0)
      way_out: min([each[2] for each in crossings], default=0)
    value: >-
      0 <= way_in < way_out <= 1 and any(each[1] == way_in and each[2] == way_out for each in crossings)
      and all(2 * abs(start[axis] - middle[axis]) < width_of(subject) for axis in [1, 2, 3]
      if start[axis] == finish[axis])

  line_height_at:
    summary: The line from a target to its attacker, or to the origin of an area, climbs or drops evenly along the way.
    topic: Positioning
    phrase: the height over {spot} of the line from {defender} to {attacker}
    params: {spot: square, defender: creature, attacker: optional creature}
    context: [area_origin, area_height]
    returns: number
    let:
      start: middle_of(defender)
      finish: >-
        if area_origin != none and area_height != none then [area_origin.x, area_origin.y, area_height / 5]
        else middle_of(attacker otherwise defender)
      length: max(1, abs(finish[1] - start[1]), abs(finish[2] - start[2]))
      along: max(abs(spot.x + 1 / 2 - start[1]), abs(spot.y + 1 / 2 - start[2]))
    value: 5 * (start[3] + (finish[3] - start[3]) * along / length)

  is_buried:
    summary: A burrower that is below the surface has solid earth all around it.
    topic: Positioning
    phrase: "{creature} is buried"
    params: {creature: creature}
    value: burrow_speed in creature.printed and surroundings_of(creature) == underground
    examples:
      earth_shields_a_burrower:
        given:
          - "let mole = new(raider, position=[3, 0], printed={max_hp: 30, burrow_speed: 20})"
          - let hero = new(adventurer, position=[0, 0], weapons=[sling])
          - mole.burrow(rise=-10)
        do: {refused: hero.strike(mole), because: valid_target}
        expect:
          detection_of(mole, hero): hidden
          caught_in(hero, area(shape=burst, feet=20), aim(toward=[3, 0])): [hero]
