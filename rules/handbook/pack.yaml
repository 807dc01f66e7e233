format: 1
id: handbook
name: Handbook
version: 1.0.0
summary: Maneuvers, damage types, actions, reactions and speed from the shared rules of an unnamed d20 game.
source: Handbook, shared rules chapter
starters:
  feat: features.pincer
  spell: catalog.effect.sleet_spark
licence: This pack is unofficial. It restates mechanics in its own words, and its creatures, gear and spells are our own.
standalone: true
extends: [d20_tactics]
text: |
  The game's real name is not known: `handbook` is our label for it, because its text calls
  itself a handbook.

  Only the chapter of shared rules was available. It points to a Combat Scaling table, feats and casting rules that it
  does not print, so those gaps follow Pathfinder 1e and are marked as assumed. The creatures, gear, spells and sample
  abilities are our own inventions.

  If you know other d20 games, watch for these differences.

  - An attack that only [equals AC](formulas.tie_succeeds) misses, and there are no critical hits.
  - Maneuvers pit [MAB](statistics.mab) against [MAD](statistics.mad).
  - A turn has a single [Free Action](resources.free_action), and actions trade down.
  - No step is short enough to avoid [provoking](procedures.leave_square).
  - [Flanking](formulas.flanks) gives no bonus.
  - The GM sets the [order of turns](procedures.start_fight) and [rules on](questions.out_of_the_fight) anyone with no
    hit points.
