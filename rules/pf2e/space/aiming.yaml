formulas:
  distance_to_corner:
    summary: The range to a burst is counted from the edge of its source's space.
    topic: Areas and range
    phrase: the distance from {source} to the lowest corner of {corner}
    params: {source: creature, corner: square}
    value: >-
      min(feet_across(max(corner.x - own.x - 1, own.x - corner.x), max(corner.y - own.y - 1, own.y - corner.y))
      for own in space_of(source))
    examples:
      range_to_a_corner_on_each_side:
        given: ["raider.position = [5, 5]", "let corners = [square(8, 5), square(3, 5), square(5, 8), square(5, 3)]"]
        expect: {"[distance_to_corner(raider, corner) for corner in corners]": [10, 10, 10, 10]}

  is_valid_aim:
    summary: A burst needs a centre in range and in line of effect, and a cone or line must point away from its source.
    topic: Areas and range
    assumed: A burst cannot be centred where two walls touch at a corner, since that point is inside the barrier.
    phrase: "{source} can place {area} by {aim} within {range} feet"
    params: {source: creature, area: area, aim: aim, range: int}
    let:
      own: space_of(source)
      mark: aim.toward
      levels: levels_from((aim.elevation otherwise source.elevation) // 5, source)
    cases:
      - {id: stated, when: aim.caught != none, then: true}
      - {id: no_grid, when: source.position == none, then: false}
      - {id: emanation, when: area.shape == emanation, then: true}
      - id: burst
        when: area.shape == burst
        then: >-
          mark != none and feet_across(distance_to_corner(source, mark) // 5, levels) <= range
          and is_unwalled([point(mark.x, mark.y)], own) and not is_sealed_corner(mark, [mark.x - 1, mark.y - 1])
          and not is_sealed_corner([mark.x - 1, mark.y], [mark.x, mark.y - 1])
          and not is_behind_high_ground(source, [point(mark.x, mark.y)], origin_height(source, area, aim) + 5 / 2)
      - else: >-
          mark != none and (mark not in own or points_up_or_down(source, area, aim))
          and starting_square(source, aim) in own
    examples:
      height_counts_toward_the_range_of_a_burst:
        given: ["hedge_mage.position = [0, 0]", "let blast = area(shape=burst, feet=5)"]
        expect:
          "[is_valid_aim(hedge_mage, blast, aim(toward=[1, 1], elevation=feet), 30) for feet in [30, 35]]":
            [true, false]
      no_burst_where_two_walls_touch:
        given: ["hedge_mage.position = [0, 3]", "scene.walls = [square(1, 1), square(2, 2)]"]
        expect: {"is_valid_aim(hedge_mage, area(shape=burst, feet=5), aim(toward=[2, 2]), 30)": false}

  aims_for:
    summary: The obvious ways to place an area are at each foe, or without a grid over one foe or all of them.
    topic: Areas and range
    phrase: the obvious ways for {source} to place {area} within {range} feet
    params: {source: creature, area: area, range: int}
    returns: list of aim
    let:
      foes: foes_of(source)
    cases:
      - id: no_grid
        when: source.position == none
        then: "[aim(caught=[foe]) for foe in foes if count(foes) > 1] + [aim(caught=foes)]"
      - {id: emanation, when: area.shape == emanation, then: "[aim()]"}
      - else: >-
          [aim(toward=foe.position, elevation=foe.elevation) for foe in foes
          if is_valid_aim(source, area, aim(toward=foe.position, elevation=foe.elevation), range)]
    examples:
      without_a_grid_the_gm_says_who_is_caught:
        given: ["let blast = area(shape=burst, feet=20)", "let foes = [raider, marsh_brute]"]
        expect:
          "[caught_in(hedge_mage, blast, each) for each in aims_for(hedge_mage, blast, 30)]":
            [[raider], [marsh_brute], [raider, marsh_brute]]
          is_valid_aim(hedge_mage, blast, aim(caught=foes), 30): true
          is_valid_aim(hedge_mage, blast, aim(toward=[1, 1]), 30): false
          origin_of(hedge_mage, blast, aim(caught=foes)): none
