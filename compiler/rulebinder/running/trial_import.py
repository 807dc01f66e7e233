"""Imports just a pack's values, within the limits of a command."""

from __future__ import annotations

from .. import runtime as rt
from ..model import rules as r
from ..python import data
from ..python.module import Module
from ..runtime.meter import RUNNING, Meter
from .loading import compiled_code, loaded


def first_failure(pack: r.Pack) -> tuple[r.Rule, str, str] | None:
    """The rule whose value fails, with the code and the reason for a diagnostic."""
    enums, values = Module(pack, "enums"), Module(pack, "data")
    rules: list[r.Rule] = []
    started: list[int] = []
    files = {
        "__init__.py": "",
        "enums.py": enums.text("", data.enums(enums)),
        "data.py": values.text("", data.values_only(values, rules)),
    }
    token = RUNNING.set(Meter())
    try:
        with loaded(compiled_code(files), started.append):
            return None
    except (rt.LimitExceeded, MemoryError, RecursionError) as error:
        return rules[started[-1]], "too-large", str(error).replace("a command", "it") or "it is too large"
    except (rt.RulesError, ZeroDivisionError) as error:
        return rules[started[-1]], "wrong-value", getattr(error, "message", "division by zero")
    finally:
        RUNNING.reset(token)
