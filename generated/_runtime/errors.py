"""What a command can raise. By the time a host sees any of these, the game is as it was."""

from __future__ import annotations


class RulesError(Exception):
    """The rules could not be carried out. `rules` lists those that were running, outermost first."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message
        self.rules: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.message} (in {' > '.join(self.rules)})" if self.rules else self.message


class Refused(RulesError):
    """The rules do not allow this. `reason` is the id of the requirement, resource or condition in the way."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.reason, self.message), self.__dict__

    def __str__(self) -> str:
        return self.message


class LimitExceeded(RulesError):
    """The rules ran past one of the fixed limits."""


class DiceError(RulesError):
    """The dice source had no face to give, or gave one that the die does not have."""


class AnswerError(RulesError):
    """An answer does not fit its question."""


class SaveError(RulesError):
    """A saved game or a pending question cannot be read."""
