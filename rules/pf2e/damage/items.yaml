records:
  durability:
    summary: How much punishment an item can take.
    topic: Hit Points and dying
    fields:
      hardness: {summary: What it takes off each blow., type: int}
      max_hp: {summary: Its Hit Points when whole., type: int}
      hp: {summary: Its Hit Points now., type: int, default: self.max_hp}
      broken_threshold: {summary: The Hit Points at which it breaks., type: int, default: self.max_hp // 2}

formulas:
  damaged:
    summary: An item loses as Hit Points whatever gets past its Hardness.
    topic: Hit Points and dying
    text: An unattended item must normally be attacked directly, and a carried one cannot normally be attacked.
    phrase: "{body} after {amount} damage"
    params: {body: durability, amount: int}
    value: copy(body, hp=max(0, body.hp - max(0, amount - body.hardness)))
    examples:
      item_thresholds:
        do:
          - let body = damaged(steel_shield.body, 5)
          - expect: {body.hp: 20}
          - body = damaged(body, 14)
          - expect: {body.hp: 11, is_broken(body): false}
          - body = damaged(body, 6)
          - expect: {body.hp: 10, is_broken(body): true, is_destroyed(body): false}
          - body = damaged(body, 15)
        expect: {body.hp: 0, is_destroyed(body): true}

  is_broken:
    name: Broken
    summary: An item at or under its Broken Threshold cannot be used normally and gives no bonuses.
    topic: Hit Points and dying
    text: Broken armor keeps its item bonus, but brings a [penalty](tables.broken_armor_penalty).
    phrase: "{body} is broken"
    params: {body: durability}
    value: body.hp <= body.broken_threshold

  is_destroyed:
    summary: An item with no Hit Points left is destroyed.
    topic: Hit Points and dying
    phrase: "{body} is destroyed"
    params: {body: durability}
    value: body.hp == 0

  broken:
    name: Breaking an item
    summary: An effect that breaks an item outright brings it down to its Broken Threshold.
    topic: Hit Points and dying
    phrase: "{body} once broken"
    params: {body: durability}
    value: copy(body, hp=min(body.hp, body.broken_threshold))
