format: 1
id: d20_classic
name: d20 Classic
version: 1.0.0
summary: Confirmed critical hits, swift actions, nonlethal damage and the familiar conditions of d20 games.
source: Common d20 practice (d20 SRD, Pathfinder 1e)
licence: This pack is unofficial. It restates common mechanics in its own words.
standalone: true
extends: [d20_tactics]
text: |
  Extend this pack for a game close to the d20 SRD. A creature that is [down](conditions.down) is unconscious; the
  road from there to [dead](conditions.dead) is for the game to add to [check health](procedures.check_health).

  | To change | Patch |
  |---|---|
  | Critical hits | [is threat](formulas.is_threat), [multiplier](formulas.critical_multiplier) |
  | Who is spared them | [immune to criticals](formulas.immune_to_criticals) |
  | Knockouts | [is knocked out](formulas.is_knocked_out) |
  | Quick actions | [Swift](resources.swift_action) and [immediate](resources.immediate_action) actions |
  | What a step costs | The [five-foot step](actions.five_foot_step) |
  | Broken gear | Listen for [item damaged](events.item_damaged) |

  Nothing here makes a creature [flat-footed](conditions.flat_footed); the game says when that happens.
