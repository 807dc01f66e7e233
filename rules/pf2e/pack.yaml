format: 1
id: pf2e
name: Pathfinder Second Edition
version: 1.0.0
summary: The rules for playing Pathfinder Second Edition, as they stood before the remaster.
source: Pathfinder Second Edition Core Rulebook, Paizo Inc.
starters:
  creature: catalog.creature.raider
  feat: features.toughness
  spell: catalog.effect.searing_ray
licence: >-
  This pack is unofficial. Paizo Inc. has not published, endorsed or approved it. It restates the mechanics of the
  Core Rulebook's chapter on playing the game in its own words, and its creatures are invented for it.
