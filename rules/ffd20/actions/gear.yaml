add:
  records.creature.fields:
    stowed_weapon: {summary: The weapon in its sheath., type: optional weapon}
    dropped_weapon: {summary: Its weapon that lies on the ground., type: optional weapon}
    dropped_shield: {summary: Its shield that lies on the ground., type: optional shield}

events:
  door_worked:
    summary: A creature has opened or shut a door.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {creature: creature}
    phrase: "{creature} has worked a door"

formulas:
  held_gear:
    summary: The pieces of gear that a creature has in its hands.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {owner: creature}
    phrase: what {owner} is holding
    value: "[slot for slot in members(gear_slot) if slot != armor and durability_of(owner, slot) != none]"
  has_free_hand:
    summary: A hand is free unless a weapon or shield takes it up.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {creature: creature}
    phrase: "{creature} has a hand free"
    value: count(held_gear(creature)) < 2 and two_handed not in creature.weapon.traits

procedures:
  let_fall:
    summary: Something held falls to the ground.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    params: {owner: creature, slot: gear_slot}
    phrase: "{owner} drops its {slot}"
    do:
      - cases:
          - {when: slot not in held_gear(owner), then: return}
          - when: slot == gear_slot.weapon
            then: [owner.dropped_weapon = owner.weapon, owner.weapon = unarmed_strike]
          - else: [owner.dropped_shield = owner.shield, owner.shield = none]

actions:
  draw_weapon:
    summary: Take your weapon from its sheath.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    cost: {move_action: 1}
    traits: [move_equivalent]
    requires:
      one_to_draw: actor.stowed_weapon != none and unarmed in actor.weapon.traits
    do: [actor.weapon = known(actor.stowed_weapon), actor.stowed_weapon = none]
  sheathe_weapon:
    summary: Put your weapon away.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    cost: {move_action: 1}
    traits: [move_equivalent, provokes]
    requires:
      one_to_sheathe: actor.stowed_weapon == none and unarmed not in actor.weapon.traits
    do:
      - if: unarmed not in actor.weapon.traits
        then: [actor.stowed_weapon = actor.weapon, actor.weapon = unarmed_strike]
    examples:
      actions_in_combat_table_d:
        summary: Sheathing provokes and drawing does not.
        given: recruit.threatened_by = [bruiser]
        answers: {attack_of_opportunity: [false]}
        do:
          - refused: recruit.draw_weapon()
            because: one_to_draw
          - recruit.sheathe_weapon()
          - refused: recruit.sheathe_weapon()
            because: one_to_sheathe
          - recruit.draw_weapon()
        expect: {recruit.weapon: plain_sword, recruit.remaining(standard_action): 0}
      disarmed_while_sheathing:
        given: recruit.threatened_by = [bruiser]
        answers: {attack_form: [disarm]}
        dice: [15]
        do: recruit.sheathe_weapon()
        expect: {recruit.stowed_weapon: none, recruit.dropped_weapon: plain_sword}
  drop_item:
    summary: Let go of something that you hold.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    traits: [free, quick]
    params:
      slot: {type: gear_slot, choices: held_gear(actor)}
    requires:
      own_turn: is_own_turn(actor)
    do: let_fall(actor, slot)
  pick_up:
    summary: Take up the weapon, or else the shield, that you dropped.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    cost: {move_action: 1}
    traits: [move_equivalent, provokes]
    let:
      wants_weapon: actor.dropped_weapon != none and unarmed in actor.weapon.traits
    requires:
      something_dropped: wants_weapon or (actor.dropped_shield != none and actor.shield == none)
    do:
      - if: wants_weapon
        then: [actor.weapon = known(actor.dropped_weapon), actor.dropped_weapon = none]
        else: [actor.shield = actor.dropped_shield, actor.dropped_shield = none]
    examples:
      actions_in_combat_table_e:
        summary: Dropping things or oneself is free, and each picking up is a move action that provokes.
        given: [recruit.shield = plain_shield, "recruit.threatened_by = [bruiser]"]
        answers: {attack_of_opportunity: [false, false]}
        do:
          - refused: recruit.pick_up()
            because: something_dropped
          - recruit.drop_item(weapon)
          - recruit.drop_item(shield)
          - recruit.drop_prone()
          - recruit.pick_up()
          - recruit.pick_up()
        expect: {recruit.weapon: plain_sword, recruit.shield: plain_shield, recruit.remaining(standard_action): 0}
  work_door:
    summary: Open or shut a door.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    cost: {move_action: 1}
    traits: [move_equivalent]
    do: emit door_worked(actor)
    examples:
      actions_in_combat_table_f:
        summary: Neither the door nor total defense provokes, but a punch does.
        given: recruit.threatened_by = [bruiser]
        answers: {attack_of_opportunity: [false]}
        dice: [2]
        do:
          - recruit.work_door()
          - recruit.total_defense()
          - recruit.start_turn()
          - recruit.attack(bruiser, unarmed_strike)
        expect: {recruit.remaining(move_action): 1}
  speak:
    summary: Say a few words, on anyone's turn.
    topic: Equipment
    assumed: Follows Pathfinder 1e.
    traits: [free, quick]
    requires:
      has_language: understands_speech(actor)
    examples:
      words_and_their_limits:
        do:
          - refused: ridge_wolf.speak()
            because: has_language
          - start_encounter([bruiser, recruit])
          - recruit.speak()
          - refused: recruit.drop_prone()
            because: own_turn
          - refused: recruit.drop_item(weapon)
            because: own_turn
