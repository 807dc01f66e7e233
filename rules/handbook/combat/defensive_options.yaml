options:
  stances_affect_maneuvers:
    summary: Fighting defensively and Total Defense also lower MAB and raise MAD.
    topic: Defense
    assumed: Pathfinder 1e.
    text: The handbook mentions only attack rolls and AC, so by default maneuvers are left alone.
    type: bool
    default: false
    examples:
      a_defensive_maneuver:
        options: {stances_affect_maneuvers: true}
        given: let wall = new(recruit, side=foes)
        dice: [17]
        do: [wall.total_defense(), "let attempt = recruit.attempt_maneuver(wall, defensively=true)"]
        expect: {attempt.outcome: failure, recruit.mab: -4, recruit.mad: 12, wall.mab: -8, wall.mad: 14}

remove:
  - conditions.fighting_defensively
  - conditions.defending

conditions:
  fighting_defensively:
    summary: You have chosen to attack with caution, and are harder to hit until your next turn.
    topic: Defense
    source: &chapter Handbook, shared rules chapter
    text: Choose this as you attack on your own turn.
    modifiers:
      cautious: {to: attack_bonus, amount: -self.defensive_penalty}
      guarded: {to: dodge_ac, type: circumstance, amount: self.defensive_bonus}
      cautious_maneuvers: {to: mab, amount: -self.defensive_penalty, when: options.stances_affect_maneuvers}
      guarded_maneuvers:
        {to: mad, type: circumstance, amount: self.defensive_bonus, when: options.stances_affect_maneuvers}
    examples:
      defensive_penalty_lingers:
        given:
          - let duelist = new(recruit, listed_attack=7, listed_ac=15)
          - let foe = new(recruit, side=foes, listed_ac=14, threatened_by=[duelist])
        dice: {own turn: [2], opportunity: [10]}
        do:
          - start_fight([duelist, foe])
          - duelist.attack(foe, defensively=true)
          - next_turn()
          - foe.move()
          - expect: {duelist.ac: 17, duelist.attack_bonus: 3, foe.hp: 20, duelist.mab: 0, duelist.mad: 10}
          - next_turn()
        expect: {duelist.ac: 15, duelist.attack_bonus: 7}
  defending:
    name: In Total Defense
    summary: You make no attacks on your turn, and only poor ones as Reactions, to be much harder to hit.
    topic: Defense
    source: *chapter
    forbids: attack
    forbids_when: current_turn() == self
    modifiers:
      cautious: {to: attack_bonus, amount: -self.total_defense_penalty}
      guarded: {to: dodge_ac, type: circumstance, amount: self.total_defense_bonus}
      cautious_maneuvers: {to: mab, amount: -self.total_defense_penalty, when: options.stances_affect_maneuvers}
      guarded_maneuvers:
        {to: mad, type: circumstance, amount: self.total_defense_bonus, when: options.stances_affect_maneuvers}
    examples:
      total_defense_reaction:
        given:
          - let guard = new(recruit, listed_attack=9, listed_ac=16)
          - let foe = new(recruit, side=foes, listed_ac=15, threatened_by=[guard])
        dice: [15, 3]
        do: ["start_fight([guard, foe])", guard.total_defense(), next_turn(), foe.move()]
        expect: {guard.ac: 20, guard.attack_bonus: 1, foe.hp: 17, guard.mad: 10}
      a_reaction_outside_a_fight:
        given: let foe = new(recruit, side=foes, threatened_by=[recruit])
        dice: [19, 3]
        do: [recruit.total_defense(), foe.move()]
        expect: {foe.hp: 17}
      total_defense_no_attacks_a:
        summary: Even an attack that costs only the Free Action, or nothing, is ruled out.
        given: recruit.full_attack_cost = free
        do:
          - start_fight([recruit, gate_warden])
          - recruit.total_defense()
          - refused: recruit.full_attack(gate_warden)
            because: defending
          - refused: strike(blow(attacker=recruit, defender=gate_warden, weapon=plain_sword))
            because: not_in_total_defense
        expect: {recruit.remaining(free_action): 1}

patch:
  actions.total_defense.source: *chapter
  actions.total_defense.assumed: ""

add:
  records.creature.fields:
    attacked_on_turn:
      name: has attacked this turn
      summary: Whether it has attacked during the turn that it is taking.
      type: bool
      default: false
      reset: [turn_start, turn_end]
  procedures.strike:
    requires:
      not_in_total_defense: not (blow.attacker.has(defending) and current_turn() == blow.attacker)
  procedures.strike.do before resolve:
    - id: note_attack
      if: current_turn() == blow.attacker
      then: blow.attacker.attacked_on_turn = true
  actions.total_defense:
    name: Total Defense
    text: This cannot be joined with fighting defensively, which needs the attacks that this rules out.
    requires:
      no_attacks_yet: not actor.attacked_on_turn
  actions.total_defense.examples:
    total_defense_no_attacks_b:
      summary: Attacking first does not get round the ban.
      given: recruit.full_attack_cost = free
      dice: [2]
      do:
        - recruit.full_attack(gate_warden, defensively=true)
        - refused: recruit.total_defense()
          because: no_attacks_yet
        - recruit.start_turn()
        - recruit.total_defense()
      expect: {recruit.ac: 14}
