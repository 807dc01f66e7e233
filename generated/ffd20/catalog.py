"""The catalog's values, by record. Each is made when first used.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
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


class attack_option:
    _entry = _CATALOG.of("attack_option", data.AttackOption)

    arcane_strike = _entry('{"label": "Arcane Strike", "scope": "whole_round", "to_damage": 1}')
    """Magic in every blow."""
    channel_smite = _entry('{"label": "Channel Smite", "scope": "next_attack", "only": "melee", "to_damage": 3}')
    """Holy force in one blow."""
    crushing_blow = _entry('{"label": "Crushing Blow", "scope": "attack_action", "damage_multiplier": 2, "stacks_with_critical": true}')
    """A blow that multiplies all its damage, even on a critical hit."""
    greater_weapon_of_the_chosen = _entry('{"label": "Greater Weapon of the Chosen", "scope": "attack_action", "to_hit": 1}')
    """A god guides your attack action."""
    hasted_attack = _entry('{"label": "Haste", "scope": "full_attack", "extra_attacks": 1}')
    """The added attack of haste."""
    improved_weapon_of_the_chosen = _entry('{"label": "Improved Weapon of the Chosen", "scope": "whole_round", "to_hit": 1}')
    """A god guides every blow."""
    vital_strike = _entry('{"label": "Vital Strike", "scope": "attack_action", "weapon_multiple": 2}')
    """One heavier blow."""
    weapon_of_the_chosen = _entry('{"label": "Weapon of the Chosen", "scope": "next_attack", "to_hit": 1}')
    """A god guides one blow."""


class item:
    _entry = _CATALOG.of("item", data.Item)

    healing_potion = _entry('{"kind": "potion", "power": "mend"}')
    """A draught that closes wounds."""
    mending_scroll = _entry('{"kind": "scroll", "power": "mend"}')
    """A healing spell in writing."""
    mending_wand = _entry('{"kind": "device", "carried": "fastened", "power": "mend"}')
    """A rod that heals at a touch."""
    rope = _entry('{"carried": "fastened"}')
    """Enough cord to bind one creature."""


class power:
    _entry = _CATALOG.of("power", data.Power)

    arise = _entry('{"type": "spell", "level": 5, "time": "one_round", "harmless": true, "effect": "catalog.power.arise.effect_1"}')
    """A long prayer that calls back the dead."""
    brace = _entry('{"type": "extraordinary", "time": "no_action", "range": 0, "boost": {"label": "Brace", "statistic": "cmd", "amount": 2, "lasts": 1}}')
    """A shift of weight against being moved."""
    channel_energy = _entry('{"type": "supernatural", "effect": "catalog.power.channel_energy.effect_1"}')
    """Holy light that sears the undead."""
    cinder_storm = _entry('{"type": "spell", "level": 2, "damage": [{"dice": "2d6", "types": ["piercing"]}, {"dice": "2d6", "types": ["fire"]}]}')
    """A hail of burning splinters."""
    distant_edge = _entry('{"type": "supernatural", "weapon_use": "no_roll", "swordskill": true}')
    """A swordskill that always lands."""
    dragon_kick = _entry('{"type": "extraordinary", "weapon_use": "melee_roll", "weapon_multiple": 2}')
    """A monk's mighty blow."""
    flame_bolt = _entry('{"type": "spell", "level": 1, "range": 60, "missile": {"damage": "2d6", "types": ["fire"], "traits": ["ranged", "touch", "spell"]}}')
    """A dart of fire."""
    flying_cut = _entry('{"type": "extraordinary", "weapon_use": "ranged_roll"}')
    """A stroke sent through the air."""
    inner_ward = _entry('{"type": "spell_like", "level": 1, "harmless": true, "boost": {"label": "Ward", "statistic": "ac", "amount": 2, "type": "deflection"}}')
    """The ward as a spell-like ability."""
    marching_song = _entry('{"type": "song", "level": 2, "components": ["verbal"], "harmless": true, "boost": {"label": "Marching Song", "statistic": "attack_bonus", "amount": 1, "type": "morale"}}')
    """A tune that steadies the arm."""
    measured_cut = _entry('{"type": "extraordinary", "weapon_use": "melee_roll"}')
    """A practiced melee stroke."""
    mend = _entry('{"type": "spell", "level": 1, "range": 5, "harmless": true, "effect": "catalog.power.mend.effect_1"}')
    """A healing touch."""
    quick_ward = _entry('{"type": "spell_like", "level": 1, "harmless": true, "boost": {"label": "Ward", "statistic": "ac", "amount": 2, "type": "deflection"}, "time": "swift"}')
    """The ward raised in a moment."""
    raging_demon = _entry('{"type": "extraordinary", "weapon_use": "melee_roll", "weapon_multiple": 3}')
    """A monk's mightiest blow."""
    rooted_stance = _entry('{"type": "extraordinary", "time": "full_round", "range": 0, "boost": {"label": "Rooted Stance", "statistic": "cmd", "amount": 6, "lasts": 10}, "traits": ["no_step"]}')
    """A whole turn spent planting your feet."""
    shining_edge = _entry('{"type": "supernatural", "weapon_use": "melee_roll", "swordskill": true}')
    """A swordskill that rolls to hit."""
    shock_wave = _entry('{"type": "supernatural", "weapon_use": "no_roll"}')
    """A stroke that cannot be dodged."""
    spirit_ward = _entry('{"type": "supernatural", "level": 1, "harmless": true, "boost": {"label": "Ward", "statistic": "ac", "amount": 2, "type": "deflection"}}')
    """The ward as a supernatural ability."""
    sudden_ward = _entry('{"type": "spell_like", "level": 1, "harmless": true, "boost": {"label": "Ward", "statistic": "ac", "amount": 2, "type": "deflection"}, "time": "immediate"}')
    """The ward raised at any moment."""
    twin_sparks = _entry('{"type": "spell", "level": 1, "attacks": 2, "simultaneous": true, "missile": {"damage": "1d6", "types": ["lightning"], "traits": ["ranged", "touch", "spell"]}}')
    """Two sparks that fly at once."""
    unravel = _entry('{"type": "spell", "level": 3, "harmless": true, "effect": "catalog.power.unravel.effect_1"}')
    """A spell that undoes spells."""
    ward = _entry('{"type": "spell", "level": 1, "harmless": true, "boost": {"label": "Ward", "statistic": "ac", "amount": 2, "type": "deflection"}}')
    """A spell that turns blows aside."""
    withering_touch = _entry('{"type": "spell", "level": 2, "range": 5, "missile": {"damage": "0", "types": ["shadow"], "traits": ["melee", "touch", "spell"], "riders": [{"delivery": "touch", "ability": "strength", "amount": "1d4"}]}}')
    """A touch that saps the muscles."""


class rider:
    _entry = _CATALOG.of("rider", data.Rider)

    numbing_venom = _entry('{"save": "fortitude", "dc": 13, "ability": "dexterity", "amount": "1d3"}')
    """A poison for blades."""
    sickening_slime = _entry('{"effect": "catalog.rider.sickening_slime.effect_1"}')
    """A filth that turns the stomach."""
    stunning_fist = _entry('{"save": "fortitude", "dc": 13, "effect": "catalog.rider.stunning_fist.effect_1"}')
    """A monk's blow to a nerve."""


class shield:
    _entry = _CATALOG.of("shield", data.Shield)

    plain_shield = _entry('{"bonus": 2}')
    """A board with a handle."""


class weapon:
    _entry = _CATALOG.of("weapon", data.Weapon)

    crossbow = _entry('{"damage": "1d8", "types": ["piercing"], "traits": ["ranged", "mechanical", "usable_prone"], "threat": 19, "increment": 80}')
    """A bow on a stock."""
    dagger = _entry('{"damage": "1d4", "types": ["piercing"], "threat": 19, "traits": ["melee", "light"]}')
    """A knife for fighting."""
    fangs = _entry('{"damage": "1d6", "types": ["piercing"], "traits": ["melee", "unarmed", "natural"]}')
    """A beast's bite."""
    fire_flask = _entry('{"damage": "1d6", "types": ["fire"], "traits": ["ranged", "thrown", "touch", "splash"], "increment": 10}')
    """Oil that ignites as the glass breaks."""
    flaming_gandasa = _entry('{"damage": "2d4", "types": ["slashing"], "multiplier": 3, "enhancement": 2, "extra_dice": [{"dice": "1d6", "types": ["fire"]}]}')
    """An enchanted Gandasa wreathed in fire."""
    flaming_shortsword = _entry('{"damage": "1d6", "types": ["piercing"], "threat": 19, "traits": ["melee", "light"], "enhancement": 2, "extra_dice": [{"dice": "1d6", "types": ["fire"]}]}')
    """An enchanted Shortsword wreathed in fire."""
    gandasa = _entry('{"damage": "2d4", "types": ["slashing"], "multiplier": 3}')
    """A heavy chopping blade."""
    hook_hammer = _entry('{"damage": "1d6", "types": ["bludgeoning", "piercing"], "traits": ["melee", "two_handed"], "multiplier": 3, "second_multiplier": 4}')
    """A double weapon with a different head at each end."""
    mace = _entry('{"damage": "1d8", "types": ["bludgeoning"]}')
    """A weighted club."""
    plain_bow = _entry('{"damage": "1d8", "types": ["piercing"], "traits": ["ranged", "two_handed"], "increment": 60}')
    """A bow and its arrows."""
    plain_maul = _entry('{"damage": "2d6", "types": ["bludgeoning"], "traits": ["melee", "two_handed"]}')
    """A hammer for both hands."""
    plain_pike = _entry('{"damage": "1d8", "types": ["piercing"], "traits": ["melee", "two_handed", "reach"]}')
    """A point on a long pole."""
    plain_sword = _entry('{"damage": "1d8", "types": ["slashing"]}')
    """A blade for one hand."""
    sap = _entry('{"damage": "1d6", "types": ["bludgeoning"], "traits": ["melee", "light", "nonlethal"]}')
    """A bag of shot."""
    shortsword = _entry('{"damage": "1d6", "types": ["piercing"], "threat": 19, "traits": ["melee", "light"]}')
    """A short stabbing blade."""
    sling = _entry('{"damage": "1d4", "types": ["bludgeoning"], "traits": ["ranged", "thrown"], "launcher": true, "increment": 50}')
    """A strap and some stones."""
    throwing_axe = _entry('{"damage": "1d6", "types": ["slashing"], "traits": ["ranged", "thrown"], "increment": 10}')
    """A hatchet to hurl."""
    unarmed_strike = _entry('{"damage": "1d3", "types": ["bludgeoning"], "traits": ["melee", "unarmed", "light", "nonlethal"]}')
    """A punch or kick."""
