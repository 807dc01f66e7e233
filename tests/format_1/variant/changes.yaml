remove: [actions.walk.traits]

patch:
  statistics.max_hp.base: inherited + 1
  statistics.guard.base: 2 + 3
  maneuvers.*.let.edge: inherited + 1
  procedures.hurt.do:
    - {id: flinch, do: "victim.log += [0]"}
    - inherited

add:
  enums.grade before low: [lowest]
  enums.trait after move: [quiet]
  records.creature.fields:
    rounds_seen: {name: rounds seen, summary: A counter., type: int, default: 0}

examples:
  patches_build_on_what_they_replace:
    do: hurt(hero, 1)
    expect: {hero.hp: 10, hero.log: [0], rank(grade.low): 2}
