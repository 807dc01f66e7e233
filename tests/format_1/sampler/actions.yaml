resources:
  major: {max: 1, refresh: turn_start}
  minor: {max: 1, refresh: turn_start, paid_with: [minor, {id: major, when: loud not in traits}]}
  answer: {max: 1, refresh: turn_start}
  luck_point: {max: 3, start: 0}

events:
  hurting:
    params: {victim: creature, amount: int}
    phases: [double, main]
    amendable: amount
    cancellable: true
  leaving: {params: {mover: creature}, cancellable: true}

questions:
  how_far:
    summary: How far?
    params: {mover: creature}
    asks: mover
    type: int
    choices: [1, 2, 3]
    default: 1

procedures:
  hurt:
    params: {victim: creature, amount: int}
    do:
      - let blow = emit hurting(victim, amount)
      - if: not blow.cancelled
        then: victim.hp -= blow.amount

features:
  watchful: {grants: pounce}
  counting:
    everyone: true
    triggers:
      count: {event: action_finished, when: attack in event.traits, do: self.swings += 1}

actions:
  swing:
    cost: {major: 1}
    traits: attack
    params:
      target: creature
      weapon: {type: weapon, default: actor.weapon, choices: '[actor.weapon, pike]'}
    facts: {traits: traits + weapon.traits}
    requires: {someone_else: target != actor}
    check: if roll(1d6) + actor.attack >= target.guard then grade.high else low
    outcomes:
      high: hurt(target, roll(weapon.damage))
      middle: {same_as: high}
  walk:
    cost: {minor: 1}
    traits: move
    stages:
      leave:
        must: not (emit leaving(actor)).cancelled
    do:
      - actor.log += [ask how_far(actor)]
  ready:
    cost: {major: 1}
    params: {plan: plan}
    do: actor.readied = plan
  pounce:
    cost: {answer: 1}
    needs_grant: true
    params: {target: creature}
    triggers:
      leaves: {event: leaving, about: others, asks: actor, with: {target: event.mover}}
      shouts: {event: action_announced, about: others, when: loud in event.traits, with: {target: event.actor}}
    requires: {can_swing: can(actor.swing(target))}
    do:
      - if: actor.swing(target).outcome == high
        then: cancel

maneuvers:
  wrestle:
    template: true
    cost: {major: 1}
    let: {edge: 0}
    contest: {actor: roll(1d6) + edge, target: roll(1d6), ties: lose}
  topple:
    like: wrestle
    let: {edge: 2}
    outcomes:
      win: hurt(target, margin)

examples:
  a_cost_trades_down:
    answers: {how_far: [3, 2]}
    do:
      - hero.walk()
      - refused: hero.walk(traits=[loud])
        because: minor
      - hero.walk()
      - refused: hero.walk()
    expect: {hero.log: [3, 2], hero.remaining(major): 0}
  a_reaction_stops_a_stage:
    given: [scout.vigor]
    dice: [4, 3]
    do: let trip = hero.walk()
    expect: {trip.stopped_at: leave, hero.hp: 7, scout.remaining(major): 1, scout.remaining(answer): 0}
  a_reaction_can_be_declined:
    answers: {pounce: no}
    do: hero.walk()
    expect: {hero.log: [1], scout.remaining(answer): 1}
  a_disrupted_action_is_still_paid_for:
    dice: [6, 1]
    do: let blow = hero.swing(scout, pike)
    expect: {blow.outcome: none, blow.completed: false, hero.remaining(major): 0, hero.swings: 1}
  a_counter_resets:
    dice: [1]
    do:
      - hero.swing(rival)
      - expect: {hero.attack: -1}
      - hero.end_turn()
    expect: {hero.attack: 1}
  a_stored_action:
    dice: [6, 2]
    do:
      - hero.ready(hero.swing(rival))
      - expect: {'cost_of(hero.readied, major)': 1, can_afford(hero.readied): false}
      - perform(hero.readied)
    expect: {rival.hp: 13}
  a_template_takes_its_values_from_the_rule:
    dice: [3, 4]
    do: let bout = hero.topple(rival)
    expect: {bout.margin: 1, rival.hp: 14}
  resources_stop_at_their_maximum:
    do:
      - regain(hero, luck_point, 5)
      - spend(hero, luck_point, 1)
    expect: {hero.remaining(luck_point): 2}
