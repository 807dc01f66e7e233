add:
  records.creature.fields:
    last_known_position: {summary: Where it was when it last vanished or began to Sneak., type: optional square}

questions:
  guess_square:
    summary: Which square will you attack?
    topic: Senses
    phrase: the square that {attacker} guesses
    params: {attacker: creature, hunch: square}
    asks: attacker
    type: square
    default: hunch
  guessed_right:
    summary: Is the undetected creature where the attacker guessed?
    topic: Senses
    phrase: "{attacker} has guessed where {victim} is"
    params: {attacker: creature, victim: creature}
    type: bool
    default: false

formulas:
  aims_at_the_right_place:
    name: Guessing a square
    summary: To target an undetected creature you must guess where it is.
    topic: Senses
    text: >-
      The attack names the creature, and the guess is asked for once it is paid for. Spells and other abilities may
      guess in the same way.
    phrase: "{attacker} aims where {victim} is"
    params: {attacker: creature, victim: creature}
    cases:
      - {id: no_need, when: "detection_of(victim, attacker) >= hidden", then: true}
      - id: on_a_grid
        when: attacker.position != none and victim.position != none
        then: (ask guess_square(attacker, victim.last_known_position otherwise attacker.position)) in space_of(victim)
      - else: ask guessed_right(attacker, victim)
    examples:
      guessing_for_the_elf:
        answers: {guess_square: ["square(3, 0)", "square(3, 1)"]}
        given:
          - let elf = new(adventurer, position=square(3, 1))
          - raider.position = square(2, 0)
          - elf.apply(undetected)
        dice: {wrong_square: [18, 19], right_square: [11, 10], damage: [1]}
        do:
          - expect: {"is_withheld(actor=raider, target=elf, traits=[attack])": true}
          - raider.strike(elf)
          - expect: {elf.hp: 30}
        expect: {raider.strike(elf).outcome: success, elf.hp: 25}

  is_blind_guess:
    summary: The GM rolls an attack on an undetected creature in secret, and never says why it missed.
    topic: Senses
    phrase: the attack is aimed at an undetected creature
    context: [actor, target, traits]
    value: attack in traits and actor != none and target != none and detection_of(target, actor) < hidden
    examples:
      an_attack_on_a_hidden_creature_is_rolled_openly:
        given: raider.apply(hidden)
        expect: {"is_withheld(actor=adventurer, target=raider, traits=[attack])": false}
