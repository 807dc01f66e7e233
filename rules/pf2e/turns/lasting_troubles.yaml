formulas:
  lasting_troubles:
    summary: Delaying is no way to wait out a harmful condition.
    topic: Actions and turns
    assumed: The GM keeps these in force until the Delayed turn is over.
    phrase: the conditions that Delay cannot end
    returns: list of condition
    value: >-
      [blinded, clumsy, confused, controlled, dazzled, deafened, doomed, drained, encumbered, enfeebled, fascinated,
      fatigued, flat_footed, flat_footed_to, fleeing, frightened, grabbed, held, immobilized, loose_grip, outlined,
      paralyzed, persistent_damage, prone, regeneration_stopped, restrained, sickened, slowed, stupefied,
      unable_to_react, wrong_footed]

  is_harmful_to:
    summary: An effect is harmful if it comes from a foe, or brings a penalty or a harmful condition.
    topic: Actions and turns
    phrase: "{effect} from {user} is harmful to {bearer}"
    params: {bearer: creature, effect: effect, user: optional creature}
    value: >-
      not effect.helpful and ((user != none and user.side != bearer.side)
      or any(each.amount < 0 for each in effect.modifiers)
      or any(each in lasting_troubles() for each in effect.conditions))

procedures:
  put_off_turn:
    summary: A Delayed turn ends for now, but no harmful condition, effect or penalty runs out with it.
    topic: Actions and turns
    phrase: "{waiter} puts off the rest of the turn"
    params: {waiter: creature}
    do:
      - let conditions = [each for trouble in lasting_troubles() for each in instances(waiter, trouble)]
      - >-
        let effects = [each for each in instances(waiter, under_effect)
        if is_harmful_to(waiter, each.effect, each.user)]
      - let penalties = [each for each in instances(waiter, modified) if each.amount < 0]
      - let condition_ends = [each.until for each in conditions]
      - let effect_ends = [each.until for each in effects]
      - let penalty_ends = [each.until for each in penalties]
      - id: stop_the_clocks
        do:
          - {for: each in conditions, do: each.until = none}
          - {for: each in effects, do: each.until = none}
          - {for: each in penalties, do: each.until = none}
      - waiter.end_turn()
      - id: start_them_again
        do:
          - for: place in numbers(1, count(conditions))
            do: ["let each = conditions[place]", "each.until = condition_ends[place]"]
          - for: place in numbers(1, count(effects))
            do: ["let each = effects[place]", "each.until = effect_ends[place]"]
          - for: place in numbers(1, count(penalties))
            do: ["let each = penalties[place]", "each.until = penalty_ends[place]"]
    examples:
      a_curse_waits_for_the_delayed_turn:
        given:
          - let jinx = effect(label='jinx', target_turns=1, modifiers=[effect_modifier(amount=-1, affects=[will])])
          - let boon = effect(label='boon', target_turns=1, modifiers=[effect_modifier(amount=1, affects=[reflex])])
          - resolve_effect(jinx, [raider])
          - resolve_effect(boon, [raider])
          - grant_modifier(raider, -2, circumstance, [fortitude], ends=end_of_next_turn(raider))
          - start_encounter([raider, adventurer])
        do:
          - raider.delay()
          - next_turn()
          - next_turn()
          - expect: {current_turn(): raider, "[raider.will, raider.reflex, raider.fortitude]": [5 - 1, 6, 8 - 2]}
          - next_turn()
        expect: {"[raider.will, raider.fortitude]": [5, 8]}
      a_botched_feint_is_not_waited_out:
        answers: {rejoin: false}
        given:
          - raider.apply(flat_footed_to, until=end_of_next_turn(raider), foe=adventurer)
          - start_encounter([raider, adventurer])
        do:
          - raider.delay()
          - next_turn()
          - expect: {raider.ac(actor=adventurer): 14}
          - next_turn()
        expect: {raider.ac(actor=adventurer): 16}
      delay_does_not_bring_regeneration_back:
        given: ["start_encounter([adventurer, marsh_brute])", "deal_damage(marsh_brute, 4, acid)", next_turn()]
        do:
          - marsh_brute.delay()
          - next_turn()
          - next_turn()
          - expect: {current_turn(): marsh_brute, is_regenerating(marsh_brute): false}
          - next_turn()
        expect: {is_regenerating(marsh_brute): true, marsh_brute.hp: 96}
