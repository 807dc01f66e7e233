"""What has been done in a game played by hand, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Player(NamedTuple):
    """A creature: what the steps call it, its catalog entry, and its team's place in the list."""

    name: str
    entry: str
    team: int


@dataclass
class Move:
    """`steps` are as in an example. `answers` are in JSON form, and `faces` take the place of the first dice rolled."""

    steps: list[object]
    answers: list[object] = field(default_factory=list)
    faces: list[int] = field(default_factory=list)


@dataclass
class Session:
    """The first move sets the game up. `position` is the creatures' field for their square, if there is a grid."""

    cast: list[Player]
    moves: list[Move]
    seed: int
    options: dict[str, object]
    position: str
    out: str
    """The test of whether a `creature` is out of the fight, if the game has one."""

    @staticmethod
    def of(data: dict[str, Any]) -> Session:
        cast, moves = [Player(*each) for each in data["cast"]], [Move(**each) for each in data["moves"]]
        return Session(**{**data, "cast": cast, "moves": moves})

    @property
    def lets(self) -> list[object]:
        return [f"let {each.name} = new({each.entry})" for each in self.cast]
