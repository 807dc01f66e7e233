"""Ties generated functions to the rules they came from."""

from __future__ import annotations

from collections.abc import Callable
from itertools import groupby
from traceback import walk_tb
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])


def rule(path: str) -> Callable[[F], F]:
    """Marks a function as the rule at `path`. The function itself is returned, so calls cost nothing extra."""

    def register(function: F) -> F:
        function.__dict__["rule"] = path
        return function

    return register


def chain_of(error: BaseException) -> tuple[str, ...]:
    """The rules that were running when `error` was raised, with a loop shown once and closed."""
    functions = (frame.f_globals.get(frame.f_code.co_name) for frame, _ in walk_tb(error.__traceback__))
    running = (getattr(function, "rule", None) for function in functions)
    chain = [path for path, _ in groupby(filter(None, running))]
    once = list(dict.fromkeys(chain))
    if len(chain) <= 2 * len(once):
        return tuple(chain)
    last = chain.index(once[-1])
    return (*once, *chain[last + 1 : last + 2])
