"""The catalog's values, by record. Each is made when first used.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from .. import _runtime as rt
from . import layout as _layout
from . import data


_CATALOG = rt.Catalog(_layout.LAYOUT, data.COMPUTED)


class armor:
    _entry = _CATALOG.of("armor", data.Armor)

    plain_mail = _entry('{"bonus": 5, "max_dex": 2, "kind": "mail", "check_penalty": 4}')
    """A coat of metal rings."""


class consumable:
    _entry = _CATALOG.of("consumable", data.Consumable)

    healing_draught = _entry('{"effect": "catalog.consumable.healing_draught.effect_1"}')
    """A potion that closes small wounds."""
    keen_oil = _entry('{"effect": "catalog.consumable.keen_oil.effect_1"}')
    """An oil that sharpens a weapon for a while."""


class focus:
    _entry = _CATALOG.of("focus", data.Focus)

    carved_focus = _entry('{}')
    """A rod cut with signs."""


class item:
    _entry = _CATALOG.of("item", data.Item)

    spark_wand = _entry('{"effect": "catalog.item.spark_wand.effect_1"}')
    """A wand that spits a spark."""


class shield:
    _entry = _CATALOG.of("shield", data.Shield)

    plain_shield = _entry('{"bonus": 2}')
    """A board with a handle."""
    small_buckler = _entry('{"bonus": 1, "size": "buckler", "unfit_for": []}')
    """A plate strapped to the arm."""
    tower_shield = _entry('{"bonus": 4, "size": "tower"}')
    """A wall to carry."""


class spell:
    _entry = _CATALOG.of("spell", data.Spell)

    dread_word = _entry('{"somatic": false, "save": "will", "dc": 14, "effect": "catalog.spell.dread_word.effect_1"}')
    """A word that makes the hand shake."""
    ember_dart = _entry('{"attack": {"damage": "1d6", "types": ["fire"], "traits": ["ranged", "touch", "usable_prone"]}}')
    """A mote of fire, thrown from afar."""
    searing_palm = _entry('{"attack": {"damage": "3d6", "types": ["fire"], "traits": ["melee", "touch"]}}')
    """A burning touch."""
    sudden_ward = _entry('{"time": "immediate", "effect": "catalog.spell.sudden_ward.effect_1"}')
    """A shimmer that turns blows aside for a moment."""


class weapon:
    _entry = _CATALOG.of("weapon", data.Weapon)

    blunt_striker = _entry('{"kind": "striker", "damage": "1d4", "types": ["bludgeoning"], "traits": ["melee", "close_quarters"]}')
    """A weight for the fist."""
    dagger = _entry('{"kind": "dagger", "damage": "1d4", "types": ["piercing"], "traits": ["melee", "close_quarters"]}')
    """A short blade."""
    hooked_blade = _entry('{"kind": "sword", "damage": "1d6", "types": ["slashing"], "traits": ["melee", "disarming"], "threat": 19, "parry": 1}')
    """A sword with a notch for catching others."""
    plain_bow = _entry('{"damage": "1d8", "types": ["piercing"], "traits": ["ranged", "two_handed"], "kind": "bow"}')
    """A bow and its arrows."""
    plain_maul = _entry('{"damage": "2d6", "types": ["bludgeoning"], "traits": ["melee", "two_handed"], "kind": "hammer"}')
    """A hammer for both hands."""
    plain_pike = _entry('{"damage": "1d8", "types": ["piercing"], "traits": ["melee", "two_handed", "reach"], "kind": "polearm"}')
    """A point on a long pole."""
    plain_sword = _entry('{"damage": "1d8", "types": ["slashing"], "kind": "sword"}')
    """A blade for one hand."""
    two_handed_sword = _entry('{"kind": "sword", "damage": "1d8", "types": ["slashing"], "traits": ["melee", "two_handed"]}')
    """A long blade."""
    unarmed_strike = _entry('{"damage": "1d3", "types": ["bludgeoning"], "traits": ["melee", "unarmed"]}')
    """A punch or kick."""
