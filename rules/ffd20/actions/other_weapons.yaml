# A creature's ready weapons besides the one that it wields.
add:
  records.creature.fields:
    other_weapons_dropped:
      summary: Those of its other ready weapons that lie on the ground.
      type: list of weapon_on_the_ground
      default: []

formulas:
  has_dropped:
    summary: Another ready weapon that is knocked from your hand makes no more attacks.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {owner: creature, arm: weapon}
    phrase: "{owner} has dropped {arm}"
    value: any(each.weapon == arm for each in owner.other_weapons_dropped) and not has_weapon_ready(owner, arm)
    examples:
      a_great_disarm_ends_the_throwing:
        given: ["let hero = new(recruit, bab=6, other_ready_weapons=[throwing_axe])", bruiser.bab = 10]
        answers: {attack_form: [disarm]}
        dice: [16]
        do: ["hero.threatened_by = [bruiser]", "hero.full_attack(bruiser, throwing_axe)"]
        expect: {bruiser.hp: 100, hero.other_ready_weapons: []}
  other_weapon_nearby:
    summary: On a grid, another ready weapon is picked up from your own square or one beside it.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {owner: creature}
    phrase: the other dropped weapon that lies near {owner}
    value: >-
      first(each for each in owner.other_weapons_dropped if owner.position == none or each.spot == none
      or any(steps_between(mine, known(each.spot)) <= 1 for mine in space_of(owner)))

procedures:
  drop_everything:
    summary: All that you hold falls to the ground.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {owner: creature}
    phrase: "{owner} drops all that it holds"
    do:
      - let_fall(owner, gear_slot.weapon)
      - let_fall(owner, shield)
      - let falling = [arm for arm in owner.other_ready_weapons if unarmed not in arm.traits]
      - owner.other_weapons_dropped += [weapon_on_the_ground(weapon=arm, spot=owner.position) for arm in falling]
      - owner.other_ready_weapons = [arm for arm in owner.other_ready_weapons if unarmed in arm.traits]
    examples:
      a_stun_empties_both_hands:
        given: ["recruit.other_ready_weapons = [dagger, fangs]", "recruit.position = [0, 0]"]
        do:
          - recruit.apply(stunned, until=start_of_next_turn(recruit))
          - recruit.start_turn()
          - {refused: "recruit.attack(bruiser, dagger)", because: weapon_at_hand}
          - recruit.pick_up()
          - recruit.pick_up()
        expect: {recruit.weapon: plain_sword, recruit.other_ready_weapons: [fangs, dagger]}
  take_in_hand:
    summary: Taking up a weapon leaves your claws, bite or trained fists ready beside it.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {owner: creature, arm: weapon}
    phrase: "{owner} takes {arm} in hand"
    do:
      - if: owner.weapon != unarmed_strike and owner.weapon not in owner.other_ready_weapons
        then: owner.other_ready_weapons += [owner.weapon]
      - owner.weapon = arm
    examples:
      a_drawn_sword_does_not_cost_the_bite:
        given: let beast = new(recruit, weapon=fangs, stowed_weapon=plain_sword)
        do: [beast.draw_weapon(), beast.drop_item(weapon)]
        expect: {"can(beast.attack(bruiser, fangs))": true, can_threaten(beast): true}
