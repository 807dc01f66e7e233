options:
  shield_block_comes_first:
    summary: Shield Block applies before immunity, weakness and resistance, in place of after them.
    topic: Defences
    type: bool
    default: false

formulas:
  has_usable_shield:
    summary: A broken shield gives no protection.
    topic: Defences
    phrase: "{bearer} has an unbroken shield"
    params: {bearer: creature}
    value: bearer.shield != none and not is_broken(bearer.shield.body)

conditions:
  shield_raised:
    summary: Your shield is between you and harm.
    topic: Defences
    modifiers:
      shield: {to: ac, type: circumstance, amount: known(self.shield).bonus, when: has_usable_shield(self)}

features:
  shield_training:
    summary: You have the feat that lets you block with a shield.
    topic: Defences
    grants: [shield_block]

actions:
  raise_a_shield:
    name: Raise a Shield
    summary: Put your shield to use until your next turn starts.
    topic: Defences
    cost: {action: 1}
    requires: {wielding_a_shield: has_usable_shield(actor)}
    do: actor.apply(shield_raised, until=start_of_next_turn(actor))
    examples:
      raise_a_shield:
        do:
          - {refused: raider.raise_a_shield(), because: wielding_a_shield}
          - shield_bearer.raise_a_shield()
          - shield_bearer.end_turn()
          - expect: {shield_bearer.ac: 22}
          - shield_bearer.start_turn()
        expect: {shield_bearer.ac: 20}

  shield_block:
    like: response
    name: Shield Block
    summary: Your raised shield's Hardness comes off a physical attack, and you and the shield both take the rest.
    topic: Defences
    cost: {reaction: 1}
    needs_grant: true
    trigger:
      event: damage_incoming
      asks: decision_maker(actor)
      when: >-
        attack in event.blow.traits
        and any(type in physical and event.blow.amounts[type] > 0 for type in event.blow.amounts)
    requires: {shield_up: actor.has(shield_raised) and has_usable_shield(actor)}
    do:
      - let guard = known(actor.shield)
      - actor.shield = copy(guard, body=damaged(guard.body, total_of(event.blow)))
      - event.blow = lessened(event.blow, guard.body.hardness)
    examples:
      block_breaks_shield:
        given: ["let hero = new(shield_bearer, hp=30)", hero.raise_a_shield()]
        do: deal_damage(hero, 15, slashing, [attack])
        expect: {hero.hp: 20, hero.shield.body.hp: 10, hero.ac: 20, hero.remaining(reaction): 0}
      blocking_before_resistance:
        options: {shield_block_comes_first: true}
        given: ["let hero = new(shield_bearer, hp=30, resistances=[defence(amount=4)])", hero.raise_a_shield()]
        do: deal_damage(hero, 12, slashing, [attack])
        expect: {hero.hp: 27, hero.shield.body.hp: 13}
