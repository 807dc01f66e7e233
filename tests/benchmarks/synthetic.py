"""Writes a pack of any size, with the mix of rules that a game has."""

GROUP = """\
statistics:
  skill_{n}:
    summary: How good you are at craft number {n}.
    base: self.might + {n} % 7
conditions:
  state_{n}:
    summary: State number {n} weighs on you.
    valued: true
    modifiers:
      weight: {{to: [skill_{n}], type: morale, amount: -value, when: self.hp < {n}}}
    triggers:
      fade:
        event: turn_end
        do:
          - self.reduce(state_{n}, 1)
formulas:
  harm_{n}:
    summary: The harm of blow number {n}.
    params: {{power: int}}
    value: max(1, roll(2d6) + power // 2 + {n})
actions:
  blow_{n}:
    summary: Blow number {n}.
    cost: {{action: 1}}
    traits: [attack]
    params: {{target: creature}}
    check: test(actor.skill_{n}, target.defense)
    outcomes:
      hit:
        - deal_damage(target, harm_{n}(actor.might), fire)
        - target.apply(state_{n}, 2)
catalog:
  weapon:
    blade_{n}: {{summary: Blade number {n}., damage: 1d8 + {n}, type: slashing}}
"""
RULES_IN_A_GROUP = 5


def write_pack(folder, rules):
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text("format: 1\nid: synthetic\nextends: [skirmish]\n")
    for number in range(rules // RULES_IN_A_GROUP):
        (folder / f"group_{number}.yaml").write_text(GROUP.format(n=number))
    return folder
