enums:
  attack_scope:
    summary: Which of a foe's attacks catch a creature off its guard.
    topic: Conditions
    members: [all_attacks, melee_attacks]

formulas:
  flat_footed_penalty:
    name: flat-footed penalty
    summary: What being off your guard costs your AC.
    topic: Conditions
    phrase: the flat-footed penalty
    value: -2

  can_be_caught_out:
    summary: A creature that is immune to being flat-footed never takes the penalty, whatever would cause it.
    topic: Conditions
    phrase: "{defender} can be caught off guard"
    params: {defender: creature}
    value: flat_footed not in defender.condition_immunities
    examples:
      the_immune_are_not_caught_by_flanking:
        given: adventurer.condition_immunities = [flat_footed]
        dice: [4]
        expect: {"raider.strike(adventurer, flanking=true).outcome": failure}

  is_flat_footed_by_flanking:
    summary: Flanking leaves a creature flat-footed to the flanker's melee attacks.
    topic: Conditions
    phrase: flanking leaves {defender} flat-footed to {attacker} with {weapon}
    params: {defender: creature, attacker: creature, weapon: weapon}
    value: weapon.range == 0 and is_flanking(attacker, defender)

  is_flat_footed_to:
    name: flat-footed to an attack
    summary: A creature can be flat-footed to everything, or only to some attackers.
    topic: Conditions
    phrase: "{defender} is flat-footed to {attacker}"
    params: {defender: creature, attacker: creature, weapon: weapon}
    value: >-
      can_be_caught_out(defender)
      and (defender.has(flat_footed) or has_poor_footing(defender) or is_hidden_from(attacker, defender)
      or is_flat_footed_by_flanking(defender, attacker, weapon)
      or any(lapse.foe == attacker and (weapon.range == 0 or lapse.scope == all_attacks)
      for lapse in instances(defender, flat_footed_to)))

conditions:
  flat_footed:
    name: flat-footed
    summary: You cannot give your defence your full attention.
    topic: Conditions
    modifiers:
      off_guard: {to: ac, type: circumstance, amount: flat_footed_penalty()}
    examples:
      condition_flat_footed:
        do:
          - raider.apply(flat_footed_to, foe=adventurer)
          - expect: {raider.ac(actor=adventurer): 14, raider.ac(actor=hedge_mage): 16}
          - raider.apply(flat_footed)
        expect: {raider.ac(actor=adventurer): 14, raider.ac(actor=hedge_mage): 14}

  flat_footed_to:
    name: flat-footed to one foe
    summary: You are off your guard against one creature, or just against its melee attacks.
    topic: Conditions
    fields: {foe: creature, scope: {type: attack_scope, default: all_attacks}}
    instances: [foe, scope]
    modifiers:
      off_guard:
        to: ac
        type: circumstance
        amount: flat_footed_penalty()
        when: >-
          actor == foe and (scope == all_attacks or (weapon != none and weapon.range == 0))
          and can_be_caught_out(self)

  prone:
    summary: You are lying down, which hampers your attacks, your defence and your movement.
    topic: Conditions
    implies: [flat_footed]
    forbids: move
    modifiers:
      awkward: {to: attack_rolls, type: circumstance, amount: -2}
    on_gain:
      - if: self.steed == none and not self.has(plummeting)
        then: fall(self)
    examples:
      a_rider_knocked_prone_leaves_the_saddle:
        given: adventurer.mount(new(riding_horse, side=heroes))
        do: adventurer.apply(prone)
        expect: {adventurer.steed: none}
      a_climber_knocked_prone_falls:
        given: ["raider.elevation = 20", raider.apply(clinging)]
        do: raider.apply(prone)
        expect: {raider.elevation: 0, raider.hp: 20}
      prone_hampers_attack_rolls_but_not_maneuvers:
        do:
          - raider.drop_prone()
          - {refused: raider.drop_prone(), because: prone}
        expect: {raider.attack: 7, raider.ac: 14, raider.athletics: 9}

  frightened:
    summary: Fear weighs on all your checks and DCs, and fades as your turns end.
    topic: Conditions
    valued: true
    modifiers:
      fear: {to: checks_and_dcs, type: status, amount: -value}
    triggers:
      fade: {event: turn_end, phase: easing, when: not self.has(delaying), do: "self.reduce(frightened, 1)"}
    examples:
      condition_frightened:
        do:
          - raider.apply(frightened, 2)
          - expect: {raider.ac: 14, raider.attack: 7, raider.will: 3, raider.damage_bonus: 0}
          - raider.end_turn()
        expect: {raider.value(frightened): 1}

features:
  buoyancy:
    summary: You cannot be knocked prone while swimming.
    topic: Conditions
    everyone: true
    triggers:
      afloat:
        event: condition_applying
        when: event.condition == prone and surroundings_of(self) == in_water
        do: cancel
    examples:
      a_swimmer_is_never_prone:
        given: raider.footing = ground(water_depth=10)
        do: raider.apply(prone)
        expect: {raider.has(prone): false}

actions:
  drop_prone:
    name: Drop Prone
    summary: Throw yourself to the ground.
    topic: Conditions
    cost: {action: 1}
    traits: [move]
    do: actor.apply(prone)
    examples:
      drop_prone:
        do: raider.drop_prone()
        expect: {raider.has(prone): true, raider.remaining(action): 2}

  stand:
    name: Stand
    summary: Get up from the ground.
    topic: Conditions
    cost: {action: 1}
    traits: [move]
    despite: [prone]
    requires:
      lying_down: actor.has(prone)
      room_to_stand: >-
        all(other.has(prone) or other.has(dead) or tiny in [actor.size, other.size]
        for other in occupants(actor, actor.position, actor.elevation))
    do: actor.remove(prone)
    examples:
      stand:
        given: raider.apply(prone)
        do: raider.stand()
        expect: {raider.has(prone): false, raider.remaining(action): 2}
