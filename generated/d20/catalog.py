"""The catalog's values, by record. Each is made when first used.

Written by Rulebinder from the pack d20. Change the YAML, not this file.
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


class shield:
    _entry = _CATALOG.of("shield", data.Shield)

    plain_shield = _entry('{"bonus": 2}')
    """A board with a handle."""


class weapon:
    _entry = _CATALOG.of("weapon", data.Weapon)

    plain_bow = _entry('{"damage": "1d8", "types": ["piercing"], "traits": ["ranged"]}')
    """A bow and its arrows."""
    plain_maul = _entry('{"damage": "2d6", "types": ["bludgeoning"], "traits": ["melee", "two_handed"]}')
    """A hammer for both hands."""
    plain_sword = _entry('{"damage": "1d8", "types": ["slashing"]}')
    """A blade for one hand."""
    unarmed_strike = _entry('{"damage": "1d3", "types": ["bludgeoning"], "traits": ["melee", "unarmed"]}')
    """A punch or kick."""
