add:
  records.creature.fields:
    time_recovering:
      summary: The time since its nonlethal damage last faded.
      type: duration
      default: 0 rounds
  procedures.check_health.do:
    - id: reeling
      cases:
        - {when: creature.hp <= 0 or creature.nonlethal_damage != creature.hp, then: creature.remove(reeling)}
        - {when: not creature.has(reeling), then: creature.apply(reeling)}

patch:
  procedures.take_nonlethal.do.tally.do:
    - let excess = max(0, victim.nonlethal_damage + amount - victim.max_hp)
    - victim.nonlethal_damage += amount - excess
    - if: excess > 0
      then: lose_hp(victim, excess)

conditions:
  reeling:
    summary: Nonlethal damage that equals your hit points leaves you staggered.
    topic: Hit points
    assumed: Follows Pathfinder 1e.
    implies: [staggered]
    examples:
      nonlethal_damage_a:
        do:
          - take_nonlethal(recruit, 20)
          - check_health(recruit)
          - expect: {recruit.has(staggered): true, recruit.has(unconscious): false, recruit.hp: 20}
          - take_nonlethal(recruit, 3)
        expect: {recruit.has(unconscious): true, recruit.nonlethal_damage: 20, recruit.hp: 17}
      nonlethal_damage_b:
        dice: {misses: [13], hits: [14, 5]}
        do:
          - recruit.attack(bruiser, handling=[subduing])
          - recruit.start_turn()
          - recruit.attack(bruiser, handling=[subduing])
        expect: {bruiser.nonlethal_damage: 5, bruiser.hp: 100}
      the_flames_still_burn:
        summary: The blade only bruises, but its fire is lethal.
        given: recruit.other_ready_weapons = [flaming_shortsword]
        dice: {attack: [15], weapon: [4], fire: [3]}
        do: recruit.attack(bruiser, flaming_shortsword, handling=[subduing])
        expect: {bruiser.nonlethal_damage: 6, bruiser.hp: 97}

features:
  bruises_fade:
    summary: Nonlethal damage wears off by the hour, faster at higher levels.
    topic: Hit points
    assumed: Follows Pathfinder 1e.
    everyone: true
    triggers:
      fade:
        event: time_passed
        when: self.nonlethal_damage > 0
        do:
          - let waited = self.time_recovering + event.elapsed
          - let hours_passed = floor(waited / 1 hour)
          - self.nonlethal_damage = max(0, self.nonlethal_damage - hours_passed * self.hit_dice)
          - self.time_recovering = if self.nonlethal_damage > 0 then waited - hours_passed * 1 hour else 0 rounds
          - check_health(self)
    examples:
      natural_healing_a:
        given: [recruit.hit_dice = 3, "take_nonlethal(recruit, 10)"]
        do: [pass_time(90 minutes), {expect: {recruit.nonlethal_damage: 7}}, pass_time(30 minutes)]
        expect: {recruit.nonlethal_damage: 4}
      all_gone_by_morning:
        given: take_nonlethal(recruit, 5)
        do: pass_time(8 hours)
        expect: {recruit.nonlethal_damage: 0}

procedures:
  rest:
    summary: A night's sleep restores hit points by level, and a whole day in bed restores more.
    topic: Hit points
    assumed: Follows Pathfinder 1e.
    params: {sleepers: list of creature, in_bed_all_day: {type: bool, default: false}}
    phrase: "{sleepers} rest"
    do:
      - pass_time(if in_bed_all_day then 1 day else 8 hours)
      - for: sleeper in sleepers
        do: heal(sleeper, sleeper.hit_dice * (if in_bed_all_day then 2 else 1))
    examples:
      natural_healing_b:
        given: [recruit.hit_dice = 3, recruit.hp = 5]
        do: ["rest([recruit])", {expect: {recruit.hp: 8}}, "rest([recruit], in_bed_all_day=true)"]
        expect: {recruit.hp: 14, now(): 32 hours}
