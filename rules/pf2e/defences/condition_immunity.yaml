tables:
  proof_against:
    name: immunity to included conditions
    summary: What keeps a condition from an immune creature when it comes as part of another.
    topic: Defences
    key: condition
    value: optional condition
    rows:
      blinded: never_blinded
      clumsy: never_clumsy
      deafened: never_deafened
      fatigued: never_fatigued
      flat_footed: never_flat_footed
      immobilized: never_immobilized
      unconscious: never_unconscious
    default: none
  counts_as:
    name: forms of a condition
    summary: Immunity to a condition covers its other forms.
    topic: Defences
    key: condition
    value: optional condition
    rows: {flat_footed_to: flat_footed, stunned_for_a_time: stunned}
    default: none

conditions:
  never_blinded:
    summary: Your immunity keeps other conditions from making you blinded.
    topic: Defences
    overrides: [blinded]
    triggers:
      lapses:
        event: turn_start
        when: blinded not in self.condition_immunities
        do: self.remove(never_blinded)
  never_clumsy:
    summary: Your immunity keeps other conditions from making you clumsy.
    topic: Defences
    overrides: [clumsy]
    triggers:
      lapses:
        event: turn_start
        when: clumsy not in self.condition_immunities
        do: self.remove(never_clumsy)
  never_deafened:
    summary: Your immunity keeps other conditions from making you deafened.
    topic: Defences
    overrides: [deafened]
    triggers:
      lapses:
        event: turn_start
        when: deafened not in self.condition_immunities
        do: self.remove(never_deafened)
  never_fatigued:
    summary: Your immunity keeps other conditions from making you fatigued.
    topic: Defences
    overrides: [fatigued]
    triggers:
      lapses:
        event: turn_start
        when: fatigued not in self.condition_immunities
        do: self.remove(never_fatigued)
  never_flat_footed:
    summary: Your immunity keeps other conditions from making you flat-footed.
    topic: Defences
    overrides: [flat_footed]
    triggers:
      lapses:
        event: turn_start
        when: flat_footed not in self.condition_immunities
        do: self.remove(never_flat_footed)
  never_immobilized:
    summary: Your immunity keeps other conditions from making you immobilized.
    topic: Defences
    overrides: [immobilized]
    triggers:
      lapses:
        event: turn_start
        when: immobilized not in self.condition_immunities
        do: self.remove(never_immobilized)
  never_unconscious:
    summary: Your immunity keeps other conditions from making you unconscious.
    topic: Defences
    overrides: [unconscious]
    triggers:
      lapses:
        event: turn_start
        when: unconscious not in self.condition_immunities
        do: self.remove(never_unconscious)

features:
  condition_immunity:
    summary: You cannot gain a condition that you are immune to, whether alone or as part of another.
    topic: Defences
    everyone: true
    triggers:
      unaffected:
        event: condition_applying
        when: any(each == event.condition or each == counts_as[event.condition] for each in self.condition_immunities)
        do: cancel
      unaffected_by_parts:
        event: condition_applying
        when: >-
          count(self.condition_immunities) > 0
          and not any(proof_against[each] == event.condition for each in self.condition_immunities)
        do:
          - for: immunity in self.condition_immunities
            do:
              - let proof = proof_against[immunity]
              - if: proof != none and not self.has(proof)
                then: self.apply(proof)
    examples:
      a_shade_cannot_be_knocked_out:
        do: barrow_shade.apply(unconscious)
        expect: {barrow_shade.has(unconscious): false}
      immunity_removes_one_part_of_a_grab:
        given: raider.condition_immunities = [flat_footed, stunned]
        do:
          - raider.apply(grabbed)
          - raider.apply(flat_footed_to, foe=adventurer)
          - raider.apply(stunned_for_a_time)
        expect:
          raider.ac(actor=adventurer): 16
          raider.has(immobilized): true
          raider.has(stunned): false
      included_conditions_return_when_immunity_is_lost:
        given:
          - let parts = [condition.blinded, clumsy, deafened, fatigued, flat_footed, immobilized, unconscious]
          - raider.condition_immunities = parts
        do:
          - for: whole in [condition.encumbered, grabbed, petrified]
            do: raider.apply(whole)
          - expect: {"[each for each in parts if raider.has(each)]": []}
          - raider.condition_immunities = []
          - raider.start_turn()
        expect: {"[each for each in parts if raider.has(each)]": [blinded, clumsy, deafened, flat_footed, immobilized]}
