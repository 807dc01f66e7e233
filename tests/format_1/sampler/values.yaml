tables:
  band: {key: int, value: grade, rows: {1-5: low, 6-9: middle}, default: high}

formulas:
  reach_of:
    params: {held: optional weapon}
    cases:
      - when: held == none
        then: 0
      - else: held.reach
  by_type:
    params: {amounts: list of int, types: list of damage_type}
    value: >-
      {type: sum(amounts[n] for n in numbers(1, count(types)) if types[n] == type) for type in types}
  max_of:
    params: {max: int, data: int, self: {type: int, default: max + data}}
    value: max(max, data, self)

procedures:
  count_down:
    params: {from: int}
    returns: list of int
    requires: {positive: from > 0}
    do:
      - let seen as list of int = []
      - let left = from
      - repeat:
          - seen += [left]
          - left -= 1
        until: left == 0
      - return seen

examples:
  arithmetic:
    expect:
      7 // 2: 3
      -7 // 2: -4
      7 / 2: 3.5
      1 / 3 + 1 / 6: 1 / 2
      ceil(7 / 2): 4
      2 + 3 * 4 - (1 - 2): 15
      010 + +2: 12
      5 − 1 × 2: 3
      1 < 2 < 2: false
      not 1 == 2 and true: yes
      max_of(1, 2): 3
      2 hours / 1 minute: 120
  dice:
    dice: [1, 6, 3, 5, 4, 2, 2, 100]
    expect:
      roll(4d6kh3): 14
      roll(2 * 1D4 + 1): 9
      roll((hero.vigor)d6): 4
      roll(d%): 100
      multiply_dice(1d8 + 2, 3): 3d8 + 2
      maximum(2d6 - 1d4): 11
      minimum(2d6 - 1d4): -2
      average(2d20kh1): 553 / 40
  enums:
    expect:
      shift(middle, 5): high
      low < middle: true
      band[3]: low
      band[40]: high
      slash: cut
      stab in edged: true
      burn in edged: false
      count(members(grade)): 3
      trait.attack in [move, attack]: true
  collections:
    expect:
      by_type([1, 2, 4], [cut, burn, cut]): {cut: 5, burn: 2}
      "[n for n in [1, 3, 2] sorted by -n]": [3, 2, 1]
      "[g for g in {high, low}]": [low, high]
      first(n for n in [1, 2] if n > 5) otherwise 9: 9
      max([n for n in [1] if n > 1], default=7): 7
      without_one([1, 2, 1], 1): [2, 1]
      count_down(3): [3, 2, 1]
      "{attack, move} - [move]": [attack]
      sword.threat: [19, 20]
  records_are_values:
    do:
      - hero.weapon.damage = 2d8
      - hero.bag[burn] = 2
      - hero.bag[burn] += 1
      - hero.log = [1, 2]
      - hero.log[max(1, 2)] = 5
      - hero.class = hero.int + 1
    expect:
      hero.weapon.damage: 2d8
      rival.weapon.damage: 1d8
      hero.bag: {burn: 3}
      hero.bag.get(cut): none
      hero.log: [1, 5]
      pike.long_reach: 4
      copy(pike, reach=3).reach: 3
      reach_of(hero.spare): 0
      reach_of(pike): 2
      sword.label: it's "plain"
  a_procedure_can_refuse:
    do:
      - refused: count_down(0)
        because: positive
  geometry:
    do:
      - scene.walls += [square(1, 0)]
    expect:
      squares_crossed(center([square(0, 0)]), center([square(2, 2)])): [[0, 0], [1, 1], [2, 2]]
      path(square(0, 0), square(3, 1)): [[1, 1], [2, 1], [3, 1]]
      count(around(block(square(0, 0), 2), 1)): 16
      edges_crossed(point(-0.5, 0.5), point(1.5, 0.5), [square(0, 0)]): [low_x, high_x]
      edges_crossed(point(-1, 0), point(2, 0), [square(0, 0)]): []
      square(1, 0) in scene.walls: true
