"""A pack as the files of a Python package."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..model import rules as r
from . import data, host, naming
from .actions import action_functions
from .carriers import carrier_functions, prohibitions
from .creatures import creature_functions
from .effort import Effort
from .events import event_function
from .module import Module, Probe
from .routines import question, routine
from .statistics import stacking_lookup, statistic


def _statistics(module: Module) -> list[str]:
    functions = [statistic(module, rule) for rule in module.pack.all(r.Statistic)]
    return functions + ([stacking_lookup(module)] if any("stacking__of(" in text for text in functions) else [])


def _conditions(module: Module) -> list[str]:
    return [
        *(text for rule in module.pack.all(r.Carrier) for text in carrier_functions(module, rule)),
        prohibitions(module),
    ]


_MODULES: dict[str, tuple[str, Callable[[Module], Iterable[str]]]] = {
    "enums": ("The names that the rules choose among.", lambda m: [data.enums(m)]),
    "data": ("Records, options, facts, events, tables and catalog values.", lambda m: [data.data(m)]),
    "catalog": ("The catalog's ready-made values, by record.", lambda m: [host.catalog(m)]),
    "formulas": ("Formulas.", lambda m: (routine(m, rule) for rule in m.pack.all(r.Routine, "formulas"))),
    "procedures": ("Procedures.", lambda m: (routine(m, rule) for rule in m.pack.all(r.Routine, "procedures"))),
    "questions": ("Questions.", lambda m: (question(m, rule) for rule in m.pack.all(r.Question))),
    "statistics": ("Statistics, each with the modifiers that can reach it.", _statistics),
    "conditions": ("What conditions and features do, besides their modifiers.", _conditions),
    "actions": (
        "Actions and maneuvers.",
        lambda m: (t for rule in m.pack.all(r.Action) for t in action_functions(m, rule)),
    ),
    "events": (
        "Events, each with its listeners in order.",
        lambda m: (event_function(m, e) for e in m.pack.all(r.Event)),
    ),
    "creatures": ("Defaults, resources and catalog creatures.", creature_functions),
    "game": ("What a host program uses.", lambda m: [host.game(m)]),
}


def python_files(pack: r.Pack, probes: list[Probe] | None = None, meeting: bool = False) -> dict[str, str]:
    """Text by file name. With `probes`, the code is instrumented for coverage and the list is filled."""
    functions = [naming.function(path) for path in pack.rules]
    effort = Effort(pack)
    files = {"__init__.py": host.package(pack)}
    for name, (summary, write) in _MODULES.items():
        own = {function for home, function in functions if home == name}
        module = Module(pack, name, probes, functions=own, meeting=meeting, shared_effort=effort)
        body = "\n\n\n".join(write(module))
        if body.strip() or name == "catalog":
            files[f"{name}.py"] = module.text(summary, body)
    return files
