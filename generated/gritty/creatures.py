"""Defaults, resources, and what catalog creatures have to work out.

Written by Rulebinder from the pack gritty. Change the YAML, not this file.
"""

# The code follows the shape of the rules, which may test what a type checker or linter could have foreseen.
# mypy: disable-error-code="comparison-overlap"
# ruff: noqa: B018, B023, C409, F841, FURB110, FURB136, I001, PIE800, PLR0124, PLR0133, PLR1711, PLR1714, PLR1716
# ruff: noqa: PLR1730, PLW0127, RUF012, RUF034, RUF100, SIM102, SIM103, SIM109, SIM114, SIM201, SIM202, SIM208
# ruff: noqa: SIM210, SIM211, SIM220, SIM221, SIM222, SIM223, UP034

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from .. import _runtime as rt
from . import data
from .enums import Size

if TYPE_CHECKING:
    from .game import Creature, Game, Scene

Size_MEDIUM = Size.MEDIUM


def action__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """Rule resources.action.max, from basics.yaml."""
    return 2


def creature__fill(game: Game, facts: data.Facts, self: Creature, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new creature: those given, and then the defaults.

    Rule records.creature.fill, from creatures.yaml.
    """
    self._fill(given, ("max_hp", "weapon"))
    if "might" not in given:
        self.might = 0
    if "agility" not in given:
        self.agility = 0
    if "size" not in given:
        self.size = Size_MEDIUM
    if "resistances" not in given:
        self.resistances = rt.EMPTY_MAP
    if "features" not in given:
        self.features = rt.EMPTY_SET
    if "hp" not in given:
        self.hp = self.max_hp


def reaction__max(game: Game, facts: data.Facts, self: Creature) -> int:
    """Rule resources.reaction.max, from basics.yaml."""
    return 1


def scene__fill(game: Game, facts: data.Facts, self: Scene, given: Mapping[str, Any]) -> None:
    """Sets the fields of a new scene: those given, and then the defaults.

    Rule records.scene.fill, from pack.yaml.
    """
    self._fill(given, ())
