"""The catalog's ready-made values, by record.

Written by Rulebinder from the pack pf2e. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from . import data


class affliction:
    fen_adder_venom = data.AFFLICTION__FEN_ADDER_VENOM
    grave_fever = data.AFFLICTION__GRAVE_FEVER


class armor:
    chain_mail = data.ARMOR__CHAIN_MAIL
    full_plate = data.ARMOR__FULL_PLATE
    leather_armor = data.ARMOR__LEATHER_ARMOR
    no_armor = data.ARMOR__NO_ARMOR


class effect:
    binding_word = data.EFFECT__BINDING_WORD
    cinder_burst = data.EFFECT__CINDER_BURST
    detect_magic = data.EFFECT__DETECT_MAGIC
    dread_roar = data.EFFECT__DREAD_ROAR
    ember_dart = data.EFFECT__EMBER_DART
    flame_wave = data.EFFECT__FLAME_WAVE
    hearten = data.EFFECT__HEARTEN
    mending_draught = data.EFFECT__MENDING_DRAUGHT
    searing_ray = data.EFFECT__SEARING_RAY
    spark = data.EFFECT__SPARK
    stolen_sight = data.EFFECT__STOLEN_SIGHT
    unravel = data.EFFECT__UNRAVEL


class obstacle:
    arrow_slit = data.OBSTACLE__ARROW_SLIT
    narrow_pillar = data.OBSTACLE__NARROW_PILLAR
    portcullis = data.OBSTACLE__PORTCULLIS


class sense:
    echolocation = data.SENSE__ECHOLOCATION
    keen_scent = data.SENSE__KEEN_SCENT
    no_sight = data.SENSE__NO_SIGHT
    ordinary_hearing = data.SENSE__ORDINARY_HEARING
    ordinary_sight = data.SENSE__ORDINARY_SIGHT
    ordinary_smell = data.SENSE__ORDINARY_SMELL
    tremorsense = data.SENSE__TREMORSENSE


class shield:
    steel_shield = data.SHIELD__STEEL_SHIELD
    wooden_shield = data.SHIELD__WOODEN_SHIELD


class weapon:
    club = data.WEAPON__CLUB
    composite_shortbow = data.WEAPON__COMPOSITE_SHORTBOW
    crossbow = data.WEAPON__CROSSBOW
    dagger = data.WEAPON__DAGGER
    fire_pot = data.WEAPON__FIRE_POT
    fist = data.WEAPON__FIST
    flaming_pick = data.WEAPON__FLAMING_PICK
    javelin = data.WEAPON__JAVELIN
    longspear = data.WEAPON__LONGSPEAR
    longsword = data.WEAPON__LONGSWORD
    mace = data.WEAPON__MACE
    pick = data.WEAPON__PICK
    rapier = data.WEAPON__RAPIER
    shortbow = data.WEAPON__SHORTBOW
    shortsword = data.WEAPON__SHORTSWORD
    sling = data.WEAPON__SLING
    spear = data.WEAPON__SPEAR
