format: 1
id: d20
name: d20 Base
version: 1.0.0
summary: The rolls, attacks, damage and turns that d20 games have in common.
source: Common d20 practice (d20 SRD, Pathfinder 1e)
licence: This pack is unofficial. It restates common mechanics in its own words.
text: |
  Extend this pack to start a game. Every rule is marked as assumed; patch `assumed` to `""` on those that your
  rulebook states. Games usually differ in these places.

  | To change | Patch |
  |---|---|
  | Ties | [tie succeeds](formulas.tie_succeeds), [opposed tie](formulas.opposed_tie) |
  | Natural 1s and 20s | [naturals decide](formulas.naturals_decide) |
  | What can be attacked with | [has weapon ready](formulas.has_weapon_ready) |
  | What an attack adds | [attack ability](formulas.attack_ability), [size](formulas.size_to_attack) |
  | What a hit deals | [Strength](formulas.strength_to_damage), [the parts](formulas.attack_damage) |
  | The course of an attack | The named steps of [resolve attack](procedures.resolve_attack) |
  | Resistance and the like | [after defenses](formulas.after_defenses) |
  | Dying | [lowest HP](formulas.lowest_hp), [is down](formulas.is_down), [check health](procedures.check_health) |
  | The action budget | [Standard](resources.standard_action) and [move](resources.move_action) actions |
  | Who goes first | [start fight](procedures.start_fight) |

  Have a condition imply [unable to act](conditions.unable_to_act) or [denied Dex](conditions.denied_dex), and the
  other rules take notice. Give a spell or special attack a [blow](records.blow) and pass it to
  [strike](procedures.strike).
