formulas:
  are_attack_actions:
    summary: A charge or a held action can take in as many attack actions as you have.
    topic: Attacks
    params: {attacker: creature, steps: list of plan}
    phrase: "{steps} are attack actions open to {attacker}"
    value: >-
      count(steps) <= attacker.attack_count
      and all(step.actor == attacker and attack_action in traits_of(step.action) for step in steps)

procedures:
  carry_out:
    summary: Takes some actions that are already paid for, leaving out any that are no longer possible.
    topic: Attacks
    text: Attack actions that were not listed with the others are lost.
    params: {steps: list of plan}
    phrase: "{steps} are carried out"
    do:
      - for: step in steps
        do:
          - if: can(step)
            then: perform(step)
          - id: no_more_attacks
            if: attack_action in traits_of(step.action)
            then: set_remaining(step.actor, attack_action, 0)
    examples:
      no_attack_follows_a_charge:
        given: ["let hero = new(recruit, bab=6)", "let other = new(recruit, bab=6)"]
        dice: {hero: [2, 2], other: [2]}
        do:
          - hero.charge(bandit, attacks=[plan(hero.attack(bandit)), plan(hero.attack(bandit))])
          - {refused: hero.attack(bandit), because: charging}
          - other.charge(bandit, attacks=[plan(other.attack(bandit))])
          - {refused: other.trip(bandit), because: charging}
          - hero.start_turn()
        expect: {hero.remaining(attack_action): 2}
      no_attack_follows_held_attacks:
        summary: The trigger comes while it is still the holder's turn.
        given: ["let hero = new(recruit, bab=6, threatened_by=[bandit])", "start_encounter([hero, bandit])"]
        dice: {bandit: [2], hero: [2, 2]}
        do:
          - hero.hold_action(bandit, hero.attack(bandit), attacks, further=[plan(hero.attack(bandit))])
          - hero.move()
          - {refused: hero.attack(bandit), because: attack_action}
        expect: {hero.attacks_made: 2}
