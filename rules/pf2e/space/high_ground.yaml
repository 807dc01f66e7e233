facts:
  area_height:
    summary: The height in feet from which an area spreads.
    topic: Cover and flanking
    type: optional number

formulas:
  solid_height:
    summary: The ground of a square is solid up to its surface, or to the bed of its water or the floor under its span.
    topic: Positioning
    phrase: the height of the solid ground in {spot} around {creature}
    params: {spot: square, creature: creature}
    let:
      patch: scene.terrain.get(spot, creature.footing)
    value: patch.height - patch.water_depth - patch.drop

  top_of:
    summary: The height in feet of the top of a creature's space.
    topic: Positioning
    phrase: the top of {creature}
    params: {creature: creature}
    value: creature.elevation + 5 * width_of(creature)

  origin_height:
    summary: A burst spreads from the middle of its level, never from inside a hill, and other areas from their source.
    topic: Areas and range
    phrase: the height from which {area} from {source} placed by {aim} spreads
    params: {source: creature, area: area, aim: aim}
    returns: number
    cases:
      - id: burst
        when: area.shape == burst and aim.toward != none
        then: >-
          5 / 2 + max(aim.elevation otherwise source.elevation, min(solid_height(spot, source)
          for spot in burst_squares(known(aim.toward), 5)))
      - else: (source.elevation + top_of(source)) / 2

  clears_the_ground:
    summary: A line is stopped by ground that rises above it anywhere between its two ends.
    topic: Positioning
    phrase: the line from {start} at {height} feet to the top of {subject} at {finish} clears the ground
    params: {start: point, height: number, finish: point, subject: creature}
    let:
      ends: space_of(subject) + (if start.x == floor(start.x) then [] else [square(floor(start.x), floor(start.y))])
      length: max(1, abs(finish.x - start.x), abs(finish.y - start.y))
      climb: (top_of(subject) - height) / length
    value: >-
      all(solid_height(spot, subject)
      <= height + climb * min(length, max(abs(spot.x + 1 / 2 - start.x), abs(spot.y + 1 / 2 - start.y)))
      for spot in squares_crossed(start, finish) if spot not in ends)

  is_behind_high_ground:
    summary: A ridge, a cliff or the side of a pit cuts a creature off when no line to its top gets over or around it.
    topic: Positioning
    phrase: the ground cuts {subject} off from {starts} at {height} feet
    params: {subject: creature, starts: list of point, height: number}
    value: >-
      count(keys(scene.terrain)) > 0 and not any(clears_the_ground(start, height, finish, subject)
      for start in starts for finish in extremities(space_of(subject)))
    examples:
      a_bank_gives_cover_and_a_ridge_stops_the_shot:
        given:
          - let hero = new(adventurer, position=[0, 0], weapons=[sling])
          - raider.position = [4, 0]
          - "scene.terrain = {square(2, row): ground(height=5) for row in numbers(-3, 3)}"
        do:
          - expect: {can(hero.strike(raider)): true, raider.ac(actor=hero): 16 + 2}
          - "scene.terrain = {spot: ground(height=20) for spot in scene.terrain}"
          - {refused: hero.strike(raider), because: valid_target}
          - expect: {"can_see(hero, raider)": false}
          - hero.elevation = 60
        expect: {can(hero.strike(raider)): true, raider.ac(actor=hero): 16}
      an_archer_must_come_to_the_edge_of_a_cliff:
        given:
          - "scene.terrain = {spot: ground(height=30) for spot in block([-4, -2], 5)}"
          - let archers = [new(adventurer, position=[column, 0], elevation=30, weapons=[sling]) for column in [0, -3]]
          - raider.position = [2, 0]
        expect: {"[can(each.strike(raider)) for each in archers]": [true, false]}
      a_ridge_stops_a_blast:
        given:
          - hedge_mage.position = [-6, 0]
          - raider.position = [2, 0]
          - "scene.terrain = {square(1, row): ground(height=20) for row in numbers(-5, 5)}"
          - let blast = area(shape=burst, feet=20)
        expect:
          caught_in(hedge_mage, blast, aim(toward=[0, 0])): []
          caught_in(hedge_mage, blast, aim(toward=[1, 0])): []
          is_valid_aim(hedge_mage, blast, aim(toward=[3, 0]), 60): false
          is_valid_aim(hedge_mage, blast, aim(toward=[1, 0], elevation=25), 60): true
      a_bank_shelters_from_a_blast_on_the_ground_but_not_from_one_overhead:
        given:
          - hedge_mage.position = [-6, 0]
          - raider.position = [2, 0]
          - "scene.terrain = {square(1, row): ground(height=5) for row in numbers(-5, 5)}"
          - let blast = effect(label='blast', template=area(shape=burst, feet=20), save=reflex, dc=17,
            damage=[harm(dice=8, type=fire)])
        dice: [10, 10]
        do:
          - unleash(hedge_mage, blast, none, aim(toward=[0, 0]))
          - expect: {raider.hp: 30 - 4}
          - unleash(hedge_mage, blast, none, aim(toward=[0, 0], elevation=10))
        expect: {raider.hp: 30 - 4 - 8}
