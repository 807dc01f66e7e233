options:
  natural_rolls:
    summary: The lowest face of the d20 always fails an attack or save, and the highest always succeeds.
    topic: Checks
    text: The rules name no automatic result, so by default only totals matter.
    type: bool
    default: false
  strict_stacking:
    summary: Circumstance and dodge modifiers stop adding up, like those of any other type.
    topic: Bonuses and penalties
    text: Stacking is never explained. By default these two types add up when their sources differ.
    type: bool
    default: false

modifier_types:
  parry: {summary: Comes from a weapon that wards off blows., topic: Bonuses and penalties, bonuses: best,
    penalties: worst}
  training: {summary: Comes from practice., topic: Bonuses and penalties, bonuses: best, penalties: worst}

patch:
  formulas.naturals_decide.value: options.natural_rolls and kind in [roll_kind.attack, save]
  modifier_types.circumstance.bonuses: if options.strict_stacking then best else sum
  modifier_types.circumstance.penalties: if options.strict_stacking then worst else sum
  modifier_types.dodge.bonuses: if options.strict_stacking then best else sum
  modifier_types.dodge.penalties: if options.strict_stacking then worst else sum

remove:
  - formulas.succeeds.examples.the_die_alone_settles_a_save

add:
  formulas.succeeds.examples:
    totals_settle_a_save:
      expect: {"succeeds(save, 20, 0, 30)": false, "succeeds(save, 1, 30, 10)": true}
    the_die_may_settle_a_save:
      options: {natural_rolls: true}
      expect: {"succeeds(save, 20, 0, 30)": true, "succeeds(save, 1, 30, 10)": false, "succeeds(check, 1, 9, 10)": true}
  formulas.ability_modifier.examples:
    ability_modifier:
      expect: {"new(recruit, str=18).str_mod": 4, "new(recruit, str=9).str_mod": -1}
  formulas.passes_save.examples:
    saving_throws:
      given: let hero = new(recruit, base_fortitude=3, con=14)
      dice: [10, 9]
      do: ["let met = passes_save(hero, fortitude, 15)", "let short = passes_save(hero, fortitude, 15)"]
      expect: {met: true, short: false}
  procedures.opposed_roll.examples:
    opposed_tie_rerolled:
      dice: {tied: [10, 12], again: [5, 9]}
      do: let bout = opposed_roll(3, 1)
      expect: {bout.won: false, bout.margin: -2}
  records.creature.fields:
    skill_bonuses: {summary: The skill bonuses on its sheet., type: map of skills to int, default: {}}

families:
  skills: {summary: The trained abilities that a fight calls on., topic: Skills}
  movement_skills: {summary: The skills that unfamiliar armor hinders., topic: Skills, within: skills}

statistics:
  acrobatics:
    summary: Gets you through an enemy's square.
    topic: Skills
    families: movement_skills
    base: skill_bonus(self, acrobatics)
  escape_artist:
    name: Escape Artist
    summary: Slips you out of a hold.
    topic: Skills
    families: movement_skills
    base: skill_bonus(self, escape_artist)
  riding:
    summary: Keeps you in the saddle.
    text: No rule of combat calls for it. When the Definition Master does, add it to a [check](formulas.passes_check).
    topic: Skills
    families: movement_skills
    base: skill_bonus(self, riding)
  beguile:
    summary: Misleads an opponent.
    topic: Skills
    families: skills
    base: skill_bonus(self, beguile)
  discern_intent:
    name: Discern Intent
    summary: Sees through a trick.
    topic: Skills
    families: skills
    base: skill_bonus(self, discern_intent)
  knowledge:
    summary: Recalls what you have learned.
    topic: Skills
    families: skills
    base: skill_bonus(self, knowledge)

formulas:
  skill_bonus:
    summary: A skill roll adds the bonus on your sheet.
    topic: Skills
    assumed: The d20 SRD.
    params: {creature: creature, skill: skills}
    phrase: the bonus of {creature} in {skill}
    value: creature.skill_bonuses.get(skill, 0) + creature.check_bonus
    examples:
      ability_and_skill_rolls:
        summary: BAB helps neither roll.
        given: "let hero = new(recruit, bab=6, str=14, skill_bonuses={acrobatics: 5})"
        dice: [12, 10]
        do: ["let forced = passes_ability_check(hero, str_mod, 15)", "let leapt = passes_check(hero.acrobatics, 15)"]
        expect: {forced: false, leapt: true}
