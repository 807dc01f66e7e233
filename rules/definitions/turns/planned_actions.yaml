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
    params: {steps: list of plan}
    phrase: "{steps} are carried out"
    do:
      - for: step in steps
        do:
          - if: can(step)
            then: perform(step)
