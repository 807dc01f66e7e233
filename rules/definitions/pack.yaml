format: 1
id: definitions
name: Definitions
version: 1.0.0
summary: A d20 game of attack actions, exclusive immediate actions, death saves and opposed maneuvers.
source: The Combat chapter of a game whose title is not known
starters:
  feat: features.weapon_offensive_training
  spell: catalog.spell.ember_dart
licence: This pack is unofficial. It restates mechanics in its own words, and its creatures, gear and spells are our own.
standalone: true
extends: [d20_classic]
text: |
  The game's real name is not known: `definitions` is our label for it, taken from its
  referee, the Definition Master.

  Use these rules when a fight has to be followed turn by turn. Lost Health Points need not be wounds, and may as well
  be tiredness or luck wearing out.

  Only the combat rules are here. A creature's sheet supplies its HP, Hit Dice, BAB, saves, speed, skills and training,
  and the entries of items, spells and feats supply their own numbers. Whatever else a fight needs is marked as
  assumed. The creatures, gear and spells of the catalog are our own.
