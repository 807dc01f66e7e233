patch:
  formulas.flanks.source: Handbook, shared rules chapter
  formulas.flanks.assumed: ""

add:
  formulas.flanks:
    name: Flanking
    text: This gives no bonus. Only a feat or feature can make use of it, as with [pincer](features.pincer).
  formulas.flanks.examples:
    flanking:
      summary: The flank ends when the ally across the way no longer threatens in melee.
      given:
        - let foe = new(recruit, side=foes, position=[1, 1])
        - let west = new(recruit, position=[0, 1])
        - let east = new(recruit, position=[2, 1])
      do:
        - expect: {"flanks(west, foe)": true, "flanks(east, foe)": true}
        - east.weapon = plain_bow
      expect: {"flanks(west, foe)": false, "flanks(east, foe)": false}
    flanking_adds_nothing:
      given:
        - let foe = new(recruit, side=foes, listed_ac=16, position=[1, 1])
        - let west = new(recruit, listed_attack=5, position=[0, 1])
        - let east = new(recruit, position=[2, 1])
      dice: [10]
      do: let cut = west.attack(foe)
      expect: {"flanks(west, foe)": true, cut.outcome: miss, "west.attack_bonus(target=foe)": 5}
  formulas.on_opposite_sides:
    examples:
      opposite_sides:
        summary: Facing corners are opposite, but a corner and a far edge are not.
        given:
          - let foe = new(recruit, side=foes, position=[1, 1])
          - let corner = new(recruit, position=[0, 0])
          - let ally = new(recruit, position=[2, 2])
        do:
          - expect: {"flanks(corner, foe)": true}
          - ally.position = [2, 1]
        expect: {"flanks(corner, foe)": false}
