conditions:
  sneaking:
    summary: You are part-way through a Sneak past a viewer, and only cover that you keep all the way counts.
    topic: Stealth
    fields: {viewer: creature, began: detection, cover_kept: cover}
    instances: viewer
    triggers:
      each_square:
        event: moved
        do: cover_kept = min(cover_kept, cover_in_place(self, viewer, cover=event.cause.cover))

procedures:
  start_sneaking:
    summary: You can Sneak past only those who do not observe you, and Taking Cover is no help on the move.
    topic: Stealth
    phrase: "{sneaker} starts to sneak past {viewers}"
    params: {sneaker: creature, viewers: list of creature}
    do:
      - sneaker.last_known_position = last_placed(sneaker, viewers)
      - for: viewer in [each for each in viewers if is_hidden_from(sneaker, each)]
        do: >-
          sneaker.apply(sneaking, viewer=viewer, began=detection_of(sneaker, viewer),
          cover_kept=cover_in_place(sneaker, viewer))
      - sneaker.remove(taking_cover)

  sneak_past:
    summary: Success leaves you undetected, failure hidden, and critical failure or open ground observed.
    topic: Stealth
    text: A viewer with no precise sense for you can never do better than hidden.
    phrase: "{sneaker} tries to sneak past {viewer}"
    params: {sneaker: creature, viewer: creature, result: degree, began: {type: detection, default: hidden}}
    do:
      - cases:
          - {id: in_the_open, when: "not can_stay_unseen(sneaker, viewer)", then: "find(sneaker, viewer, observed)"}
          - {id: success, when: result >= success, then: "slip_from(sneaker, viewer, min(began, undetected))"}
          - {id: failure, when: result == failure, then: "slip_from(sneaker, viewer, hidden)"}
          - else: find(sneaker, viewer, observed)

formulas:
  last_placed:
    summary: Those who lose track of a creature remember where one of them last placed it.
    topic: Stealth
    phrase: where {viewers} last placed {sneaker}
    params: {sneaker: creature, viewers: list of creature}
    value: >-
      if any(detection_of(sneaker, viewer) >= hidden for viewer in viewers) then sneaker.position
      else sneaker.last_known_position

