add:
  records.creature.fields:
    feet_pushed: {summary: How far it was last pushed., type: int, default: 0, reset: turn_start}

events:
  moved:
    summary: A creature has left its space, willingly or not.
    topic: Movement
    phrase: "{mover} moves"
    params: {mover: creature}
  stride_offered:
    summary: A creature may Stride a short way for free, perhaps only after another creature.
    topic: Movement
    phrase: "{mover} may Stride {feet} feet"
    params: {mover: creature, feet: int, following: optional creature}

procedures:
  push:
    summary: Moves a creature away from another, once any hold on it is overcome.
    topic: Movement
    phrase: "{pusher} pushes {victim} {feet} feet"
    params: {pusher: creature, victim: creature, feet: int}
    returns: int
    do:
      - id: overcome_holds
        for: grip in instances(victim, held)
        do:
          - if: grip.holder != pusher and check(pusher, athletics, hold_dc(grip.holder, grip.dc, fortitude)) < success
            then: return 0
      - id: displace
        do: victim.feet_pushed = feet
      - emit moved(victim)
      - return victim.feet_pushed
    examples:
      condition_immobilized:
        given: ["seize(adventurer, immobilized, dc=20)", adventurer.apply(prone)]
        dice: [10, 11]
        do:
          - {refused: adventurer.stand(), because: immobilized}
          - expect: {"push(raider, adventurer, 5)": 0}
        expect: {"push(raider, adventurer, 5)": 5}
