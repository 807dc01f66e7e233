"""The catalog's ready-made values, by record.

Written by Rulebinder from the pack definitions. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from . import data


class armor:
    plain_mail = data.ARMOR__PLAIN_MAIL


class consumable:
    healing_draught = data.CONSUMABLE__HEALING_DRAUGHT
    keen_oil = data.CONSUMABLE__KEEN_OIL


class focus:
    carved_focus = data.FOCUS__CARVED_FOCUS


class item:
    spark_wand = data.ITEM__SPARK_WAND


class shield:
    plain_shield = data.SHIELD__PLAIN_SHIELD
    small_buckler = data.SHIELD__SMALL_BUCKLER
    tower_shield = data.SHIELD__TOWER_SHIELD


class spell:
    dread_word = data.SPELL__DREAD_WORD
    ember_dart = data.SPELL__EMBER_DART
    searing_palm = data.SPELL__SEARING_PALM
    sudden_ward = data.SPELL__SUDDEN_WARD


class weapon:
    blunt_striker = data.WEAPON__BLUNT_STRIKER
    dagger = data.WEAPON__DAGGER
    hooked_blade = data.WEAPON__HOOKED_BLADE
    plain_bow = data.WEAPON__PLAIN_BOW
    plain_maul = data.WEAPON__PLAIN_MAUL
    plain_pike = data.WEAPON__PLAIN_PIKE
    plain_sword = data.WEAPON__PLAIN_SWORD
    two_handed_sword = data.WEAPON__TWO_HANDED_SWORD
    unarmed_strike = data.WEAPON__UNARMED_STRIKE
