# Printed totals stay as printed: take a stat block's level off them when you enter it.
patch:
  formulas.level_bonus.value: 0

examples:
  a_veteran_and_a_novice_are_equally_trained:
    given:
      - "let novice = new(adventurer, level=1, strength=3, ranks={athletics: trained})"
      - "let veteran = new(adventurer, level=12, strength=3, ranks={athletics: trained})"
    expect: {novice.athletics: 3 + 2, veteran.athletics: 3 + 2}
