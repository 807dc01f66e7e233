# What every pack has without declaring it.
enums:
  stacking_rule: [best, worst, sum, sum_by_source, ignored]
  contest_outcome: [lose, win]
  tie_rule: [lose, win, reroll]
  edge: [low_x, high_x, low_y, high_y]

records:
  square: {fields: {x: int, y: int}}
  point: {fields: {x: number, y: number}}

time_units:
  round: {summary: One turn for everyone.}

facts:
  actor: {summary: Who is acting., type: creature}
  target: {summary: Who the action is aimed at., type: creature}
  current_action: {summary: The action being taken., type: action}
  traits: {summary: The traits of what is being done., type: set of trait, default: []}

events:
  turn_due:
    summary: A creature's place in the turn order has come up. Cancelling it skips the turn.
    phrase: "{creature}'s turn comes up"
    params:
      creature: creature
      counts: {name: a skipped turn counts as its next, type: bool, default: true}
    amendable: [counts]
    cancellable: true
  turn_start:
    summary: A creature's turn begins.
    phrase: "{creature}'s turn starts"
    params: {creature: creature}
    phases: [expire, main, refresh]
  turn_end:
    summary: A creature's turn is ending.
    phrase: "{creature}'s turn ends"
    params: {creature: creature}
    phases: [main, expire, refresh]
  round_start:
    summary: A round begins. It happens once for each creature in the turn order.
    phrase: a round starts
    params: {creature: creature}
  round_end:
    summary: A round is over. It happens once for each creature in the turn order.
    phrase: a round ends
    params: {creature: creature}
  encounter_start:
    summary: An encounter begins. It happens once for each creature in the turn order.
    phrase: an encounter starts
    params: {creature: creature}
  encounter_end:
    summary: An encounter is over. It happens once for each creature that was in the turn order.
    phrase: an encounter ends
    params: {creature: creature}
  time_passed:
    summary: The clock has moved. It happens once for each creature.
    phrase: time passes
    params: {creature: creature, elapsed: duration}
  action_announced:
    summary: An action is paid for and about to happen. Cancelling it disrupts the action.
    phrase: "{actor} is about to act"
    params: {actor: creature, action: action, traits: set of trait, target: optional creature}
    cancellable: true
  action_finished:
    summary: An action is over, whether or not it was completed.
    phrase: "{actor} has acted"
    params: {actor: creature, action: action, traits: set of trait, target: optional creature, completed: bool}
  condition_applying:
    summary: A condition is about to be applied. Listeners may change the amount, or cancel it.
    phrase: "{creature} would be given a condition"
    params: {creature: creature, condition: condition, amount: int}
    amendable: [amount]
    cancellable: true
  condition_gained:
    summary: A condition has become present.
    phrase: "{creature} gains a condition"
    params: {creature: creature, condition: condition, value: int}
  condition_changed:
    summary: A condition that is present has a new value. Gaining it counts.
    phrase: "{creature}'s condition changes in value"
    params: {creature: creature, condition: condition, value: int, previous: int}
  condition_lost:
    summary: A condition is no longer present.
    phrase: "{creature} loses a condition"
    params: {creature: creature, condition: condition}
