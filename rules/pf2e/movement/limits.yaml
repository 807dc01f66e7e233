examples:
  no_way_of_moving_passes_a_wall:
    topic: Movement
    given:
      - "let rover = new(raider, position=[0, 0], printed={fly_speed: 25, burrow_speed: 25, acrobatics: 5})"
      - rover.footing = ground(climb_dc=10)
      - scene.walls = [[1, 0]]
    do:
      - for: attempt in [plan(rover.fly([[1, 0]])), plan(rover.leap([[1, 0]])), plan(rover.climb([[1, 0]]))]
        do: {refused: perform(attempt), because: clear_way}
      - {refused: "rover.maneuver_in_flight([[1, 0]])", because: clear_way}
      - {refused: "rover.balance([[1, 0]])", because: clear_way}
      - {refused: "rover.swim([[1, 0]])", because: clear_way}
      - rover.apply(prone)
      - {refused: "rover.crawl([[1, 0]])", because: clear_way}

  every_way_of_moving_has_its_limit:
    topic: Movement
    given: "let rover = new(raider, printed={fly_speed: 25, burrow_speed: 25})"
    do:
      - {refused: rover.burrow(feet=30), because: within_speed}
      - {refused: rover.balance(feet=30), because: within_speed}
      - {refused: rover.maneuver_in_flight(feet=30), because: within_speed}
      - {refused: "rover.climb(rise=15, dc=10)", because: within_speed}
      - {refused: raider.fly(), because: has_speed}
      - {refused: raider.maneuver_in_flight(), because: has_speed}
      - raider.footing.terrain = difficult
      - raider.printed[speed] = 10
      - {refused: raider.leap(), because: has_speed}
      - raider.apply(prone)
      - raider.footing.terrain = normal
      - {refused: raider.crawl(feet=0), because: one_square}
      - raider.printed[speed] = 5
      - {refused: raider.crawl(), because: has_speed}

  no_last_action_ends_in_the_space_of_an_ally:
    topic: Movement
    given:
      - "let rover = new(raider, position=[0, 0], printed={fly_speed: 25, burrow_speed: 25})"
      - raider.position = [1, 0]
      - set_remaining(rover, action, 1)
    do:
      - for: attempt in [plan(rover.fly([[1, 0]])), plan(rover.leap([[1, 0]])), plan(rover.burrow([[1, 0]]))]
        do: {refused: perform(attempt), because: room_to_stop}
      - {refused: "rover.climb([[1, 0]], dc=10)", because: room_to_stop}
      - {refused: "rover.balance([[1, 0]])", because: room_to_stop}
      - {refused: "rover.maneuver_in_flight([[1, 0]])", because: room_to_stop}
      - rover.apply(prone)
      - {refused: "rover.crawl([[1, 0]])", because: room_to_stop}
      - rover.remove(prone)
      - rover.footing = ground(water_depth=10)
      - {refused: "rover.swim([[1, 0]])", because: room_to_stop}

  every_move_but_a_step_can_be_cut_short:
    topic: Movement
    given:
      - raider.features += [opportunist]
      - "let rovers = [new(adventurer, hp=1, printed={burrow_speed: 25}) for each in [1, 2, 3]]"
      - rovers[3].apply(prone)
    dice: [10, 1, 10, 1, 10, 1]
    do:
      - for: attempt in [plan(rovers[1].burrow()), plan(rovers[2].leap()), plan(rovers[3].crawl())]
        do: ["refill(raider, reaction)", perform(attempt)]
    expect: {"[rover.feet_moved for rover in rovers]": [0, 0, 0]}
