"""Where the faces of dice come from."""

from __future__ import annotations

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from . import limits
from .errors import DiceError, SaveError

_WORD = 1 << 64
_MASK = _WORD - 1
_SURELY_FAIR = _WORD - limits.SIDES
_OTHER_DICE = "the rules now roll other dice before this question than they did when it was asked"


class DiceSource(Protocol):
    """Anything that can roll one die."""

    def roll(self, sides: int) -> int: ...


class Rewindable:
    """A source whose whole progress is `position`, so that a command that fails can take its rolls back."""

    position = 0

    def roll(self, sides: int) -> int:
        raise NotImplementedError


class SeededDice(Rewindable):
    """SplitMix64, whose state is one number: cheap to rewind and save, and the same on every Python.

    With no seed, the words are a keyed hash of the position. That rewinds too, but the key is never saved or copied,
    and no number of rolls gives it away.
    """

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed
        self.forget()

    def forget(self) -> None:
        """With no seed, makes the rolls to come unlike any that were taken back."""
        self._key = secrets.token_bytes(32) if self.seed is None else b""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.seed,), {"position": self.position}

    def word(self) -> int:
        self.position += 1
        if self.seed is None:
            return int.from_bytes(hashlib.blake2b(self.position.to_bytes(8), digest_size=8, key=self._key).digest())
        mixed = (self.seed + self.position * 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def roll(self, sides: int) -> int:
        word = self.word()
        # The words past the last whole multiple of `sides` would favour the low faces.
        while word >= _SURELY_FAIR and word >= _WORD - _WORD % sides:
            word = self.word()
        return word % sides + 1


class ScriptedDice(Rewindable):
    """Gives the listed faces in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.faces = tuple(faces)
        if wrong := [face for face in self.faces if type(face) is not int]:
            raise ValueError(f"a face is a whole number, not {wrong[0]!r}")

    @property
    def unused(self) -> tuple[int, ...]:
        return self.faces[self.position :]

    def roll(self, sides: int) -> int:
        if self.position == len(self.faces):
            raise DiceError(f"the scripted dice ran out: a d{sides} was needed after {len(self.faces)} listed")
        face = self.faces[self.position]
        self.position += 1
        if not 1 <= face <= sides:
            raise DiceError(f"scripted die number {self.position} shows {face}, but the rules rolled a d{sides}")
        return face


class ReplayedDice:
    """Repeats the rolls that a command made before it stopped for an answer, then goes on with `source`."""

    def __init__(self, faces: Iterable[int], sides: Sequence[int], source: DiceSource) -> None:
        """`sides` is empty for a question from the first release, which did not note them."""
        self.earlier, self.sides, self.source = ScriptedDice(faces), sides, source
        self.answered = False

    def reach_the_question(self) -> None:
        if self.earlier.unused:
            raise SaveError(_OTHER_DICE)
        self.answered = True

    def roll(self, sides: int) -> int:
        if self.answered:
            return self.source.roll(sides)
        at = self.earlier.position
        if not self.earlier.unused or (at < len(self.sides) and self.sides[at] != sides):
            raise SaveError(_OTHER_DICE)
        if isinstance(self.source, Rewindable):
            self.source.roll(sides)
        return self.earlier.roll(sides)
