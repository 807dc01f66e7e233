# An attack of opportunity can change a creature's state in the middle of its own action.
patch:
  features.open_to_attack.summary: An action that provokes is answered first, and is lost if you can then not go on.
  features.open_to_attack.triggers.provoking_action.do:
    - provoke(self)
    - if: not can_go_on(self, move_equivalent in event.traits)
      then: cancel

formulas:
  can_go_on:
    summary: The helpless, pinned and rigid can make no bodily effort, and the nauseated only a move action.
    topic: Conditions
    assumed: Follows Pathfinder 1e.
    params:
      creature: creature
      is_move: {name: the effort is a move action, type: bool, default: false}
    phrase: "{creature} can make a bodily effort"
    value: >-
      can_act(creature) and not creature.has(helpless) and not creature.has(pinned) and not creature.has(rigid)
      and (is_move or not creature.has(nauseated))
    examples:
      poison_stiffens_an_archer_as_it_draws:
        summary: The slime's answer takes the last of the archer's Dexterity, and neither shot is made.
        given: let archer = new(recruit, bab=6, dex=3, weapon=plain_bow, threatened_by=[cave_slime])
        dice: {slime: [15, 1], save: [2], poison: [3]}
        do: archer.full_attack(cave_slime)
        expect: {archer.has(rigid): true, cave_slime.hp: 30}
      poison_stops_a_maneuver_and_a_potion:
        given:
          - let wrestler = new(recruit, dex=3, threatened_by=[cave_slime])
          - let drinker = new(recruit, dex=3, items=[healing_potion], threatened_by=[cave_slime])
        dice: {wrestler: [15, 1, 2, 3], drinker: [15, 1, 2, 3]}
        do: [wrestler.grapple(cave_slime), cave_slime.start_turn(), drinker.drink_potion(healing_potion)]
        expect: {cave_slime.has(held): false, drinker.hp: 19, drinker.items: [healing_potion]}
      the_nauseated_still_get_up:
        given: [recruit.apply(prone), recruit.apply(nauseated), "recruit.threatened_by = [bruiser]"]
        dice: [15, 3]
        do: recruit.stand_up()
        expect: {recruit.has(prone): false}
      a_ray_of_thought_needs_no_effort:
        given: ["recruit.powers = [copy(flame_bolt, type=spell_like)]", recruit.apply(paralyzed)]
        dice: [19, 2, 3]
        do: recruit.use_power(recruit.powers[1], bruiser)
        expect: {bruiser.hp: 95}
