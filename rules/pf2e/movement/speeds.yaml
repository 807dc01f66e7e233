families:
  speeds: {summary: Every kind of Speed.}

add:
  records.creature.constraints:
    no_negative_speed:
      must: all(self.printed[each] >= 0 for each in self.printed if each in speeds)
      message: A Speed cannot be negative. Write 0 for a way of moving that it lacks.

formulas:
  slowest_speed:
    summary: Penalties never stop a creature altogether.
    topic: Movement
    phrase: the slowest Speed
    value: 5

statistics:
  kind_of_speed:
    template: true
    topic: Movement
    families: speeds
    let: {listed: 0}
    base: listed
    final: if listed == 0 then 0 else max(slowest_speed(), total)
  speed:
    summary: How many feet you cover on land with one action.
    like: kind_of_speed
    assumed: A creature whose stat block lists no Speed walks as a human does.
    let: {listed: "self.printed.get(speed, 25)"}
    examples:
      speed_modifiers_a:
        do:
          - grant_modifier(raider, 10, status, [speed])
          - grant_modifier(raider, 5, status, [speed])
          - grant_modifier(raider, -5, circumstance, [speed])
        expect: {raider.speed: 30}
      speed_modifiers_b:
        do: ["grant_modifier(raider, -15, status, [speed])", "grant_modifier(raider, -10, circumstance, [speed])"]
        expect: {raider.speed: 5}
      speed_modifiers_c:
        summary: Climbing onto a roof and walking along it are separate actions.
        given:
          - "let ape = new(raider, position=[0, 0], printed={climb_speed: 20})"
          - "scene.terrain = {tile: ground(height=10) for tile in path([0, 0], [3, 0])}"
        do: ["ape.climb([[1, 0]], rise=10, dc=15)", "ape.stride([[2, 0], [3, 0]])"]
        expect: {ape.position: "square(3, 0)", ape.elevation: 10, ape.remaining(action): 1}
  burrow_speed:
    summary: How many feet you dig with one action, if you can dig at all.
    like: kind_of_speed
    let: {listed: "self.printed.get(burrow_speed, 0)"}
  climb_speed:
    summary: How many feet you climb with one action and no check, if you are a natural climber.
    like: kind_of_speed
    let: {listed: "self.printed.get(climb_speed, 0)"}
  fly_speed:
    summary: How many feet you fly with one action, if you can fly at all.
    like: kind_of_speed
    let: {listed: "self.printed.get(fly_speed, 0)"}
  swim_speed:
    summary: How many feet you swim with one action and no check, if you are a natural swimmer.
    like: kind_of_speed
    let: {listed: "self.printed.get(swim_speed, 0)"}
