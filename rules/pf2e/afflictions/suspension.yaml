procedures:
  suspend_afflictions:
    summary: The onset, interval and duration of an affliction stand still in a statue.
    topic: Afflictions
    text: An affliction that itself petrifies keeps running, so that its victim can still recover.
    assumed: A petrified creature does not age, so its afflictions do not advance either.
    phrase: the afflictions of {victim} stand still
    params: {victim: creature}
    do:
      - for: illness in instances(victim, afflicted)
        do:
          - if: not any(petrified in stage.conditions for stage in illness.affliction.stages)
            then:
              - if: illness.until != none
                then: [illness.time_owed = time_left(known(illness.until)), illness.until = none]
              - for: onset in [each for each in instances(victim, incubating) if each.label == illness.label]
                do: [onset.time_owed = time_left(known(onset.until)), onset.until = none]
              - for: stage in [each for each in instances(victim, at_stage) if each.label == illness.label]
                do: [stage.time_owed = time_left(known(stage.until)), stage.until = none]
    examples:
      a_poison_waits_in_a_statue:
        dice: {exposure: [8, 1], recovery: [9]}
        do:
          - expose_to_affliction(raider, fen_adder_venom)
          - raider.apply(petrified)
          - raider.end_turn()
          - pass_time(1 day)
          - raider.remove(petrified)
          - expect: {raider.hp: 29, "stage_of(raider, fen_adder_venom.label)": 1, raider.has(enfeebled): true}
          - raider.start_turn()
          - raider.end_turn()
        expect: {raider.has(afflicted): false}
      a_petrifying_affliction_runs_on:
        given: "let stone = affliction_stage(conditions={petrified: 1}, interval=1 minute)"
        dice: [15]
        do:
          - contract(raider, affliction(label='stone', traits=[curse], stages=[stone]), 1, 18, 1)
          - expect: {raider.has(petrified): true}
          - pass_time(1 minute)
        expect: {raider.has(petrified): false}

  resume_afflictions:
    summary: Once their victim is flesh again, afflictions go on from where they stopped.
    topic: Afflictions
    phrase: the afflictions of {victim} run on
    params: {victim: creature}
    do:
      - for: illness in [each for each in instances(victim, afflicted) if each.time_owed != none]
        do: [illness.until = time_up(known(illness.time_owed)), illness.time_owed = none]
      - for: onset in [each for each in instances(victim, incubating) if each.time_owed != none]
        do: [onset.until = time_up(known(onset.time_owed)), onset.time_owed = none]
      - for: stage in [each for each in instances(victim, at_stage) if each.time_owed != none]
        do:
          - let owed = max(1 round, known(stage.time_owed))
          - stage.until = if stage.counts_turns then end_of_next_turn(victim, owed // 1 round) else time_up(owed)
          - stage.time_owed = none
    examples:
      an_onset_and_a_duration_go_on_where_they_stopped:
        given:
          - let stages = [affliction_stage(interval=1 hour)]
          - let ague = affliction(label='ague', traits=[disease], onset=5 rounds, stages=stages)
          - contract(raider, copy(ague, maximum_duration=1 minute), 1, 18, 1)
        do:
          - pass_time(2 rounds)
          - raider.apply(petrified, until=after(1 day))
          - pass_time(1 day + 2 rounds)
          - expect: {"stage_of(raider, 'ague')": 0}
          - pass_time(10 rounds)
          - expect: {"stage_of(raider, 'ague')": 1}
          - pass_time(1 round)
        expect: {raider.has(afflicted): false}
      a_long_interval_goes_on_where_it_stopped:
        given: let stages = [affliction_stage(interval=1 hour)]
        dice: [10]
        do:
          - contract(raider, affliction(label='ague', traits=[disease], stages=stages), 1, 18, 1)
          - pass_time(20 minutes)
          - raider.apply(petrified, until=after(1 day))
          - pass_time(1 day + 39 minutes)
          - expect: {raider.has(afflicted): true}
          - pass_time(1 minute)
        expect: {raider.has(afflicted): false}
