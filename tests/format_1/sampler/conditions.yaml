records:
  venom:
    fields:
      stages: list of stage
  stage:
    fields:
      interval: duration
      effect: {type: steps, params: {victim: creature}, default: []}

catalog:
  venom:
    nettle:
      stages:
        - interval: 1 minute
          effect: hurt(victim, 1)
        - interval: 1 hour
          effect:
            - hurt(victim, 2)
            - victim.apply(slow)

conditions:
  slow: {valued: true}
  weak: {valued: true, reapply: add}
  heavy: {implies: {slow: 2}}
  free: {overrides: slow, ends_on: hurting}
  warded: {fields: {against: set of condition}, overrides: against}
  held:
    fields: {source: creature}
    instances: source
    forbids: move
    on_loss: self.log += [if expired then 1 else 0]
  pinned:
    forbids_when: current_action != walk
  brittle:
    triggers:
      double: {event: hurting, phase: double, do: event.amount = event.amount * 2}
  padded:
    triggers:
      soften: {event: hurting, do: event.amount -= 1}
      unbowed: {event: condition_applying, when: event.condition == weak, do: cancel}
  napping:
    triggers:
      skip: {event: turn_due, do: cancel}
  dawdling:
    triggers:
      go_on:
        event: turn_due
        do: {if: round_number() > 1, then: resume_turn(self)}
  rage:
    valued: true
    on_gain: self.apply(rage, 3)
    on_change: self.log += [previous, value]
  burning:
    valued: true
    fields: {kind: damage_type}
    instances: kind
    on_loss: self.log += [value]
  relapse:
    on_loss: {if: expired, then: self.apply(relapse)}
  attentive:
    triggers:
      gain: {event: condition_gained, when: event.condition == relapse, do: "self.log += [1]"}
      loss: {event: condition_lost, when: event.condition == relapse, do: "self.log += [-1]"}
  poisoned:
    fields: {venom: venom, stage: int}
    on_gain:
      - venom.stages[stage].effect(self)
    on_loss:
      - if: expired and stage < count(venom.stages)
        then:
          - self.apply(poisoned, venom=venom, stage=stage + 1, until=after(venom.stages[stage + 1].interval))

examples:
  a_field_can_say_what_is_overridden:
    do:
      - let subject = creature()
      - let ward = known(subject.apply(warded, against=[slow, warded]))
      - subject.apply(heavy)
      - expect: {conditions_of(subject): [heavy, warded]}
      - ward.against = [heavy]
      - expect: {conditions_of(subject): [warded]}
      - ward.against = []
    expect: {subject.value(slow): 2}
  each_application_keeps_its_duration:
    do:
      - hero.apply(slow, 2, until=end_of_next_turn(hero))
      - hero.apply(slow, 1, until=end_of_next_turn(hero, 2))
      - hero.start_turn()
      - expect: {hero.value(slow): 2}
      - hero.end_turn()
      - expect: {hero.value(slow): 1}
      - hero.end_turn()
    expect: {hero.has(slow): false}
  next_turn_is_not_this_one:
    do:
      - hero.walk()
      - hero.apply(slow, until=end_of_next_turn(hero))
      - hero.end_turn()
    expect: {hero.has(slow): true}
  adding_implying_and_overriding:
    do:
      - hero.apply(weak, 2)
      - hero.apply(weak, 3, until=after(1 round))
      - hero.reduce(weak, 1)
      - hero.apply(heavy)
      - hero.remove(slow)
      - expect: {hero.value(weak): 4, hero.value(slow): 2}
      - hero.apply(free)
      - expect: {hero.has(slow): false}
      - hurt(hero, 1)
    expect: {hero.value(slow): 2}
  instances_and_links:
    do:
      - let hold = hero.apply(held, source=rival)
      - hero.apply(held, source=hero, until=after(1 minute))
      - rival.apply(pinned, linked_to=hold)
      - refused: hero.walk()
        because: held
      - refused: rival.topple(hero)
        because: pinned
      - hero.remove(held, source=rival)
      - expect: {rival.has(pinned): false, 'hero.has(held, source=hero)': true}
      - pass_time(1 minute)
    expect: {hero.log: [0, 1], 'count(instances(hero, held))': 0}
  phases_order_amendments:
    given: [hero.apply(brittle), hero.apply(padded), hero.apply(weak)]
    do: hurt(hero, 3)
    expect: {hero.hp: 5, hero.has(weak): false}
  catalog_entries_carry_steps:
    do:
      - hero.apply(poisoned, venom=nettle, stage=1, until=after(1 minute))
      - pass_time(1 hour)
      - expect: {hero.hp: 7, hero.has(slow): true, hero.has(poisoned): true}
      - pass_time(1 minute)
    expect: {hero.has(poisoned): false, now(): 61 minutes}
  a_duration_can_be_changed:
    do:
      - let drag = hero.apply(slow, until=after(1 round))
      - drag.until = after(3 rounds)
      - pass_time(2 rounds)
    expect: {time_left(drag.until): 1 round, hero.has(slow): true}
  a_named_application_stays_apart:
    do:
      - hero.apply(slow, 1)
      - let worse = hero.apply(slow, 3)
      - hero.apply(slow, 2)
      - end(worse)
    expect: {hero.value(slow): 2}
  a_change_made_by_a_hook_is_heard_once:
    do: hero.apply(rage)
    expect: {hero.log: [0, 3]}
  a_loss_is_heard_before_what_its_hook_applies:
    do: [hero.apply(attentive), "hero.apply(relapse, until=after(1 round))", pass_time(1 round)]
    expect: {hero.log: [1, -1, 1]}
  a_lost_instance_knows_the_value_that_it_had:
    do: ["hero.apply(burning, 2, kind=burn)", "hero.reduce(burning, 2)"]
    expect: {hero.log: [2]}
  turns_and_passing_time_count_together:
    do: ["hero.apply(slow, until=start_of_next_turn(hero, 2))", hero.start_turn(), hero.end_turn(), pass_time(1 round)]
    expect: {hero.has(slow): false}
  a_resumed_turn_is_not_a_new_one:
    do:
      - start_encounter([hero, rival])
      - hero.walk()
      - hero.apply(dawdling)
      - next_turn()
      - next_turn()
    expect: {current_turn(): hero, hero.remaining(minor): 0}
  rules_change_the_order:
    do:
      - start_encounter([hero, rival, scout])
      - rival.apply(napping)
      - next_turn()
      - expect: {current_turn(): scout}
      - place_before(hero, scout)
      - next_turn()
    expect: {turn_order(): [rival, hero, scout], current_turn(): hero, round_number(): 2}
