format: 1
id: ffd20
name: FFd20
version: 1.0.0
summary: Ability scores, attacks, damage, special abilities and actions in FFd20.
source: FFd20 core rules
starters:
  feat: catalog.attack_option.vital_strike
  spell: catalog.power.flame_bolt
licence: This pack is unofficial. It restates mechanics in its own words.
standalone: true
extends: [d20_classic]
text: |
  FFd20 builds on Pathfinder 1e, so whatever its core rules rely on without stating
  (maneuvers, conditions, dying) follows that game and is marked as assumed.

  To learn the game, read the chapters in order, starting with [the dice](chapters.rolling).

  Your sheet supplies classes, feats and spells, as [powers](records.power), [attack options](records.attack_option) and
  [precision damage](records.precision_damage). The catalog's entries show how. Their numbers are samples, apart from
  the dice of the Gandasa and the Shortsword, the Gandasa's critical, and the multiples of Dragon Kick and Raging Demon.

  These are the things to call for between fights.

  - **Make a character:** [rolled scores](formulas.rolled_scores) or [point buy](formulas.is_legal_purchase), and
    [starting languages](procedures.starting_languages).
  - **Gain a level:** [hit points](formulas.rolled_hit_points), [skill points](formulas.skill_points) and
    [a new Constitution](procedures.set_constitution).
  - **Try something:** a [skill check](formulas.passes_skill_check), an [ability check](formulas.passes_ability_check),
    a [contest of skills](formulas.wins_skill_contest) or any other [opposed roll](procedures.opposed_roll).
  - **Carry something:** set `pounds_carried`, and the [load](formulas.load_of) has its effect.
  - **Recover:** [rest](procedures.rest), or [restore an ability](procedures.restore_ability).
