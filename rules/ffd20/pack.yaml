format: 1
id: ffd20
name: FFd20
version: 1.0.0
summary: Ability scores, attacks, damage, special abilities and actions in FFd20.
source: FFd20 core rules
extends: [d20_classic]
text: |
  This pack is unofficial. FFd20 builds on Pathfinder 1e, so whatever its core rules rely on without stating
  (maneuvers, conditions, dying) follows that game and is marked as assumed.

  Classes, feats and spells are for the sheet to supply, as [powers](records.power),
  [attack options](records.attack_option) and [precision damage](records.precision_damage). The catalog's entries show
  how, and their numbers are samples, apart from the dice of the Gandasa and the Shortsword and the Gandasa's critical.
