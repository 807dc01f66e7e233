format: 1
id: d20_tactics
name: d20 Tactics
version: 1.0.0
summary: Reach, flanking, movement and attacks of opportunity for d20 games, with or without a grid.
source: Common d20 practice (d20 SRD, Pathfinder 1e)
licence: This pack is unofficial. It restates common mechanics in its own words.
standalone: true
extends: [d20]
text: |
  Give creatures a `position` and the rules measure everything. Without one, state the [distance](facts.distance) of
  an attack and keep each creature's `threatened_by` and `flanked_by` up to date.

  | To change | Patch |
  |---|---|
  | Who threatens what | [can threaten](formulas.can_threaten), [reach covers](formulas.reach_covers) |
  | What flanking gives | Nothing here; add a modifier that asks who [flanks](formulas.flanks) |
  | What provokes | An action's `provokes` trait, and [attack provokes](formulas.attack_provokes) |
  | What an answer costs | The [attack of opportunity](actions.attack_of_opportunity) |
  | Who may pass whom | [blocks passage](formulas.blocks_passage) |

  Build a charge or a retreat on [travel](procedures.travel), and a maneuver on [provoke](procedures.provoke) and
  [push](procedures.push).
