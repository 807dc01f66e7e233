add:
  records.creature.fields:
    has_acted:
      summary: Whether it has done anything yet on this turn of its own.
      type: bool
      default: false
      reset: [turn_end, encounter_start]

conditions:
  delaying:
    summary: You have put off the rest of your turn, and have no reactions until you take it.
    topic: Actions and turns
    fields: {actions_saved: int, extra_saved: int}
    implies: [unable_to_react]
    grants: [rejoin]
    ends_on: [turn_start, encounter_end]

  resumed_turn:
    summary: You are finishing a turn that you put off, so what happened as you Delayed does not happen again.
    topic: Actions and turns
    fields: {actions_saved: int, extra_saved: int}
    ends_on: [turn_end, encounter_end]

actions:
  delay:
    summary: As your turn begins, put it off until after someone else's.
    topic: Basic actions
    text: >-
      Persistent damage, afflictions and the like strike at once, and effects due to end with this turn end now.
      Frightened does not fade until the resumed turn is over. If your place comes round again first, the turn is lost.
    requires:
      own_turn: in_encounter() and current_turn() == actor
      turn_just_begun: not actor.has_acted and not actor.has(resumed_turn)
    do:
      - actor.apply(delaying, actions_saved=actor.remaining(action), extra_saved=actor.remaining(extra_action))
      - actor.end_turn()

  rejoin:
    summary: Take your Delayed turn as another ends, and keep that place in the order from then on.
    topic: Basic actions
    needs_grant: true
    trigger:
      event: turn_end
      about: others
      phase: over
      when: actor not in event.reactors and not event.creature.has(delaying)
    do:
      - for: wait in instances(actor, delaying)
        do: actor.apply(resumed_turn, actions_saved=wait.actions_saved, extra_saved=wait.extra_saved)
      - actor.remove(delaying)
      - actor.initiative = event.creature.initiative
      - place_after(actor, event.creature)
