catalog:
  weapon:
    gandasa: {summary: A heavy chopping blade., damage: 2d4, types: slashing, multiplier: 3}
    flaming_gandasa:
      summary: An enchanted Gandasa wreathed in fire.
      like: gandasa
      enhancement: 2
      extra_dice: [{dice: 1d6, types: fire}]
    shortsword: {summary: A short stabbing blade., damage: 1d6, types: piercing, threat: 19, traits: [melee, light]}
    flaming_shortsword:
      summary: An enchanted Shortsword wreathed in fire.
      like: shortsword
      enhancement: 2
      extra_dice: [{dice: 1d6, types: fire}]
    dagger: {summary: A knife for fighting., damage: 1d4, types: piercing, threat: 19, traits: [melee, light]}
    mace: {summary: A weighted club., damage: 1d8, types: bludgeoning}
    sap: {summary: A bag of shot., damage: 1d6, types: bludgeoning, traits: [melee, light, nonlethal]}
    hook_hammer:
      summary: A double weapon with a different head at each end.
      damage: 1d6
      types: [bludgeoning, piercing]
      traits: [melee, two_handed]
      multiplier: 3
      second_multiplier: 4
    throwing_axe: {summary: A hatchet to hurl., damage: 1d6, types: slashing, traits: [ranged, thrown], increment: 10}
    sling:
      summary: A strap and some stones.
      damage: 1d4
      types: bludgeoning
      traits: [ranged, thrown]
      launcher: true
      increment: 50
    crossbow:
      summary: A bow on a stock.
      damage: 1d8
      types: piercing
      traits: [ranged, mechanical, usable_prone]
      threat: 19
      increment: 80
    fire_flask:
      summary: Oil that ignites as the glass breaks.
      damage: 1d6
      types: fire
      traits: [ranged, thrown, touch, splash]
      increment: 10
    fangs: {summary: A beast's bite., damage: 1d6, types: piercing, traits: [melee, unarmed, natural]}
  rider:
    numbing_venom: {summary: A poison for blades., save: fortitude, dc: 13, ability: dexterity, amount: 1d3}
    sickening_slime:
      summary: A filth that turns the stomach.
      effect: victim.apply(nauseated, until=end_of_next_turn(victim))
    stunning_fist:
      summary: A monk's blow to a nerve.
      save: fortitude
      dc: 13
      effect: victim.apply(stunned, until=end_of_next_turn(victim))
  item:
    rope: {summary: Enough cord to bind one creature., carried: fastened}
    healing_potion: {summary: A draught that closes wounds., kind: potion, power: mend}
    mending_scroll: {summary: A healing spell in writing., kind: scroll, power: mend}
    mending_wand: {summary: A rod that heals at a touch., kind: device, carried: fastened, power: mend}
  attack_option:
    vital_strike:
      {summary: One heavier blow., label: Vital Strike, scope: attack_action, weapon_multiple: 2}
    crushing_blow:
      summary: A blow that multiplies all its damage, even on a critical hit.
      label: Crushing Blow
      scope: attack_action
      damage_multiplier: 2
      stacks_with_critical: true
    hasted_attack: {summary: The added attack of haste., label: Haste, scope: full_attack, extra_attacks: 1}
    channel_smite:
      {summary: Holy force in one blow., label: Channel Smite, scope: next_attack, only: melee, to_damage: 3}
    arcane_strike: {summary: Magic in every blow., label: Arcane Strike, scope: whole_round, to_damage: 1}
    weapon_of_the_chosen:
      {summary: A god guides one blow., label: Weapon of the Chosen, scope: next_attack, to_hit: 1}
    improved_weapon_of_the_chosen:
      {summary: A god guides every blow., label: Improved Weapon of the Chosen, scope: whole_round, to_hit: 1}
    greater_weapon_of_the_chosen:
      {summary: A god guides your attack action., label: Greater Weapon of the Chosen, scope: attack_action, to_hit: 1}
