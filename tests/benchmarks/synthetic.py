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


FEAT_AND_CREATURE = """\
features:
  feat_{n}:
    summary: Feat number {n} sharpens your blows, and shakes those whom you hit hard.
    modifiers:
      edge: {{to: [attack, damage_bonus], type: circumstance, amount: {small}, when: self.hp > {small}}}
    triggers:
      shake:
        event: attack_hit
        about: attacker
        when: event.critical
        do: event.victim.apply(frightened, {small})
catalog:
  creature:
    beast_{n}:
      summary: Beast number {n}.
      level: {small}
      printed: {{ac: {ac}, max_hp: {hp}, perception: 7, fortitude: 8, reflex: 6, will: 5}}
      weapons: [{{attack: 9, damage: 2d6 + {small}, type: piercing, traits: [unarmed]}}]
      features: [feat_{n}]
"""
IN_A_FILE = 20


def write_library(folder, pairs):
    """`pf2e` with this many more feats, and as many more creatures."""
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text("format: 1\nid: library\nextends: [pf2e]\n")
    for first in range(0, pairs, IN_A_FILE):
        numbers = range(first, min(pairs, first + IN_A_FILE))
        texts = (FEAT_AND_CREATURE.format(n=n, small=1 + n % 3, ac=15 + n % 20, hp=20 + n % 200) for n in numbers)
        (folder / f"part_{first}.yaml").write_text("---\n".join(texts))
    return folder
