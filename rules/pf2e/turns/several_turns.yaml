# Model-written cases in which several rules meet over several turns.
examples:
  a_readied_stab_keeps_its_penalty_and_finds_the_shield_down:
    summary: The shield drops as its bearer's turn starts, and 16 + 4 - 4 just hits AC 16.
    given:
      - let hero = new(adventurer, weapons=[mace, dagger])
      - raider.shield = steel_shield
      - start_encounter([raider, hero])
    dice: {miss: [2], stab: [16, 3]}
    do:
      - raider.raise_a_shield()
      - next_turn()
      - hero.strike(raider)
      - hero.ready(hero.strike(raider, dagger), start_of_turn)
      - next_turn()
    expect: {raider.hp: 27, hero.remaining(reaction): 0}
  lingering_acid_keeps_a_regenerating_brute_down:
    given: [marsh_brute.hp = 3, "start_encounter([adventurer, marsh_brute])"]
    dice: {recovery: [11], acid_stays: [3], second_recovery: [3]}
    do:
      - deal_damage(marsh_brute, 4, acid)
      - inflict_persistent(marsh_brute, 2, acid)
      - next_turn()
      - expect: {marsh_brute.hp: 0, marsh_brute.value(wounded): 1, marsh_brute.has(dying): false}
      - next_turn()
      - expect: {marsh_brute.value(dying): 2}
      - next_turn()
    expect: {marsh_brute.hp: 0, marsh_brute.value(dying): 3}
  a_doomed_hero_is_saved_only_once:
    given:
      - adventurer.apply(wounded, 1)
      - adventurer.apply(doomed, 1)
      - award_hero_point(adventurer, 2)
      - start_encounter([raider, adventurer])
    dice: [5]
    do:
      - deal_damage(adventurer, 30, fire, critical=true)
      - expect: {adventurer.has(stable): true, adventurer.value(wounded): 1, adventurer.remaining(hero_point): 0}
      - deal_damage(adventurer, 1, fire)
      - expect: {adventurer.value(dying): 2}
      - next_turn()
    expect: {adventurer.has(dead): true, adventurer.has(doomed): false}
