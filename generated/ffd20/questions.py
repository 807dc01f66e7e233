"""Questions.

Written by Rulebinder from the pack ffd20. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208, SIM210, SIM211
# ruff: noqa: SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import _runtime as rt
from . import data, formulas, statistics
from .enums import AttackForm, EscapeMethod, GearSlot, HoldOption, Skill, Trait, Trick

if TYPE_CHECKING:
    from .game import Creature, Game

_ENUMS__HOLD_OPTION: frozenset[HoldOption] = frozenset(
    (HoldOption.DAMAGE, HoldOption.MOVE, HoldOption.PIN, HoldOption.TIE_UP)
)
_TRAIT__MANEUVER__GRAPPLING__SET = frozenset({Trait.MANEUVER, Trait.GRAPPLING})

rt.quicken_enums(globals())


@rt.rule("questions.attack_form")
def attack_form(
    game: Game,
    facts: data.Facts,
    attacker: Creature,
    defender: Creature,
    forms: tuple[AttackForm, ...],
) -> AttackForm:
    """Do you strike, or try a maneuver in its place?

    Rule questions.attack_form, from actions/further_attacks.yaml.
    """
    return rt.ask(
        game,
        "attack_form",
        "Do you strike, or try a maneuver in its place?",
        attacker,
        {"attacker": attacker, "defender": defender, "forms": forms},
        "attack_form",
        "AttackForm",
        AttackForm.STRIKE,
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
        user,
        {"user": user, "attacks": attacks},
        "int",
        "int",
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
        learner,
        {"learner": learner, "candidates": candidates},
        "text",
        "str",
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
        chooser,
        {"chooser": chooser, "spots": spots},
        "square",
        "rt.Square",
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
        attacker,
        {"attacker": attacker},
        "bool",
        "bool",
        True,
    )


@rt.rule("questions.escape_method")
def escape_method(game: Game, facts: data.Facts, escaper: Creature) -> EscapeMethod:
    """Do you escape by a maneuver check or by Escape Artist?

    Rule questions.escape_method, from maneuvers/grapple.yaml.
    """
    game._spend(10)
    return rt.ask(
        game,
        "escape_method",
        "Do you escape by a maneuver check or by Escape Artist?",
        escaper,
        {"escaper": escaper},
        "escape_method",
        "EscapeMethod",
        EscapeMethod.GUILE
        if statistics.skill_bonus(game, facts._but(skill=Skill.ESCAPE_ARTIST), escaper) > statistics.attack_bonus(
            game, facts._but(traits=_TRAIT__MANEUVER__GRAPPLING__SET), escaper
        )
        else EscapeMethod.FORCE,
    )


@rt.rule("questions.fastening")
def fastening(game: Game, facts: data.Facts, item: data.Item) -> int:
    """How much does the fastening add to CMD?

    Rule questions.fastening, from maneuvers/tricks.yaml.
    """
    return rt.ask(
        game,
        "fastening",
        "How much does the fastening add to CMD?",
        None,
        {"item": item},
        "int",
        "int",
        5,
    )


@rt.rule("questions.hold_option")
def hold_option(game: Game, facts: data.Facts, holder: Creature) -> HoldOption:
    """What do you do with your hold?

    Rule questions.hold_option, from maneuvers/holds.yaml.
    """
    return rt.ask(
        game,
        "hold_option",
        "What do you do with your hold?",
        holder,
        {"holder": holder},
        "hold_option",
        "HoldOption",
        HoldOption.DAMAGE,
        tuple(
            [
                each
                for each in game._each(rt.ordered(_items))
                if each is not HoldOption.TIE_UP or formulas.rope_at_hand(game, facts, holder) is not None
            ]
        )
        if (_items := _ENUMS__HOLD_OPTION)
        else (),
    )


@rt.rule("questions.next_target")
def next_target(
    game: Game,
    facts: data.Facts,
    attacker: Creature,
    previous: Creature,
    candidates: tuple[Creature, ...],
) -> Creature:
    """Whom does your next attack go for?

    Rule questions.next_target, from combat/attack_actions.yaml.
    """
    return rt.ask(
        game,
        "next_target",
        "Whom does your next attack go for?",
        attacker,
        {"attacker": attacker, "previous": previous, "candidates": candidates},
        "creature",
        "Creature",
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
        None,
        {"victim": victim},
        "bool",
        "bool",
        any(spot in game.scene.hazards for spot in game._each(rt.ordered(_items)))
        if (_items := formulas.space_of(game, facts, victim))
        else False,
    )


@rt.rule("questions.spares_victim")
def spares_victim(game: Game, facts: data.Facts, holder: Creature) -> bool:
    """Is the damage nonlethal?

    Rule questions.spares_victim, from maneuvers/holds.yaml.
    """
    return rt.ask(
        game,
        "spares_victim",
        "Is the damage nonlethal?",
        holder,
        {"holder": holder},
        "bool",
        "bool",
        False,
    )


@rt.rule("questions.step_between_attacks")
def step_between_attacks(
    game: Game,
    facts: data.Facts,
    attacker: Creature,
    routes: tuple[tuple[rt.Square, ...], ...],
) -> tuple[rt.Square, ...]:
    """Do you take your 5-foot step before the next attack?

    Rule questions.step_between_attacks, from actions/further_attacks.yaml.
    """
    return rt.ask(
        game,
        "step_between_attacks",
        "Do you take your 5-foot step before the next attack?",
        attacker,
        {"attacker": attacker, "routes": routes},
        "list of square",
        "tuple[rt.Square, ...]",
        (),
        rt.within_extent(rt.joined(((),), routes)),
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
        defender,
        {"defender": defender, "attacker": attacker},
        "bool",
        "bool",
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
        escaper,
        {"escaper": escaper},
        "bool",
        "bool",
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
        attacker,
        {"attacker": attacker, "slots": slots},
        "gear_slot",
        "GearSlot",
        GearSlot.WEAPON,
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
        attacker,
        {"attacker": attacker},
        "trick",
        "Trick",
        Trick.SICKENED,
    )
