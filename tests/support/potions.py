"""A pack with stored steps in a list, for the tests of saved games."""

RULES = """
records:
  potion:
    fields:
      label: {type: text, default: ""}
      price: {type: int, default: 0}
      effect: {type: steps, params: {drinker: creature}}
add:
  records.creature.fields:
    belt: {type: list of potion, default: []}
questions:
  which: {params: {among: list of potion}, type: potion, choices: among, default: "among[1]"}
procedures:
  drink_all:
    params: {drinker: creature}
    do:
      - for: each in drinker.belt
        do: each.effect(drinker)
  drink_one:
    params: {drinker: creature}
    do:
      - drinker.hp -= roll(1d4)
      - let chosen = ask which(drinker.belt)
      - chosen.effect(drinker)
catalog:
  creature:
    alchemist:
      like: knight
      hp: 10
      belt:
"""


def potion(change, **fields):
    """One that adds `change` to its drinker's Hit Points."""
    return "{" + "".join(f"{name}: {value}, " for name, value in fields.items()) + f"effect: drinker.hp += {change}}}"


def rules(*potions):
    return RULES + "".join(f"        - {each}\n" for each in potions)


HEALING, TONIC, VENOM = potion(1, label="healing"), potion(20, label="tonic"), potion(-300, label="venom")
BELTS = {
    "labelled": [HEALING, TONIC],
    "priced": [potion(1, price=1), potion(20, price=2)],
    "alike": [potion(1), potion(20)],
}
