enums:
  action_time:
    summary: The kinds of action that a spell, ability or item can take.
    topic: Turns
    members: [free, immediate, swift, move, standard, full_round]
  recollection:
    summary: How a knowledge check turns out.
    topic: Turns
    members: [forgotten, recalled]

tables:
  time_traits:
    summary: The traits that go with each kind of action.
    topic: Turns
    key: action_time
    value: set of trait
    rows: {free: [free], immediate: [immediate], full_round: [full_round]}
    default: []

add:
  enums.trait.members:
    free: It takes no time to speak of.
  records.creature.fields:
    free_actions_taken:
      summary: The free actions that it has used this turn.
      type: set of action
      default: []
      reset: turn_start
    subjects_recalled: {summary: What it has already tried to recall., type: set of text, default: []}
  resources.standard_action:
    examples:
      turn_allotment:
        do:
          - for: part in [standard_action, move_action, swift_action, immediate_action]
            do:
              - expect: {recruit.remaining(part): 1}
              - spend(recruit, part, 1)
        expect: {can_afford(recruit.move()): false, can_afford(recruit.speak()): true}
      standard_action:
        dice: [20]
        do:
          - hedge_mage.cast_spell(dread_word, bandit)
          - refused: hedge_mage.cast_spell(dread_word, bandit)
            because: standard_action
        expect: {hedge_mage.remaining(move_action): 1}
  resources.move_action.examples:
    move_action:
      do: recruit.move()
      expect: {recruit.remaining(move_action): 0, recruit.remaining(standard_action): 1}
    standard_for_move:
      do:
        - recruit.move()
        - recruit.move()
        - refused: recruit.attack(bandit)
          because: standard_action
      expect: {recruit.remaining(standard_action): 0}
  resources.swift_action.examples:
    swift_action:
      given:
        - let quick = copy(dread_word, time=swift)
        - let mage = new(hedge_mage, spells=[quick], threatened_by=[bandit])
      answers: {attack_of_opportunity: []}
      dice: [20]
      do:
        - mage.cast_spell(quick, bandit)
        - refused: mage.cast_spell(quick, bandit)
          because: swift_action
      expect: {mage.remaining(standard_action): 1}

patch:
  resources.standard_action.text: >-
    A full-round action costs this, your [move action](resources.move_action) and your
    [swift action](resources.swift_action), so it cannot follow any of them. It takes effect on your own turn.

formulas:
  traits_for:
    summary: Quick actions never provoke, whatever they are used for.
    topic: Turns
    params: {time: action_time, careless: bool}
    phrase: the traits that come with {time}
    returns: set of trait
    cases:
      - when: careless and time > swift
        then: time_traits[time] + [provokes]
      - else: time_traits[time]
  share_of_turn:
    summary: An action uses its own part of the turn, and a full-round action uses every part.
    topic: Turns
    params: {time: action_time, part: action_time}
    phrase: the {part} share of {time}
    value: if time == part or (time == full_round and part != immediate) then 1 else 0

questions:
  free_action_fits:
    summary: Is there time for this free action?
    topic: Turns
    params: {creature: creature, attempt: action}
    phrase: whether {creature} has time for {attempt}
    type: bool
    default: true

features:
  free_actions:
    summary: On your turn you may take each free action once, for as many as the Definition Master allows.
    topic: Turns
    everyone: true
    forbids_when: >-
      free in traits and (not is_own_turn(self) or any(taken == current_action for taken in self.free_actions_taken))
    triggers:
      note_it:
        event: action_announced
        when: free in event.traits
        do:
          - self.free_actions_taken += [event.action]
          - if: not ask free_action_fits(self, event.action)
            then: cancel
    examples:
      free_action:
        given: recruit.pocketed_items = [spark_wand]
        answers: {free_action_fits: [true, false]}
        do: [recruit.speak(), recruit.grab_item(spark_wand)]
        expect: {count(recruit.items): 0, recruit.remaining(swift_action): 1}
      repeated_free_action:
        given: recruit.pocketed_items = [spark_wand]
        do:
          - recruit.speak()
          - recruit.grab_item(spark_wand)
          - refused: recruit.speak()
            because: free_actions
        expect: {count(recruit.items): 1}

actions:
  timed_action:
    template: true
    cost:
      standard_action: share_of_turn(time, standard)
      move_action: share_of_turn(time, move)
      swift_action: share_of_turn(time, swift)
      immediate_action: share_of_turn(time, immediate)
  speak:
    summary: Say as much as fits into a round.
    topic: Turns
    traits: [free]
    examples:
      speaking:
        do:
          - start_encounter([recruit, bandit])
          - refused: bandit.speak()
            because: free_actions
          - let words = recruit.speak()
        expect: {words.completed: true, recruit.remaining(move_action): 1}
  recall_knowledge:
    name: Knowledge check
    summary: Try once to recall something about a subject, at any time and for no action at all.
    topic: Turns
    text: Telling anyone else still takes [speech](actions.speak).
    params: {subject: text, dc: int}
    requires:
      first_try: subject not in actor.subjects_recalled
    check: if passes_check(actor.knowledge, dc) then recollection.recalled else forgotten
    do: actor.subjects_recalled += [subject]
    examples:
      knowledge_check:
        dice: [15, 14]
        do:
          - start_encounter([bandit, recruit])
          - let toads = recruit.recall_knowledge("toads", 15)
          - let ghosts = recruit.recall_knowledge("ghosts", 15)
          - refused: recruit.recall_knowledge("ghosts", 15)
            because: first_try
        expect: {toads.outcome: recalled, ghosts.outcome: forgotten, recruit.remaining(immediate_action): 1}
