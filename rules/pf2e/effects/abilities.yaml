add:
  records.creature.fields:
    potions: {summary: The potions and elixirs that it has to hand., type: list of effect, default: []}

formulas:
  likely_targets:
    summary: Helpful effects are meant for your own side and others for your foes, while an area is aimed instead.
    topic: Effects
    phrase: the likely targets of {effect} from {user}
    params: {user: creature, effect: effect}
    returns: list of optional creature
    cases:
      - {when: effect.template != none, then: "[none]"}
      - {when: effect.helpful, then: "[other for other in creatures() if other.side == user.side]"}
      - else: foes_of(user)

  likely_aims:
    summary: Only an effect with an area needs aiming.
    topic: Effects
    phrase: the likely ways for {user} to aim {effect}
    params: {user: creature, effect: effect}
    returns: list of optional aim
    cases:
      - {when: effect.template != none, then: "aims_for(user, effect.template, effect.range)"}
      - else: "[none]"

procedures:
  unleash:
    summary: An effect reaches its target, or everyone caught in its area.
    topic: Effects
    phrase: "{user} unleashes {effect}"
    params: {user: creature, effect: effect, subject: optional creature, aim: optional aim}
    do:
      - let shape = effect.template
      - id: reach
        if: shape != none and aim != none
        then:
          - >-
            let caught = [each for each in caught_in(user, shape, aim) if effect.restricted_to != willing_creature
            or each == user or (ask accepts_effect(each, user, effect.label))]
          - >-
            resolve_effect(effect, caught, user, area_origin=origin_of(user, shape, aim),
            area_height=origin_height(user, shape, aim))
        else: resolve_effect(effect, [known(subject)], user)
    examples:
      an_area_passes_over_the_wrong_kind_of_creature:
        given:
          - let howl = copy(dread_roar, template=area(shape=burst, feet=10), area=true, immunity=none)
          - let everyone = aim(caught=[adventurer, raider, barrow_shade])
        do:
          - unleash(hedge_mage, copy(howl, restricted_to=undead_creature), none, everyone)
          - expect: {"[each for each in creatures() if each.has(frightened)]": [barrow_shade]}
          - unleash(hedge_mage, copy(howl, restricted_to=willing_creature), none, everyone)
        expect: {adventurer.has(frightened): true, raider.has(frightened): false}

actions:
  aimed_effect:
    template: true
    cost: {action: effect.actions}
    requires:
      own_turn: effect.actions > 0 or is_own_turn(actor)
      valid_target: >-
        if effect.template != none then target == none
        else target != none and (target == actor or can_be_targeted(target, actor))
      in_range: target == none or target == actor or distance_between(actor, target) <= effect.range
      valid_aim: effect.template == none or (aim != none and is_valid_aim(actor, effect.template, aim, effect.range))
    stages:
      targeting:
        must: effect.area or target == none or target == actor or manages_to_target(actor, target)
    do: unleash(actor, effect, target, aim)

  use_ability:
    name: Use an Ability
    summary: Turn one of your special abilities on a creature or an area.
    topic: Effects
    like: aimed_effect
    params:
      effect: {type: effect, choices: actor.abilities}
      target: {type: optional creature, suggestions: "likely_targets(actor, effect)"}
      aim: {type: optional aim, suggestions: "likely_aims(actor, effect)"}
    facts: {traits: effect.traits}
    examples:
      an_ability_needs_a_target_that_it_can_find:
        given:
          - let dragon = new(hedge_mage, abilities=[ember_dart, cinder_burst])
          - dragon.apply(blinded)
        dice: [10]
        do:
          - {refused: "dragon.use_ability(ember_dart, raider, distance=35)", because: in_range}
          - {refused: dragon.use_ability(cinder_burst), because: valid_aim}
        expect: {"dragon.use_ability(ember_dart, raider).stopped_at": targeting, raider.hp: 30}
      a_free_ability_waits_for_your_turn:
        given:
          - let snarl = copy(dread_roar, actions=0)
          - let mage = new(hedge_mage, abilities=[snarl], spells=[copy(spark, actions=0)])
          - start_encounter([raider, mage])
        do:
          - {refused: "mage.use_ability(snarl, raider)", because: own_turn}
          - {refused: "mage.cast_a_spell(mage.spells[1], raider)", because: own_turn}
          - next_turn()
          - mage.use_ability(snarl, raider)
        expect: {raider.value(frightened): 2, mage.remaining(action): 3}
      an_ability_reaches_the_end_of_its_range:
        expect: {"can(hedge_mage.use_ability(ember_dart, raider, distance=30))": true}

  drink:
    name: Drink
    summary: Swallow a potion that you have to hand.
    topic: Effects
    cost: {action: 1}
    traits: [manipulate]
    params:
      potion: {type: effect, choices: actor.potions}
    do:
      - let carried = actor.potions
      - let drunk = first(place for place in numbers(1, count(carried)) if carried[place] == potion)
      - actor.potions = [carried[place] for place in numbers(1, count(carried)) if place != drunk]
      - resolve_effect(potion, [actor])
    examples:
      a_potion_is_used_up:
        given: let hero = new(adventurer, hp=10, potions=[mending_draught, mending_draught])
        dice: [6]
        do: hero.drink(mending_draught)
        expect: {hero.hp: 16, count(hero.potions): 1}
