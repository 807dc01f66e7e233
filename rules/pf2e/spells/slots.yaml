add:
  records.creature.fields:
    spell_slots: {summary: Its daily spell slots of each level., type: map of int to int, default: {}}
    slots_spent: {summary: The slots of each level that it has used today., type: map of int to int, default: {}}
    innate_spells_spent: {summary: The innate spells that it has cast today., type: set of text, default: []}
    focus_pool: {summary: The most Focus Points that it can have., type: int, default: 0}

resources:
  focus_point:
    summary: What you spend to cast a focus spell.
    topic: Spells
    max: self.focus_pool

formulas:
  slots_left:
    summary: The slots of one level that a caster has yet to use today.
    topic: Spells
    phrase: the level {level} slots that {caster} has left
    params: {caster: creature, level: int}
    value: caster.spell_slots.get(level, 0) - caster.slots_spent.get(level, 0)

  can_pay_for:
    summary: Cantrips are free, and other spells need a slot, a Focus Point or their one daily use.
    topic: Spells
    assumed: The Core Rulebook's chapter on spells, with each innate spell usable once a day.
    phrase: "{caster} can pay for {spell} at level {level}"
    params: {caster: creature, spell: effect, level: int}
    cases:
      - {when: cantrip in spell.traits, then: true}
      - {when: spell.source == focus_spells, then: caster.remaining(focus_point) > 0}
      - {when: spell.source == innate_spells, then: spell.label not in caster.innate_spells_spent}
      - else: slots_left(caster, level) > 0

  cheapest_level:
    summary: Unless told otherwise, a caster uses the lowest slot that will do.
    topic: Spells
    phrase: the lowest level at which {caster} can cast {spell}
    params: {caster: creature, spell: effect}
    let:
      levels: casting_levels(caster, spell)
    value: first(level for level in levels if can_pay_for(caster, spell, level)) otherwise min(levels, default=1)

features:
  spending_spells:
    summary: A spell is used up whether or not it comes off.
    topic: Spells
    everyone: true
    triggers:
      expend:
        event: action_finished
        when: event.action == cast_a_spell
        do: expend(self, known(event.cause.effect))

procedures:
  expend:
    summary: Casting uses up whatever pays for the spell.
    topic: Spells
    phrase: "{caster} expends {spell}"
    params: {caster: creature, spell: effect}
    do:
      - let level = spell.spell_level otherwise 1
      - cases:
          - {when: cantrip in spell.traits, then: return}
          - {when: spell.source == focus_spells, then: "spend(caster, focus_point, 1)"}
          - {when: spell.source == innate_spells, then: "caster.innate_spells_spent += [spell.label]"}
          - else: caster.slots_spent[level] = caster.slots_spent.get(level, 0) + 1

  restore_spells:
    summary: Daily preparations bring back slots, Focus Points and innate spells.
    topic: Spells
    phrase: "{caster} regains its spells"
    params: {caster: creature}
    do:
      - caster.slots_spent = {}
      - caster.innate_spells_spent = []
      - refill(caster, focus_point)
    examples:
      each_source_of_spells_runs_out:
        given:
          - let known_spells = [copy(hearten, source=origin) for origin in members(spell_source)]
          - "let mage = new(hedge_mage, spells=known_spells, spell_slots={1: 1}, focus_pool=1)"
        do:
          - for: spell in known_spells
            do:
              - mage.cast_a_spell(spell, mage)
              - mage.start_turn()
              - {refused: "mage.cast_a_spell(spell, mage)", because: spell_available}
          - restore_spells(mage)
        expect: {"[can(mage.cast_a_spell(spell, mage)) for spell in known_spells]": [true, true, true]}
