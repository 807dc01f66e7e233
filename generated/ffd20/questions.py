"""Questions.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data
from . import formulas, statistics
from .enums import AttackForm, EscapeMethod, GearSlot, HoldOption, Skill, Trait, Trick

if TYPE_CHECKING:
    from .game import Creature, Game

AttackForm_STRIKE = AttackForm.STRIKE
EscapeMethod_FORCE = EscapeMethod.FORCE
EscapeMethod_GUILE = EscapeMethod.GUILE
GearSlot_WEAPON = GearSlot.WEAPON
HoldOption_DAMAGE = HoldOption.DAMAGE
HoldOption_TIE_UP = HoldOption.TIE_UP
Skill_ESCAPE_ARTIST = Skill.ESCAPE_ARTIST
Trick_SICKENED = Trick.SICKENED

_LIST: tuple[tuple[rt.Square, ...], ...] = ((),)
_SET_DAMAGE_MOVE_PIN_TIE_UP: frozenset[HoldOption] = frozenset({
    HoldOption.DAMAGE, HoldOption.MOVE, HoldOption.PIN, HoldOption.TIE_UP
})
_SET_MANEUVER_GRAPPLING: frozenset[Trait] = frozenset({Trait.MANEUVER, Trait.GRAPPLING})


@rt.rule("questions.attack_form")
def attack_form(
    game: Game, facts: data.Facts, attacker: Creature, defender: Creature, forms: tuple[AttackForm, ...]
) -> AttackForm:
    """Do you strike, or try a maneuver in its place?

    Rule questions.attack_form, from actions/further_attacks.yaml.
    """
    return rt.ask(
        game,
        "attack_form",
        "Do you strike, or try a maneuver in its place?",
        "attack_form",
        attacker,
        {"attacker": attacker, "defender": defender, "forms": forms},
        AttackForm_STRIKE,
        forms,
    )


@rt.rule("questions.bonus_damage_attack")
def bonus_damage_attack(game: Game, facts: data.Facts, user: Creature, attacks: int) -> int:
    """Which of the simultaneous attacks carries your bonus damage?

    Rule questions.bonus_damage_attack, from powers/using.yaml.
    """
    return rt.ask(
        game,
        "bonus_damage_attack",
        "Which of the simultaneous attacks carries your bonus damage?",
        "int",
        user,
        {"user": user, "attacks": attacks},
        1,
        rt.numbers(1, attacks),
    )


@rt.rule("questions.bonus_language")
def bonus_language(game: Game, facts: data.Facts, learner: Creature, candidates: tuple[str, ...]) -> str:
    """Which further language do you know?

    Rule questions.bonus_language, from creatures/building.yaml.
    """
    return rt.ask(
        game,
        "bonus_language",
        "Which further language do you know?",
        "text",
        learner,
        {"learner": learner, "candidates": candidates},
        "known(first(candidates))",
        candidates,
    )


@rt.rule("questions.destination")
def destination(game: Game, facts: data.Facts, chooser: Creature, spots: tuple[rt.Square, ...]) -> rt.Square:
    """Which square do you choose?

    Rule questions.destination, from maneuvers/shoving.yaml.
    """
    return rt.ask(
        game,
        "destination",
        "Which square do you choose?",
        "square",
        chooser,
        {"chooser": chooser, "spots": spots},
        rt.item(spots, 1),
        spots,
    )


@rt.rule("questions.destroys_item")
def destroys_item(game: Game, facts: data.Facts, attacker: Creature) -> bool:
    """Do you destroy the item, or leave it barely whole?

    Rule questions.destroys_item, from damage/objects.yaml.
    """
    return rt.ask(
        game,
        "destroys_item",
        "Do you destroy the item, or leave it barely whole?",
        "bool",
        attacker,
        {"attacker": attacker},
        True,
    )


@rt.rule("questions.escape_method")
def escape_method(game: Game, facts: data.Facts, escaper: Creature) -> EscapeMethod:
    """Do you escape by a maneuver check or by Escape Artist?

    Rule questions.escape_method, from maneuvers/grapple.yaml.
    """
    return rt.ask(
        game,
        "escape_method",
        "Do you escape by a maneuver check or by Escape Artist?",
        "escape_method",
        escaper,
        {"escaper": escaper},
        EscapeMethod_GUILE
        if statistics.skill_bonus(game, rt.changed(facts, skill=Skill_ESCAPE_ARTIST), escaper)
        > statistics.attack_bonus(game, rt.changed(facts, traits=_SET_MANEUVER_GRAPPLING), escaper)
        else EscapeMethod_FORCE,
    )


@rt.rule("questions.fastening")
def fastening(game: Game, facts: data.Facts, item: data.Item) -> int:
    """How much does the fastening add to CMD?

    Rule questions.fastening, from maneuvers/tricks.yaml.
    """
    return rt.ask(game, "fastening", "How much does the fastening add to CMD?", "int", None, {"item": item}, 5)


@rt.rule("questions.hold_option")
def hold_option(game: Game, facts: data.Facts, holder: Creature) -> HoldOption:
    """What do you do with your hold?

    Rule questions.hold_option, from maneuvers/holds.yaml.
    """
    return rt.ask(
        game,
        "hold_option",
        "What do you do with your hold?",
        "hold_option",
        holder,
        {"holder": holder},
        HoldOption_DAMAGE,
        tuple([
            each
            for each in game._each(rt.ordered(_SET_DAMAGE_MOVE_PIN_TIE_UP))
            if each is not HoldOption_TIE_UP or formulas.rope_at_hand(game, facts, holder) is not None
        ])
        if _SET_DAMAGE_MOVE_PIN_TIE_UP
        else (),
    )


@rt.rule("questions.next_target")
def next_target(
    game: Game, facts: data.Facts, attacker: Creature, previous: Creature, candidates: tuple[Creature, ...]
) -> Creature:
    """Whom does your next attack go for?

    Rule questions.next_target, from combat/attack_actions.yaml.
    """
    return rt.ask(
        game,
        "next_target",
        "Whom does your next attack go for?",
        "creature",
        attacker,
        {"attacker": attacker, "previous": previous, "candidates": candidates},
        previous,
        candidates,
    )


@rt.rule("questions.put_in_hazard")
def put_in_hazard(game: Game, facts: data.Facts, victim: Creature) -> bool:
    """Has the held creature been put somewhere dangerous?

    Rule questions.put_in_hazard, from maneuvers/holds.yaml.
    """
    return rt.ask(
        game,
        "put_in_hazard",
        "Has the held creature been put somewhere dangerous?",
        "bool",
        None,
        {"victim": victim},
        any(spot in game.scene.hazards for spot in game._each(rt.ordered(_items)))
        if (_items := formulas.space_of(game, facts, victim))
        else False,
    )


@rt.rule("questions.spares_victim")
def spares_victim(game: Game, facts: data.Facts, holder: Creature) -> bool:
    """Is the damage nonlethal?

    Rule questions.spares_victim, from maneuvers/holds.yaml.
    """
    return rt.ask(game, "spares_victim", "Is the damage nonlethal?", "bool", holder, {"holder": holder}, False)


@rt.rule("questions.step_between_attacks")
def step_between_attacks(
    game: Game, facts: data.Facts, attacker: Creature, routes: tuple[tuple[rt.Square, ...], ...]
) -> tuple[rt.Square, ...]:
    """Do you take your 5-foot step before the next attack?

    Rule questions.step_between_attacks, from actions/further_attacks.yaml.
    """
    return rt.ask(
        game,
        "step_between_attacks",
        "Do you take your 5-foot step before the next attack?",
        "list of square",
        attacker,
        {"attacker": attacker, "routes": routes},
        (),
        rt.within_extent(rt.joined(_LIST, routes)),
    )


@rt.rule("questions.steps_aside")
def steps_aside(game: Game, facts: data.Facts, defender: Creature, attacker: Creature) -> bool:
    """Do you let the overrun pass?

    Rule questions.steps_aside, from maneuvers/overrun.yaml.
    """
    return rt.ask(
        game,
        "steps_aside",
        "Do you let the overrun pass?",
        "bool",
        defender,
        {"defender": defender, "attacker": attacker},
        False,
    )


@rt.rule("questions.takes_over")
def takes_over(game: Game, facts: data.Facts, escaper: Creature) -> bool:
    """Do you take over the hold, rather than get free?

    Rule questions.takes_over, from maneuvers/grapple.yaml.
    """
    return rt.ask(
        game,
        "takes_over",
        "Do you take over the hold, rather than get free?",
        "bool",
        escaper,
        {"escaper": escaper},
        False,
    )


@rt.rule("questions.which_gear")
def which_gear(game: Game, facts: data.Facts, attacker: Creature, slots: tuple[GearSlot, ...]) -> GearSlot:
    """Which piece of gear do you go for?

    Rule questions.which_gear, from maneuvers/with_weapons.yaml.
    """
    return rt.ask(
        game,
        "which_gear",
        "Which piece of gear do you go for?",
        "gear_slot",
        attacker,
        {"attacker": attacker, "slots": slots},
        GearSlot_WEAPON,
        slots,
    )


@rt.rule("questions.which_trick")
def which_trick(game: Game, facts: data.Facts, attacker: Creature) -> Trick:
    """What does your trick do, if the GM allows it?

    Rule questions.which_trick, from maneuvers/tricks.yaml.
    """
    return rt.ask(
        game,
        "which_trick",
        "What does your trick do, if the GM allows it?",
        "trick",
        attacker,
        {"attacker": attacker},
        Trick_SICKENED,
    )
