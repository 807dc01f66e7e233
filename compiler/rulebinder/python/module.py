"""One generated module: its constants, and the imports that its text turns out to need."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..diagnostics import Span
from ..model import rules as r
from ..templating import environment
from . import naming
from .effort import Effort

_STRINGS = re.compile(r'cast\("([\w.,|\[\] ]+)"|"""[\s\S]*?(?<!\\)(?:\\\\)*"""|"(?:[^"\\\n]|\\.)*"|#.*')
_NAMES = re.compile(r"(?<![\w.])(?:[a-z]+\.|[A-Z]\w*)")
_STANDARD = {
    "collections.abc": ["Callable", "Iterator", "Mapping", "Sequence"],
    "fractions": ["Fraction"],
    "typing": ["TYPE_CHECKING", "Any", "TypedDict", "Unpack", "CAST"],
}
_USE_ENUM_CLASSES = ("enums", "data", "catalog", "game")
_HOST_CLASSES = ("Creature", "Game", "Scene")


class Probe(NamedTuple):
    """A place that coverage watches. With no `label`, it is the start of the rule."""

    rule: str
    span: Span
    label: str


def render(template: str, /, **values: object) -> str:
    templates = environment("python")
    templates.filters.update(string=naming.string, attribute=naming.attribute, lines="\n".join)
    return templates.get_template(f"{template}.py.jinja").render(**values)


@dataclass
class Module:
    """With `probes`, the code reports to `__hit__` each place that it reaches.

    With `meeting`, it tells the game its live locals wherever two runs that differ only in their past can be merged.
    """

    pack: r.Pack
    name: str
    probes: list[Probe] | None = None
    constants: dict[str, str] = field(default_factory=dict)
    functions: set[str] = field(default_factory=set)
    """The names of the module's own functions, which locals must avoid."""
    meeting: bool = False
    aliases: set[str] = field(default_factory=set)
    shared_effort: Effort | None = None

    @cached_property
    def effort(self) -> Effort:
        return self.shared_effort or Effort(self.pack)

    def unwatched(self) -> Module:
        """The same module, for code that coverage should not count."""
        return replace(self, probes=None)

    def text(self, summary: str, body: str) -> str:
        body = body.rstrip() + "\n\n" + "".join(f"\n{name}__rule = {name}" for name in sorted(self.aliases))
        if self.name == "data":
            body = re.sub(rf"({_STRINGS.pattern})|(?<![\w.])data\.", lambda found: found[1] or "", body)
        constants = " ".join(f"{name.partition(':')[2]} {value}" for name, value in self.constants.items())
        code = _STRINGS.sub(lambda found: f"CAST {found[1]} " if found[1] else "", body) + constants
        used = set(_NAMES.findall(code))
        hosts = [name for name in _HOST_CLASSES if name in used and self.name != "game"]
        used |= {"TYPE_CHECKING"} if hosts else set()
        standard = [f"import {name}" for name in ("dataclasses", "math") if f"{name}." in used]
        for source, names in _STANDARD.items():
            if wanted := [name.replace("CAST", "cast") for name in names if name in used]:
                standard.append(f"from {source} import {', '.join(wanted)}")
            if source == "collections.abc" and "AbstractSet" in used:
                standard.append("from collections.abc import Set as AbstractSet")
        enums = sorted(name for enum in self.pack.all(r.Enum) if (name := naming.enum_class(enum.id)) in used)
        quickened = bool(enums) and self.name not in _USE_ENUM_CLASSES
        local = ["from .. import _runtime as rt"] if "rt." in used or quickened else []
        if siblings := [name for name in naming.MODULES if f"{name}." in used and name != self.name]:
            local.append(f"from . import {', '.join(siblings)}")
        if enums and self.name != "enums":
            local.append(import_line(".enums", enums))
        groups = [group for group in (standard, local) if group]
        return render(
            "module",
            summary=summary,
            pack=self.pack,
            groups=groups,
            hosts=hosts,
            quickened=quickened,
            constants=self.constants,
            body=body.strip(),
        )


def import_line(source: str, names: list[str]) -> str:
    line = f"from {source} import {', '.join(names)}"
    return line if len(line) <= 88 else f"from {source} import (\n" + "".join(f"    {name},\n" for name in names) + ")"
