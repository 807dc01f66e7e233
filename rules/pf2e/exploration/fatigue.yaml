conditions:
  fatigued:
    summary: You are too tired to defend yourself well or to do more on a journey than keep walking.
    topic: Conditions
    ends_on: rested
    modifiers:
      weary: {to: [ac, saves], type: status, amount: -1}
    on_gain: emit activity_changed(self)
    examples:
      condition_fatigued:
        do:
          - raider.scout()
          - raider.apply(fatigued)
          - expect: {raider.ac: 15, raider.will: 4, raider.attack: 9, raider.has(scouting): false}
          - {refused: raider.search(), because: not_fatigued}
          - rest([raider], 6 hours)
          - expect: {raider.has(fatigued): true}
          - rest([raider])
        expect: {raider.has(fatigued): false}

  awake:
    summary: You have been up since your last sleep, and will tire if that goes on too long.
    topic: Exploration
    text: The count starts when a creature wakes from a rest or first sets out on a journey.
    on_loss:
      - if: expired
        then: self.apply(short_of_sleep)

  short_of_sleep:
    summary: You are fatigued until you get enough unbroken sleep.
    topic: Exploration
    implies: [fatigued]

formulas:
  waking_limit:
    summary: How long anyone can stay up without tiring.
    topic: Exploration
    phrase: the longest waking day
    value: 16 hours

procedures:
  begin_waking_day:
    summary: Starts counting the time that a living creature goes without rest.
    topic: Exploration
    assumed: Undead and constructs need no sleep.
    phrase: "{creature} starts its waking day"
    params: {creature: creature}
    do:
      - if: is_living(creature) and not creature.has(awake)
        then: creature.apply(awake, until=after(waking_limit() + 1 round))
    examples:
      rest_healing_d:
        given: rest([adventurer])
        do:
          - pass_time(16 hours)
          - expect: {adventurer.has(fatigued): false}
          - pass_time(1 hour)
          - expect: {adventurer.has(fatigued): true}
          - rest([adventurer], 3 hours)
          - rest([adventurer], 3 hours)
          - expect: {adventurer.has(fatigued): true}
          - rest([adventurer], 6 hours)
        expect: {adventurer.has(fatigued): false}

examples:
  the_fatigued_can_only_walk:
    given: ["begin_sustaining(hedge_mage, binding_word)", hedge_mage.apply(fatigued)]
    do:
      - {refused: hedge_mage.scout(), because: not_fatigued}
      - {refused: hedge_mage.search(), because: not_fatigued}
      - {refused: hedge_mage.hustle(), because: not_fatigued}
      - {refused: hedge_mage.detect_magic(), because: not_fatigued}
      - {refused: hedge_mage.investigate(arcana), because: not_fatigued}
      - {refused: hedge_mage.repeat_a_spell(ember_dart), because: not_fatigued}
      - {refused: hedge_mage.sustain_on_the_move(binding_word), because: not_fatigued}
      - {refused: "hedge_mage.follow_the_expert(adventurer, stealth)", because: not_fatigued}
      - {refused: hedge_mage.defend(), because: not_fatigued}
      - {refused: "adventurer.hustle([hedge_mage])", because: all_fresh}
    expect: {"travel([hedge_mage], 1)": 250}
