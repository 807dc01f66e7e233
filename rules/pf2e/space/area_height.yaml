formulas:
  is_level_with:
    summary: An area reaches as far up and down as it spreads, and a line as far as it is wide.
    topic: Areas and range
    phrase: "{subject} is within the height of {area} set at {height} feet"
    params: {subject: creature, area: area, height: int}
    let:
      gap: max(subject.elevation - height, height - subject.elevation - 5 * (width_of(subject) - 1))
    value: gap < (if area.shape == line then area.width else area.feet + (if area.shape == burst then 0 else 5))
    examples:
      how_high_and_low_an_area_reaches:
        given:
          - let flyers = [new(raider, elevation=feet) for feet in [25, 30, 35]]
          - let giants = [new(marsh_brute, elevation=feet) for feet in [0, 5, 10]]
          - let blast = area(shape=burst, feet=10)
          - let aura = area(shape=emanation, feet=10)
        expect:
          "[is_level_with(each, blast, 20) for each in flyers + giants]": [true, false, false, false, false, true]
          "[is_level_with(each, aura, 20) for each in flyers + giants]": [true, true, false, false, true, true]

  reaches_in_height:
    summary: Height counts toward an area's size as a diagonal does, and a cone or line slopes toward its mark.
    topic: Areas and range
    assumed: The rules draw areas only on the flat, so their templates are turned upright to judge height.
    phrase: "{area} from {source} placed by {aim} reaches {subject} over {spot}"
    params: {source: creature, area: area, aim: aim, subject: creature, spot: square}
    let:
      height: aim.elevation otherwise source.elevation
      mark: aim.toward otherwise spot
    cases:
      - {id: on_one_level, when: subject.elevation == height == source.elevation, then: true}
      - id: burst
        when: area.shape == burst
        then: >-
          is_level_with(subject, area, height)
          and any(feet_in_three_directions(squares_from_line(mark.x, spot.x), squares_from_line(mark.y, spot.y),
          squares_from_line(height // 5, subject.elevation // 5 + level - 1)) <= area.feet
          for level in numbers(1, width_of(subject)))
      - id: raised_emanation
        when: area.shape == emanation and height != source.elevation
        then: is_level_with(subject, area, height)
      - {id: emanation, when: area.shape == emanation, then: "measured_distance(source, subject) <= area.feet"}
      - id: level_line
        when: area.shape == line and height == source.elevation and area.width == 5
        then: is_level_with(subject, area, height)
      - else: is_on_the_slope(source, area, aim, subject, spot)
    examples:
      a_burst_is_a_ball:
        given:
          - hedge_mage.position = [-9, 0]
          - let crows = [new(raider, position=[column, 0], elevation=15) for column in [0, 1, 3]]
          - let blast = area(shape=burst, feet=20)
        expect: {"caught_in(hedge_mage, blast, aim(toward=[0, 0]))": "[crows[1]]"}
      an_emanation_spreads_from_the_top_of_its_source:
        given:
          - marsh_brute.position = [0, 0]
          - let crows = [new(raider, position=[column, 0], elevation=15) for column in [0, 3]]
        expect:
          caught_in(marsh_brute, area(shape=emanation, feet=10), aim()): "[crows[1]]"
          caught_in(marsh_brute, area(shape=emanation, feet=10), aim(elevation=15)): crows

  is_on_the_slope:
    summary: A line keeps its width as it climbs or drops toward its mark, while a cone spreads up and down.
    topic: Areas and range
    phrase: "{subject} over {spot} is on the slope of {area} from {source} placed by {aim}"
    params: {source: creature, area: area, aim: aim, subject: creature, spot: square}
    let:
      start: starting_square(source, aim)
      mark: known(aim.toward)
      goal: (aim.elevation otherwise source.elevation) // 5
      base: max(source.elevation // 5, min(goal, source.elevation // 5 + width_of(source) - 1))
      slope: (goal - base) / max(1, abs(mark.x - start.x), abs(mark.y - start.y))
      ahead: max(abs(spot.x - start.x), abs(spot.y - start.y))
      spread: abs(slope) / 2 + (if area.shape == cone then ahead else area.width / 10)
    value: >-
      any(abs(level - base - slope * ahead) < spread
      and feet_in_three_directions(abs(spot.x - start.x), abs(spot.y - start.y), abs(level - base)) <= area.feet
      for level in numbers(subject.elevation // 5, subject.elevation // 5 + width_of(subject) - 1))
    examples:
      a_bolt_slopes_up_to_a_flier:
        summary: It passes over a foe on the ground and under a nearer flier, and a short one does not get there.
        given:
          - hedge_mage.position = [0, 0]
          - raider.position = [2, 0]
          - let crows = [new(raider, position=[column, 0], elevation=20) for column in [1, 4]]
          - let upward = aim(toward=[4, 0], elevation=20)
        expect:
          caught_in(hedge_mage, area(shape=line, feet=30), upward): "[crows[2]]"
          caught_in(hedge_mage, area(shape=line, feet=25), upward): []
          caught_in(hedge_mage, area(shape=line, feet=30), aim(toward=[4, 0])): [raider]
          caught_in(hedge_mage, area(shape=cone, feet=30), aim(toward=[4, 0])): [raider]

  points_up_or_down:
    summary: A cone or line whose mark is right over or under its source points straight up or down.
    topic: Areas and range
    phrase: "{area} from {source} placed by {aim} points straight up or down"
    params: {source: creature, area: area, aim: aim}
    value: >-
      area.shape in [cone, line] and any(own == aim.toward for own in space_of(source))
      and levels_from((aim.elevation otherwise source.elevation) // 5, source) > 0

  is_over_or_under:
    summary: A cone or line that points straight up or down keeps its usual shape.
    topic: Areas and range
    phrase: "{subject} over {spot} is inside the upright {area} from {source} placed by {aim}"
    params: {source: creature, area: area, aim: aim, subject: creature, spot: square}
    let:
      start: starting_square(source, aim)
      upward: known(aim.elevation) > source.elevation
      distances: >-
        [levels_from(level, source) for level in numbers(subject.elevation // 5, top_of(subject) // 5 - 1)
        if (5 * level > source.elevation) == upward]
    value: >-
      any(all(if area.shape == cone then is_in_straight_cone(ahead, aside, area.feet)
      else -((area.width - 5) // 10) <= aside <= area.width // 10 for aside in [spot.x - start.x, spot.y - start.y])
      for ahead in distances if 0 < 5 * ahead <= area.feet)
    examples:
      a_bolt_goes_straight_up:
        given:
          - hedge_mage.position = [0, 0]
          - let crows = [new(raider, position=[0, 0], elevation=feet) for feet in [10, 30, 35]]
          - new(raider, position=[1, 0], elevation=10)
          - let bolt = area(shape=line, feet=30)
        expect:
          is_valid_aim(hedge_mage, bolt, aim(toward=[0, 0], elevation=10), 30): true
          is_valid_aim(hedge_mage, bolt, aim(toward=[0, 0]), 30): false
          caught_in(hedge_mage, bolt, aim(toward=[0, 0], elevation=10)): "[crows[1], crows[2]]"
      a_flier_breathes_straight_down:
        given:
          - let drake = new(raider, position=[0, 0], elevation=10)
          - let below = [new(adventurer, position=[column, 0]) for column in [0, 1, 2]]
          - new(adventurer, position=[0, 0], elevation=20)
        expect:
          caught_in(drake, area(shape=cone, feet=15), aim(toward=[0, 0], elevation=0)): "[below[1], below[2]]"
