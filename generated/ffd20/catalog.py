"""The catalog's ready-made values, by record.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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


class attack_option:
    arcane_strike = data.ATTACK_OPTION__ARCANE_STRIKE
    channel_smite = data.ATTACK_OPTION__CHANNEL_SMITE
    crushing_blow = data.ATTACK_OPTION__CRUSHING_BLOW
    greater_weapon_of_the_chosen = data.ATTACK_OPTION__GREATER_WEAPON_OF_THE_CHOSEN
    hasted_attack = data.ATTACK_OPTION__HASTED_ATTACK
    improved_weapon_of_the_chosen = data.ATTACK_OPTION__IMPROVED_WEAPON_OF_THE_CHOSEN
    vital_strike = data.ATTACK_OPTION__VITAL_STRIKE
    weapon_of_the_chosen = data.ATTACK_OPTION__WEAPON_OF_THE_CHOSEN


class item:
    healing_potion = data.ITEM__HEALING_POTION
    mending_scroll = data.ITEM__MENDING_SCROLL
    mending_wand = data.ITEM__MENDING_WAND
    rope = data.ITEM__ROPE


class power:
    arise = data.POWER__ARISE
    brace = data.POWER__BRACE
    channel_energy = data.POWER__CHANNEL_ENERGY
    cinder_storm = data.POWER__CINDER_STORM
    distant_edge = data.POWER__DISTANT_EDGE
    dragon_kick = data.POWER__DRAGON_KICK
    flame_bolt = data.POWER__FLAME_BOLT
    flying_cut = data.POWER__FLYING_CUT
    inner_ward = data.POWER__INNER_WARD
    marching_song = data.POWER__MARCHING_SONG
    measured_cut = data.POWER__MEASURED_CUT
    mend = data.POWER__MEND
    quick_ward = data.POWER__QUICK_WARD
    raging_demon = data.POWER__RAGING_DEMON
    rooted_stance = data.POWER__ROOTED_STANCE
    shining_edge = data.POWER__SHINING_EDGE
    shock_wave = data.POWER__SHOCK_WAVE
    spirit_ward = data.POWER__SPIRIT_WARD
    sudden_ward = data.POWER__SUDDEN_WARD
    twin_sparks = data.POWER__TWIN_SPARKS
    unravel = data.POWER__UNRAVEL
    ward = data.POWER__WARD
    withering_touch = data.POWER__WITHERING_TOUCH


class rider:
    numbing_venom = data.RIDER__NUMBING_VENOM
    sickening_slime = data.RIDER__SICKENING_SLIME
    stunning_fist = data.RIDER__STUNNING_FIST


class shield:
    plain_shield = data.SHIELD__PLAIN_SHIELD


class weapon:
    crossbow = data.WEAPON__CROSSBOW
    dagger = data.WEAPON__DAGGER
    fangs = data.WEAPON__FANGS
    fire_flask = data.WEAPON__FIRE_FLASK
    flaming_gandasa = data.WEAPON__FLAMING_GANDASA
    flaming_shortsword = data.WEAPON__FLAMING_SHORTSWORD
    gandasa = data.WEAPON__GANDASA
    hook_hammer = data.WEAPON__HOOK_HAMMER
    mace = data.WEAPON__MACE
    plain_bow = data.WEAPON__PLAIN_BOW
    plain_maul = data.WEAPON__PLAIN_MAUL
    plain_pike = data.WEAPON__PLAIN_PIKE
    plain_sword = data.WEAPON__PLAIN_SWORD
    sap = data.WEAPON__SAP
    shortsword = data.WEAPON__SHORTSWORD
    sling = data.WEAPON__SLING
    throwing_axe = data.WEAPON__THROWING_AXE
    unarmed_strike = data.WEAPON__UNARMED_STRIKE
