damage_types:
  shadow: {summary: The chill of a place without light., groups: energy}

conditions:
  gloomy:
    summary: Darkness clings to you and spoils your aim.
    modifiers:
      dim_eyes: {to: attack_rolls, type: status, amount: -1}

features:
  shadow_touched: {summary: A feat that turns your pain into darkness., grants: shadow_lash}

actions:
  shadow_lash:
    like: response
    summary: Your shadow strikes back at whoever hurt you.
    cost: {reaction: 1}
    needs_grant: true
    params: {target: creature}
    trigger:
      event: damage_taken
      asks: decision_maker(actor)
      when: event.blow.source != none and can_be_targeted(event.blow.source, actor)
      with: {target: event.blow.source}
    do:
      - deal_damage(target, roll(1d6), shadow, source=actor)
      - target.apply(gloomy, until=end_of_next_turn(target))
    examples:
      a_hit_is_answered:
        given:
          - adventurer.features += [shadow_touched]
          - raider.resistances = [defence(types=energy, amount=1)]
        dice: {attack: [10], damage: [1], lash: [4]}
        do: raider.strike(adventurer)
        expect:
          raider.hp: 30 - (4 - 1)
          raider.attack(earlier_attacks=0): 9 - 1
          adventurer.remaining(reaction): 0
