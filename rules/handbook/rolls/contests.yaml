remove:
  - formulas.opposed_tie.examples.level_totals_are_rolled_again

patch:
  formulas.opposed_tie.value: lose
  formulas.opposed_tie.summary: An instigator who only matches the defender loses.
  formulas.opposed_tie.source: Handbook, shared rules chapter
  formulas.opposed_tie.assumed: ""
  procedures.opposed_roll.source: Handbook, shared rules chapter
  procedures.opposed_roll.assumed: ""

add:
  procedures.opposed_roll:
    name: Contested check
  procedures.opposed_roll.examples:
    contest_tied:
      dice: {instigator: [10], defender: [13]}
      do: let bout = opposed_roll(5, 2)
      expect: {bout.won: false, bout.margin: 0}

questions:
  who_defends:
    summary: The totals are level. Does either contestant count as the defender?
    topic: Checks
    params: {one: creature, other: creature}
    phrase: which of {one} and {other} counts as the defender
    type: optional creature
    choices: "[none, one, other]"
    default: none

procedures:
  open_contest:
    summary: Finds the winner of a contest that has no obvious defender, such as a race.
    topic: Checks
    assumed: The handbook does not say who keeps such a tie.
    text: On level totals the GM may name a defender, who wins. Otherwise it is a draw, and there is no winner.
    params: {one: creature, bonus: int, other: creature, other_bonus: int}
    phrase: the winner of {one} at {bonus} against {other} at {other_bonus}
    returns: optional creature
    do:
      - let bout = opposed_roll(bonus, other_bonus)
      - id: level
        if: bout.margin == 0
        then: return ask who_defends(one, other)
      - return if bout.won then one else other
    examples:
      a_race_is_drawn_and_run_again:
        dice: {first: [10, 12], second: [10, 13], third: [10, 11]}
        do:
          - let drawn = open_contest(recruit, 2, gate_warden, 0)
          - let lost = open_contest(recruit, 2, gate_warden, 0)
          - let won = open_contest(recruit, 2, gate_warden, 0)
        expect: {drawn: none, lost: gate_warden, won: recruit}
