facts:
  needs_sight:
    summary: Whether this Perception check depends on seeing.
    topic: Senses
    type: bool
    default: false

add:
  records.creature.fields:
    other_precise_sense: {summary: Whether it has a precise sense besides sight., type: bool, default: false}

formulas:
  relies_on_sight:
    summary: Most creatures have no precise sense but sight.
    topic: Senses
    phrase: "{viewer} relies on sight"
    params: {viewer: creature}
    value: not viewer.other_precise_sense

  is_concealed_from:
    summary: Whether something obscures a creature from a viewer.
    topic: Senses
    phrase: "{subject} is concealed from {viewer}"
    params: {subject: creature, viewer: creature}
    value: subject.has(concealed)

  is_hidden_from:
    summary: Whether a viewer knows, at best, only where a creature is.
    topic: Senses
    phrase: "{subject} is hidden from {viewer}"
    params: {subject: creature, viewer: creature}
    value: subject.has(hidden) or (viewer.has(blinded) and relies_on_sight(viewer))

conditions:
  concealed:
    summary: You are hard to make out, so targeting you takes a flat check.
    topic: Senses
  hidden:
    summary: Others know only where you are, so targeting you takes a flat check.
    topic: Senses

  blinded:
    summary: You cannot see, and visual effects pass you by.
    topic: Senses
    modifiers:
      sightless: {to: perception, type: status, amount: -4, when: relies_on_sight(self)}
    triggers:
      nothing_to_see:
        event: check_rolled
        phase: adjust
        when: event.statistic == perception and event.cause.needs_sight
        do: event.outcome = critical_failure
    examples:
      condition_blinded:
        given: raider.apply(blinded)
        dice: [19, 10]
        expect:
          raider.perception: 2
          raider.ac(actor=adventurer): 14
          check(raider, perception, 10, needs_sight=true): critical_failure
          raider.strike(adventurer).stopped_at: targeting
          is_immune_to(raider, [visual]): true

features:
  unseen_attackers:
    summary: You are flat-footed to anyone hidden from you.
    topic: Senses
    everyone: true
    modifiers:
      caught_unawares: {to: ac, type: circumstance, amount: flat_footed_penalty(), when: "is_hidden_from(actor, self)"}
