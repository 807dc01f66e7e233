"""The catalog's values, by record. Each is made when first used.

Written by Rulebinder from the pack handbook. Change the YAML, not this file.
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

    plain_mail = _entry('{"bonus": 5, "max_dex": 2}')
    """A coat of metal rings."""
    plate_harness = _entry('{"bonus": 8, "max_dex": 1, "heavy": true}')
    """Steel from head to foot."""


class effect:
    _entry = _CATALOG.of("effect", data.Effect)

    dawn_pulse = _entry('{"damage": [{"amount": "2d6", "type": "positive_energy"}], "targets": 3}')
    """A wave of warm light that mends the living and burns the undead."""
    grave_chill = _entry('{"damage": [{"amount": "1d8", "type": "negative_energy"}], "saving_throw": {"save": "fortitude", "dc": 12}, "provokes": false}')
    """A breath of the tomb, too quick to give an opening."""
    sleet_spark = _entry('{"damage": [{"amount": "1d6", "type": "cold"}, {"amount": "1d6", "type": "electric"}], "targets": 2, "range": 60}')
    """A crackling flurry of ice."""


class environment:
    _entry = _CATALOG.of("environment", data.Environment)

    killing_frost = _entry('{"type": "cold", "damage": "8", "penalty": "catalog.environment.killing_frost.penalty_1"}')
    """Air so cold that it burns the skin and numbs the hands."""


class shield:
    _entry = _CATALOG.of("shield", data.Shield)

    plain_shield = _entry('{"bonus": 2}')
    """A board with a handle."""


class weapon:
    _entry = _CATALOG.of("weapon", data.Weapon)

    ember_blade = _entry('{"damage": "1d8", "types": ["slashing"], "extra_damage": [{"amount": "1d6", "type": "fire"}]}')
    """A sword that never quite cooled."""
    plain_bow = _entry('{"damage": "1d8", "types": ["piercing"], "traits": ["ranged"]}')
    """A bow and its arrows."""
    plain_maul = _entry('{"damage": "2d6", "types": ["blunt"], "traits": ["melee", "two_handed"]}')
    """A hammer for both hands."""
    plain_pike = _entry('{"damage": "1d8", "types": ["piercing"], "traits": ["melee", "two_handed", "reach"]}')
    """A point on a long pole."""
    plain_sword = _entry('{"damage": "1d8", "types": ["slashing"]}')
    """A blade for one hand."""
    spiked_club = _entry('{"damage": "1d8", "types": ["blunt", "piercing"]}')
    """A club studded with nails."""
    unarmed_strike = _entry('{"damage": "1d3", "types": ["blunt"], "traits": ["melee", "unarmed"]}')
    """A punch or kick."""
