chapters:
  attacks:
    name: Attacks
    order: 40
    summary: Strikes, the multiple attack penalty, range, maneuvers and weapon traits.
    aliases: [combat, fighting, combat maneuvers, weapon traits]
    topics: [Attacks, Weapon traits]
    text: |
      An attack roll is a [check](chapters.checks) against the target's Armor Class. A success is a hit, and a critical
      success is a critical hit.

      {> actions.strike}

      {> statistics.attack}

      {> statistics.ac}

      A spell that attacks AC uses your [spell attack](statistics.spell_attack) modifier. One that calls for a save uses
      your [spell DC](statistics.spell_dc).

      ## Attacking again, and from afar

      {> formulas.multiple_attack_penalty}

      {> formulas.range_increment}

      ## Maneuvers

      Each of these is one action and an Athletics check. You need a free hand, and a target within reach that is at
      most {= maneuvers.trip.requires.not_too_big[1]} size larger than you. They are attacks, so they share your multiple
      attack penalty and need the flat check for a concealed or hidden target. They are not attack rolls, so a bonus or
      penalty to attack rolls does not touch them.

      | Maneuver | Against | On a success |
      |---|---|---|
      | [Grapple](maneuvers.grapple) | Fortitude DC | The target is grabbed |
      | [Shove](maneuvers.shove) | Fortitude DC | You push it {= maneuvers.shove.outcomes.success} feet |
      | [Trip](maneuvers.trip) | Reflex DC | It falls prone |
      | [Disarm](maneuvers.disarm), if you are trained | Reflex DC | Its grip is loosened |

      A weapon with a maneuver's trait lets you make it with no free hand, at the weapon's reach, and with its potency
      rune as an item bonus. If you critically fail, you can drop the weapon to make that a failure.

      ## Weapon traits

      - **Agile.** Its multiple attack penalty is smaller.
      - **Backstabber.** It deals {= formulas.extra_harms.let.stab[3]} more precision damage to a flat-footed target, or
        {= formulas.extra_harms.let.stab[2]} with a {=+ formulas.extra_harms.let.stab[1]} potency rune.
      - **Backswing.** After you miss with it, your next attack with it this turn gets a
        {=+ statistics.attack.modifiers.backswing.amount} circumstance bonus.
      - **Deadly.** A critical hit adds the listed die after doubling. A greater striking rune makes that two dice, and
        a major one three.
      - **Fatal.** On a critical hit the weapon's dice become the listed size, and you add one more such die after
        doubling.
      - **Finesse.** You can attack with Dexterity. Damage still adds Strength.
      - **Forceful.** Your second attack with it in a turn gets a circumstance bonus to damage equal to its number of
        dice. Later ones get {= statistics.damage_bonus.modifiers.forceful.amount} times that.
      - **Jousting.** Just after your mount has moved {= formulas.is_charging.value} feet or more, you get a
        circumstance bonus to damage equal to its number of dice.
      - **Parry.** You can [Parry](actions.parry) with it.
      - **Propulsive.** You add half your Strength modifier to damage, or all of it if it is negative.
      - **Reload.** It takes that many actions to [Reload](actions.reload).
      - **Sweep.** You get a {=+ statistics.attack.modifiers.sweep.amount} circumstance bonus to attack if you have
        attacked a different creature with it this turn.
      - **Thrown.** You can throw it as a ranged attack, and add Strength to the damage.
      - **Twin.** Once you have attacked with one of a pair this turn, the other gets a circumstance bonus to damage
        equal to its number of dice.
      - **Two-hand.** In both hands it uses the listed damage die.
      - **Versatile.** On each attack you may deal the listed damage type instead.
      - **Volley.** You take a {= statistics.attack.modifiers.volley.amount} penalty against a target within the listed
        distance.

      ## Special Strikes

      Some abilities make several Strikes. Each takes and raises the multiple attack penalty unless the ability says
      otherwise. If it combines their damage, add the hits together before weakness and resistance, and count precision
      damage once.

      A monster's follow-up, such as Grab, Knockdown or Push, must come straight after a hit with a Strike that lists
      it, and needs no attack roll. A Grab holds until the end of the monster's next turn, and one more action keeps up
      all its Grabs. The body part that holds you cannot Strike meanwhile.
