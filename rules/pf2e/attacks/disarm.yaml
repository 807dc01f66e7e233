conditions:
  loose_grip:
    summary: Your hold on a weapon has been weakened, so it is harder to use and easier to knock away.
    topic: Attacks
    text: >-
      You take a {= this.modifiers.attacks.amount} circumstance penalty to attack with that weapon, and
      {= this.modifiers.skills.amount} to skill checks that use it. Anyone who tries to [Disarm](maneuvers.disarm) you
      of it gets a {=+ features.exploiting_a_loose_grip.modifiers.leverage.amount} circumstance bonus. It ends as your
      next turn starts.
    log:
      gains: "{actor}'s grip is loosened"
      loses: "{actor} has a firm grip again"
    fields: {gear: weapon, slot: int}
    instances: slot
    modifiers:
      attacks:
        to: attack
        type: circumstance
        amount: -2
        when: is_same_weapon(weapon otherwise main_weapon(self), gear)
      skills:
        to: skills
        type: circumstance
        amount: -2
        when: >-
          actor == self and (tool_for(self, current_action otherwise none) == gear
          or (weapon != none and weapon == gear and current_action != disarm))

features:
  exploiting_a_loose_grip:
    summary: A weapon that is loosely held is easier for anyone to Disarm.
    topic: Attacks
    helper: true
    everyone: true
    modifiers:
      leverage:
        to: athletics
        type: circumstance
        amount: 2
        when: >-
          current_action == disarm and actor == self
          and any(is_same_weapon(each.gear, weapon) for each in instances(target, loose_grip))
    examples:
      a_loose_grip_gives_leverage:
        given: ["adventurer.weapons = [mace]", "adventurer.apply(loose_grip, gear=mace, slot=0)"]
        expect: {"raider.athletics(actor=raider, target=adventurer, current_action=disarm, weapon=mace)": 9 + 2}

maneuvers:
  disarm:
    name: Disarm
    summary: Try to knock a weapon out of a creature's hand.
    topic: Attacks
    aliases: [knock weapon away]
    text: It takes and adds to your [multiple attack penalty](formulas.multiple_attack_penalty).
    says:
      requirements: >-
        You are trained in Athletics, and have a free hand or a disarm weapon. The target is within your reach, and at
        most {= this.requires.not_too_big[1]} size larger than you.
      roll: "[Athletics](statistics.athletics) against the target's Reflex DC."
      critical_success: The weapon falls to the ground in the target's space.
      success: >-
        The target has a [loose grip](conditions.loose_grip) until its next turn starts. Attempts to Disarm it of that
        weapon get a {=+ features.exploiting_a_loose_grip.modifiers.leverage.amount} circumstance bonus, and it takes a
        {= conditions.loose_grip.modifiers.attacks.amount} circumstance penalty to attack with it.
      critical_failure: You are [flat-footed](conditions.flat_footed) until your next turn starts.
    log: "{actor} tries to disarm {target}"
    like: athletic_maneuver
    params:
      weapon: {type: weapon, default: first(held_weapons(target)) otherwise fist, choices: held_weapons(target)}
    requires:
      trained: rank_in(actor, athletics) >= trained
    check: check(actor, athletics, dc_of(target, reflex))
    outcomes:
      critical_success: drop_weapon(target, weapon)
      success:
        - let slot = count(instances(target, loose_grip))
        - target.apply(loose_grip, until=start_of_next_turn(target), gear=weapon, slot=slot)
      critical_failure: actor.apply(flat_footed, until=start_of_next_turn(actor))
    examples:
      disarm_a:
        name: A loosened grip makes the second Disarm critical
        summary: A first success makes the second attempt critical, despite the multiple attack penalty.
        given: "let hero = new(adventurer, weapons=[copy(mace, attack=7)], printed={reflex: 4})"
        dice: [5, 18]
        do:
          - raider.disarm(hero)
          - expect: {hero.attack: 5, hero.attack(weapon=fist): 4}
          - expect: {"hero.athletics(actor=hero, current_action=trip, weapon=hero.weapons[1])": -2}
          - raider.disarm(hero)
        expect: {hero.weapons: [], count(hero.dropped): 1}
      disarm_b:
        name: A botched Disarm leaves you flat-footed until your next turn
        given: "let hero = new(adventurer, weapons=[copy(mace, attack=7)], printed={reflex: 4})"
        dice: [5, 1]
        do:
          - {refused: hero.disarm(raider), because: trained}
          - {refused: raider.disarm(marsh_brute), because: weapon}
          - raider.disarm(hero)
          - raider.disarm(hero)
          - hero.start_turn()
          - expect: {hero.attack: 7, raider.has(flat_footed): true}
          - raider.start_turn()
        expect: {raider.has(flat_footed): false}
