"""Works out tables, catalog values, options and facts once, since one that fails would stop the package importing."""

from __future__ import annotations

import re
import traceback

from ..diagnostics import Report
from ..model import expressions as x
from ..model import rules as r
from ..model import types as ty
from ..model.walk import walk
from ..runtime import RulesError, meter
from .loading import compiled_code, loaded

_SOURCE = "<generated data.py>"


def _constants(pack: r.Pack) -> list[x.Expression | None]:
    values: list[x.Expression | None] = []
    for rule in pack.rules.values():
        if isinstance(rule, r.Table):
            values += [rule.default, *(side for row in rule.rows for side in row)]
        elif isinstance(rule, r.Entry) and rule.record != "creature":
            values += rule.fields.values()
        elif isinstance(rule, r.Record) and rule.id != "creature":
            values += [field.default for field in rule.fields.values()]
        elif isinstance(rule, r.Setting):
            values.append(rule.value)
    return [value for value in values if not isinstance(value, x.Steps)]


def _can_fail(part: object) -> bool:
    if isinstance(part, x.Binary):
        dice_and_number = isinstance(part.left, x.DiceLiteral) and isinstance(part.right, x.Convert)
        return not (part.type == ty.DICE and dice_and_number)
    if isinstance(part, x.DiceLiteral):
        return not isinstance(part.count, x.Literal) or not isinstance(part.count.value, int) or part.count.value < 0
    return isinstance(part, x.Lookup | x.Known | x.BuiltinCall)


def _data_alone(pack: r.Pack) -> dict[str, str]:
    """The package with its enums and data, and with nothing in the modules that those import for later use."""
    from ..python import data  # Checking has no other need of the generator.
    from ..python.effort import Effort
    from ..python.module import Module

    files = {"__init__.py": ""}
    for name, write in (("enums", data.enums), ("data", data.data)):
        module = Module(pack, name, None, effort=Effort(pack))
        files[f"{name}.py"] = module.text(name, write(module))
    imports = "".join(re.findall(r"^from \. import (\([^)]*\)|.*)", files["data.py"], re.MULTILINE))
    return {f"{name}.py": "" for name in re.findall(r"\w+", imports)} | files


def check_constants(pack: r.Pack, report: Report) -> None:
    """Most packs have only literals there, and nothing is run."""
    if not any(map(_can_fail, walk(*_constants(pack)))):
        return
    files = _data_alone(pack)
    running = meter.RUNNING.set(meter.Meter())
    try:
        with loaded(compiled_code(files)) as package:
            package.data.Options()
    except (RulesError, ZeroDivisionError, LookupError) as error:
        why = {ZeroDivisionError: "division by zero", KeyError: "there is no such entry"}.get(type(error), str(error))
        lines = [frame.lineno or 1 for frame in traceback.extract_tb(error.__traceback__) if frame.filename == _SOURCE]
        rule = _rule_at(pack, files["data.py"].split("\n"), lines)
        report.error("run-failed", f"`{rule.id}` cannot be worked out: {why}", rule.span)
    finally:
        meter.RUNNING.reset(running)


def _rule_at(pack: r.Pack, code: list[str], lines: list[int]) -> r.Rule:
    """`lines` are those of the code that was running, outermost first."""
    from ..python import naming

    names: dict[str, r.Rule] = {naming.constant(path): pack.rules[path] for path in pack.constants}
    names |= {naming.record_class(rule): rule for rule in pack.all(r.Record)}
    names |= {f"{rule.section.title()}.{naming.attribute(rule.id)}": rule for rule in pack.all(r.Setting)}
    for line in lines:
        head = next(filter(None, (re.match(r"(?:class )?(\w+)", text) for text in reversed(code[:line]))))[1]
        field = re.match(r'\s*(?:object\.__setattr__\(self, ")?(\w*)', code[line - 1])
        if field and (rule := names.get(head) or names.get(f"{head}.{field[1]}")):
            return rule
    return pack.rules["records.scene"]
