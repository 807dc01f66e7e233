"""A lowered pack as the files of a Python package. Each file is printed when it is first wanted."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from typing import Literal

from ..ir.program import Function, Program
from ..ir.variants import Lowered, Variant
from ..model import rules as r
from . import data, host, layout, naming
from .book import book
from .functions import function_text
from .module import Module

Files = dict[str, Callable[[], str]]
"""What prints each file, by its path in the package."""
Form = Literal["written", "bare", "in parts"]
"""The last two are for running from memory, and lack annotations, docstrings and the methods that only a host calls."""
_SUMMARIES = {
    "actions": "Actions and maneuvers.",
    "conditions": "What conditions and features do.",
    "creatures": "Defaults, resources, and what catalog creatures have to work out.",
    "events": "Events, and what the language itself does during them.",
    "formulas": "Formulas.",
    "procedures": "Procedures.",
    "questions": "Questions.",
    "scripts": "Scripts.",
    "statistics": "Statistics.",
    "stored": "The steps that fields hold.",
}


def _printed(module: Module, summary: str, parts: Callable[[Module], Iterable[str]]) -> str:
    return module.text(summary, parts(module))


def _functions(pack: r.Pack, path: str, program: Callable[[], Program], typed: bool) -> str:
    lowered, home = program(), path.rpartition("/")[2]
    functions: list[Function] = [each for key, each in lowered.functions.items() if naming.function(key)[0] == home]
    own = [each for each in functions if each.key not in lowered.shared]
    module = Module(pack, path, {naming.function(each.key)[1] for each in functions}, typed, lowered.shared)
    return module.text(_SUMMARIES[home], [function_text(module, each) for each in own])


def function_files(
    pack: r.Pack, keys: Iterable[str], program: Callable[[], Program], folder: str, typed: bool
) -> Files:
    paths = sorted({folder + naming.function(key)[0] for key in keys})
    return {f"{path}.py": partial(_functions, pack, path, program, typed) for path in paths}


def _part(pack: r.Pack, path: str, program: Callable[[], Program], keys: list[str]) -> str:
    lowered = program()
    module = Module(pack, path, typed=False, shared=lowered.shared)
    own = (lowered.functions[key] for key in keys if key not in lowered.shared)
    return module.text("Some of the rules.", [function_text(module, each) for each in own])


def _parts_by_file(pack: r.Pack, common: Program, program: Callable[[], Program], folder: str) -> Files:
    """Each module's functions in parts, one for each YAML file. The module loads a part when it is first called."""
    parts: dict[tuple[str, object], list[str]] = {}
    for key, function in common.functions.items():
        parts.setdefault((naming.function(key)[0], function.span.source), []).append(key)
    files: Files = {}
    homes: dict[str, dict[str, str]] = {}
    for number, ((home, _), keys) in enumerate(parts.items()):
        files[f"{folder}part_{number}.py"] = partial(_part, pack, f"{folder}part_{number}", program, keys)
        homes.setdefault(home, {}).update({naming.function(key)[1]: f"part_{number}" for key in keys})
    head = f"from {'...' if folder else '..'} import _on_first_call\n__getattr__ = _on_first_call"
    return files | {
        f"{folder}{home}.py": partial(str, f"{head}(globals(), {names!r})") for home, names in homes.items()
    }


def _book(pack: r.Pack, path: str, program: Callable[[], Program]) -> str:
    module = Module(pack, path, shared=program().shared)
    return module.text("How the runtime reaches the rules.", book(module, program(), explained="/" in path))


def package_files(lowered: Lowered, variant: Variant = "play", form: Form = "written") -> Files:
    """The folder `explained` has the rules over again, reporting to an explanation."""
    pack, common, typed = lowered.pack, lowered.common, form == "written"
    fixed: dict[str, tuple[str, Callable[[Module], Iterable[str]]]] = {
        "enums": ("The names that the rules choose among.", data.enums),
        "data": ("Records, options, facts, events and tables.", partial(data.data, program=common)),
        "layout": ("The pack's types, by which values are checked and saved.", layout.layout),
        "catalog": (
            "The catalog's values, by record. Each is made when first used.",
            partial(data.catalog, program=common),
        ),
        "game": ("What a host program uses.", partial(host.game, program=common, with_rules=typed)),
    }
    files: Files = {"__init__.py": partial(host.package, pack)}
    files |= {f"{name}.py": partial(_printed, Module(pack, name), *each) for name, each in fixed.items()}
    folders: dict[str, Variant] = {"": variant} if variant == "odds" else {"": variant, "explained/": "explained"}
    for folder, name in folders.items():
        program = partial(lowered.variant, name)
        if form == "in parts":
            files |= _parts_by_file(pack, common, program, folder)
        else:
            files |= function_files(pack, common.functions, program, folder, typed)
        files[f"{folder}book.py"] = partial(_book, pack, f"{folder}book", program)
    if "explained/" in folders:
        files["explained/__init__.py"] = lambda: '"""The rules over again, reporting to an explanation."""\n'
    return files
