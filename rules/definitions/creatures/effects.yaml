add:
  conditions.modified:
    on_gain: &keep_hp_within_maximum
      - if: statistic == max_hp and self.hp > self.max_hp
        then: lose_hp(self, self.hp - self.max_hp)
    on_loss: *keep_hp_within_maximum
  conditions.modified.modifiers:
    other_statistics:
      to: [intelligence, wisdom, charisma, ability_modifiers, max_hp, attack_count, check_bonus, skills,
        contests, level_check, fatal_failures, daily_hp_recovery, daily_nld_recovery]
      type: type
      amount: amount
      when: statistic == measured
    touch_ac: {to: ac, type: type, amount: amount, when: statistic == touch_ac and touch in traits}
  conditions.modified.examples:
    a_bonus_to_touch_ac_turns_a_spell:
      given: bandit.apply(modified, statistic=touch_ac, amount=2)
      dice: [6]
      do: hedge_mage.cast_spell(ember_dart, bandit)
      expect: {bandit.hp: 60, bandit.touch_ac: 12, bandit.ac: 10}
    an_effect_can_change_any_statistic:
      given:
        - for: raised in [statistic.grapple_modifier, escape_artist, wisdom]
          do: recruit.apply(modified, statistic=raised, amount=4)
      expect: {recruit.grapple_modifier: 4, recruit.escape_artist: 4, recruit.level_check: 3, recruit.acrobatics: 0}
    hp_follow_a_falling_maximum:
      do:
        - recruit.apply(modified, statistic=max_hp, amount=5, until=after(1 minute))
        - heal(recruit, 9)
        - expect: {recruit.hp: 25}
        - pass_time(1 minute)
        - expect: {recruit.hp: 20}
        - recruit.apply(modified, statistic=max_hp, amount=-5)
      expect: {recruit.hp: 15}
