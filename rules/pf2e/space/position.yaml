enums:
  cover:
    summary: How much stands between a creature and what threatens it.
    topic: Positioning
    members: [no_cover, lesser, standard, greater]

facts:
  cover:
    summary: The target's cover, as the GM states it.
    topic: Positioning
    type: optional cover
  flanking:
    summary: Whether the attacker flanks the target, as the GM states it.
    topic: Positioning
    type: optional bool

tables:
  cover_bonus:
    summary: What each grade of cover is worth.
    topic: Positioning
    key: cover
    value: int
    rows: {no_cover: 0, lesser: 1, standard: 2, greater: 4}

formulas:
  cover_against:
    summary: Cover is judged separately for each attacker.
    topic: Positioning
    phrase: the cover of {defender} against {attacker}
    params: {defender: creature, attacker: creature}
    context: [cover]
    value: cover otherwise no_cover

  is_flanking:
    summary: Whether an attacker and an ally have a foe between them.
    topic: Positioning
    phrase: "{attacker} flanks {defender}"
    params: {attacker: creature, defender: creature}
    context: [flanking]
    value: flanking otherwise false

features:
  flanking:
    summary: You are flat-footed to the melee attacks of creatures that flank you.
    topic: Positioning
    everyone: true
    modifiers:
      flanked:
        to: ac
        type: circumstance
        amount: flat_footed_penalty()
        when: weapon.range == 0 and is_flanking(actor, self)
    examples:
      flanking_helps_only_in_melee:
        expect:
          raider.ac(actor=adventurer, weapon=mace, flanking=true): 14
          raider.ac(actor=adventurer, weapon=sling, flanking=true): 16

  taking_shelter:
    name: Cover
    summary: Cover makes you harder to hit.
    topic: Positioning
    everyone: true
    modifiers:
      ac: {to: ac, type: circumstance, amount: "cover_bonus[cover_against(self, actor)]"}
