"""Scripts that try to make the odds engine merge runs that differ, and the rules over the sampler that they use."""

HARD_RULES = """
add:
  records.creature.fields:
    born: {type: optional moment, default: if self.vigor == 9 then after(3 rounds) else none}
  records.scene.fields:
    due: optional moment
    by: {type: map of creature to int, default: {}}
    who: {type: set of creature, default: []}
    tally: {type: map of int to int, default: {}}
records:
  alarm: {fields: {at: moment}}
events:
  ringing: {params: {who: creature, at: moment}}
facts:
  deadline: {type: moment}
conditions:
  timer: {fields: {due: optional moment}}
  sluggish: {triggers: {stall: {event: condition_applying, when: event.condition == slow, do: linger()}}}
  drifting: {triggers: {drift: {event: time_passed, do: [self.remove(drifting), linger()]}}}
actions:
  await: {params: {due: moment}, do: actor.hp = time_left(due) // 1 round}
  dread: {context: [deadline], do: actor.hp = time_left(known(deadline)) // 1 round}
formulas:
  left_of: {params: {due: moment, other: int}, value: time_left(due)}
procedures:
  wait: {do: {if: roll(1d2) == 1, then: pass_time(1 round)}}
  turn: {params: {who: creature}, do: {if: roll(1d2) == 1, then: [who.start_turn(), who.end_turn()]}}
  linger:
    returns: int
    do: [let passes = 0, {repeat: [passes += 1, wait()], until: passes == 2}, return 0]
  forget:
    do: [let n = roll(1d3), {if: n == 1, then: scene.due = none}, pass_time(n * 1 round)]
  forget_and_linger: {returns: int, do: [scene.due = none, return linger()]}
  either: {returns: moment, do: [{if: roll(1d2) == 1, then: return after(3 rounds)}, return after(5 rounds)]}
  each_due:
    returns: duration
    do: [let left = 0 rounds, {for: 'due in [after(3 rounds), after(4 rounds)]', do: [left += time_left(due), linger()]}, return left]
  slow_down:
    params: {who: creature}
    do: {repeat: ['who.apply(slow, until=after(2 rounds))'], until: roll(1d2) > 0}
  late_slow: {params: {who: creature}, do: [pass_time(roll(1d2) * 1 round), slow_down(who)]}
  late_linger:
    params: {who: creature}
    do: [pass_time(roll(1d2) * 1 round), 'who.apply(slow, until=after(5 rounds))', linger()]
  amend:
    params: {who: creature}
    returns: list of int
    do:
      - let blows = [emit hurting(who, 1), emit hurting(who, roll(1d2))]
      - {for: blow in blows, do: blow.amount += roll(1d2)}
      - {for: 'blow in [blows[1], blows[1]]', do: [blow.amount += roll(1d2), {if: blow.amount == 4, then: 'return [0]'}]}
      - return [blow.amount for blow in blows]
  recruit:
    do:
      if: roll(1d2) == 1
      then: [let one = new(hero), 'scene.by[one] = roll(1d2)', 'scene.who += [one]']
      else: [let other = new(hero), 'scene.by[other] = 2 + roll(1d2)', 'scene.who += [other]']
  tally: {params: {key: int}, returns: map of int to int, do: 'return {key: roll(1d2)}'}
  note: {params: {key: int}, do: 'scene.tally[key] = roll(1d2)'}
  single: {params: {key: int}, returns: set of int, do: [{if: roll(1d2) == 0, then: 'return {0}'}, 'return {key}']}
  mark: {params: {x: int}, returns: map of square to int, do: ['scene.walls += [square(x, 0)]', 'return {square(x, 1): roll(1d2) + x}']}
"""

_TIMED = "let it = known(hero.apply(slow, until=after(2 rounds)))"
HARD_SCRIPTS = [
    # Moments, wherever one can be held while the clock moves by chance.
    f"{_TIMED}; hero.remove(slow); wait(); wait(); time_left(known(it.until))",
    f"{_TIMED}; wait(); wait(); wait(); wait(); time_left(known(it.until))",
    f"{_TIMED}; end(it); linger(); rival.apply(weak, until=it.until); pass_time(1 round); rival.has(weak)",
    f"{_TIMED}; left_of(known(it.until), linger() + linger())",
    "hero.apply(timer, due=after(2 rounds)); wait(); wait(); [time_left(known(t.due)) for t in instances(hero, timer)]",
    "let it = known(hero.apply(timer, due=end_of_next_turn(hero))); end(it); turn(hero); turn(hero); time_left(known(it.due))",
    "scene.due = after(5 rounds); forget(); time_left(scene.due otherwise after(0 rounds))",
    "scene.due = after(5 rounds); left_of(known(scene.due), forget_and_linger())",
    "let set = {1: [alarm(at=after(2 rounds))]}; wait(); wait(); time_left(set[1][1].at)",
    "hero.readied = plan(hero.await(after(2 rounds))); wait(); wait(); perform(known(hero.readied)); hero.hp",
    "hero.readied = plan(hero.dread(deadline=after(2 rounds))); wait(); wait(); perform(known(hero.readied)); hero.hp",
    "let ring = emit ringing(hero, after(2 rounds)); wait(); wait(); time_left(ring.at)",
    "left_of(after(2 rounds), linger())",
    "left_of(either(), linger())",
    "each_due()",
    "let made = new(hero, vigor=9); wait(); wait(); time_left(known(made.born))",
    "after(1 round) == [after(0 rounds) for each in [linger()]][1]",
    "hero.apply(sluggish); hero.apply(slow, until=after(3 rounds)); pass_time(1 round); hero.has(slow)",
    "hero.apply(drifting); hero.apply(weak, until=after(1 round)); hero.apply(slow, until=after(4 rounds)); pass_time(2 rounds); hero.has(slow)",
    "late_slow(hero); pass_time(1 round); hero.has(slow)",
    "late_linger(hero); [time_left(known(each.until)) for each in instances(hero, slow)]",
    # Sets and maps, keyed by rolls and by creatures that only some runs make.
    "recruit(); values(scene.by)",
    "recruit(); recruit(); [scene.by[each] for each in scene.who]",
    "let n = 0; repeat (n += 1; recruit()) until n == 2; scene.by",
    "tally(roll(1d2))",
    "note(roll(1d2)); note(roll(1d3)); scene.tally",
    "let key = roll(1d3); let found = single(key); [key in found, 2 in found, found == {3}]",
    "let x = roll(1d3); let found = mark(x); [found[square(x, 1)], count(scene.walls - [square(2, 0)])]",
    "let key = roll(1d2); scene.tally = {key: 1}; note(2); note(key); scene.tally",
    # Events that only a loop's list is holding.
    "amend(hero)",
    # Rolls as the arguments of built-ins.
    "block(square(roll(1d2), 0), roll(1d3) - 1)",
    "around([square(roll(1d2), 0), square(1, roll(1d2))], roll(1d3) - 2)",
    "center(block(square(roll(1d2), 0), roll(1d2)))",
    "path(square(roll(1d3), 0), square(2, roll(1d3) - 2))",
    "squares_crossed(point(roll(1d2), 0.5), point(roll(1d3) / 2, roll(1d3)))",
    "edges_crossed(point(0, roll(1d3) / 2), point(4, roll(1d3)), block(square(roll(1d2), 1), roll(1d2)))",
    "average((roll(1d3) + 1)d3kh1)",
    "average(multiply_dice(2d3kl1, roll(1d2)) * roll(1d2) + dice(roll(1d2), roll(1d2)))",
    "let d = dice(roll(1d2), roll(1d3)) * (roll(1d3) - 2) - 1d4; [dice_count(d), die_size(d), maximum(d), minimum(d)]",
    "sum([dice(roll(1d2), 4), -(1d6 + roll(1d2)), roll(1d2) * 2d4kh1])",
    "roll(multiply_dice(2d2kh1, roll(1d2)))",
    "[roll(1d3) / roll(1d2), 1.5 / roll(1d2), abs(0.5 - roll(1d2)), max(1.5, roll(1d2))]",
    "(roll(1d3) * 1 minute) / (roll(1d2) * 1 round)",
    "without_one(reversed(numbers(roll(1d2), roll(1d3) + 1)), roll(1d3))",
    "[n for n in [roll(1d3), roll(1d3), 2] sorted by -n]",
    "max([n for n in [roll(1d3)] if n > 1], default=roll(1d2) + 5)",
    "time_left(start_of_next_turn(hero, roll(1d3)))",
    "set_remaining(hero, luck_point, roll(1d3)); spend(hero, luck_point, roll(1d2) - 1); hero.remaining(luck_point)",
]
