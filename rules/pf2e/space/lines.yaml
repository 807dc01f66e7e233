facts:
  walled_off:
    summary: Whether a solid barrier lies across every path to the target, as the GM states it.
    topic: Positioning
    type: optional bool

add:
  records.scene.fields:
    walls: {summary: Squares filled by a solid barrier., type: set of square, default: []}

formulas:
  extremities:
    summary: Lines to or from a space may use its middle or a spot just inside any corner.
    topic: Positioning
    assumed: The rules ask only for some unblocked path, so these spots stand for the whole space.
    phrase: the extremities of {space}
    params: {space: list of square}
    returns: list of point
    let:
      middle: center(space)
      half: middle.x - min(each.x for each in space) - 1 / 10
    value: >-
      [middle] + [point(middle.x + across, middle.y + along) for across in [-half, half] for along in [-half, half]]

  is_unwalled:
    summary: One straight line that misses every wall is enough.
    topic: Positioning
    phrase: an open line runs from {starts} to {space}
    params: {starts: list of point, space: list of square}
    value: >-
      count(scene.walls) == 0 or any(not any(crossed in scene.walls for crossed in squares_crossed(start, finish))
      for start in starts for finish in extremities(space))

  has_line_of_effect:
    summary: Only a wholly solid barrier keeps an effect from its target.
    topic: Positioning
    text: >-
      Walls are taken to reach the ceiling. A portcullis, or a wall with a gap a foot square, belongs among the scene's
      obstacles instead, where it gives cover but blocks nothing.
    phrase: "{origin} has line of effect to {subject}"
    params: {origin: creature, subject: creature}
    context: [walled_off]
    cases:
      - {id: stated, when: walled_off != none, then: not walled_off}
      - id: in_the_open
        when: count(scene.walls) == 0 or not share_a_grid(origin, subject)
        then: true
      - else: is_unwalled(extremities(space_of(origin)), space_of(subject))
    examples:
      a_wall_stops_a_shot_until_it_has_a_gap:
        given:
          - let hero = new(adventurer, position=[0, 0], weapons=[sling])
          - raider.position = [4, 0]
          - scene.walls = [square(2, row) for row in numbers(-3, 3)]
        do:
          - {refused: hero.strike(raider)}
          - expect: {"has_line_of_sight(hero, raider)": false}
          - scene.walls -= [square(2, 0)]
          - {refused: "hero.strike(raider, walled_off=true)"}
        expect: {can(hero.strike(raider)): true, "has_line_of_sight(hero, raider)": true}

  has_line_of_sight:
    summary: A solid barrier blocks the view.
    text: Whether the viewer can make anything out along that line depends on the light and on its senses.
    topic: Positioning
    phrase: "{viewer} has line of sight to {subject}"
    params: {viewer: creature, subject: creature}
    value: has_line_of_effect(viewer, subject)
    examples:
      line_of_sight:
        summary: A portcullis hides nothing, darkness hides from ordinary eyes, and a wall hides from all.
        given:
          - let hero = new(adventurer, position=[0, 0])
          - let dwarf = new(adventurer, position=[0, 1], vision=darkvision)
          - raider.position = [4, 0]
          - "scene.obstacles = {square(2, row): portcullis for row in numbers(-3, 3)}"
        do:
          - expect: {"can_see(hero, raider)": true}
          - scene.light = darkness
          - expect: {"can_see(hero, raider)": false, "can_see(dwarf, raider)": true}
          - scene.walls = keys(scene.obstacles)
        expect: {"can_see(dwarf, raider)": false}
