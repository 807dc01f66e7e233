format: 1
id: pf2e_library
name: Pathfinder Second Edition library
version: 1.0.0
summary: Gear, classes, feats, spells and monsters for playing Pathfinder Second Edition from level 1 to 5.
source: Pathfinder Second Edition Core Rulebook and Bestiary, Paizo Inc.
starters:
  creature: catalog.creature.thistle_hound
  feat: catalog.effect.intimidating_strike
  spell: catalog.effect.burning_hands
licence: >-
  This pack is unofficial. Paizo Inc. has not published, endorsed or approved it. It restates mechanics in its own
  words, and its characters and monsters are invented for it.
standalone: true
extends: [pf2e]
