"""Works out just a pack's values, within the limits of one command."""

from __future__ import annotations

from .. import runtime as rt
from ..ir.variants import Lowered
from ..model import rules as r
from ..python import naming
from ..runtime.meter import RUNNING, Meter
from .loading import Code, loaded, module_of


def first_failure(lowered: Lowered) -> tuple[r.Rule, str, str] | None:
    """The rule whose value fails, with the code and the reason for a diagnostic."""
    pack, meter = lowered.pack, Meter()
    with loaded(Code.of(lowered, form="in parts"), {"__init__.py": lambda: ""}) as package:
        entries, data = module_of(package, "catalog")._CATALOG.entries, module_of(package, "data")
        for rule in [*(pack.rules[path] for path in pack.constants), *pack.all(r.Setting)]:
            token = RUNNING.set(meter)
            try:
                if isinstance(rule, r.Table) and isinstance(
                    table := vars(data.tables)[naming.attribute(rule.id)], rt.Lazy
                ):
                    table.value(meter)
                elif isinstance(rule, r.Entry) and rule.record != "creature":
                    entries[rule.record, rule.id].value(meter)
                elif rule.section in ("options", "facts"):
                    late = getattr(data, rule.section.title())._late
                    late.get(naming.attribute(rule.id), bool)(None)
            except (rt.LimitExceeded, MemoryError, RecursionError) as error:
                return rule, "too-large", str(error).replace("a command", "it") or "it is too large"
            except (rt.RulesError, ZeroDivisionError) as error:
                return rule, "wrong-value", getattr(error, "message", "division by zero")
            finally:
                RUNNING.reset(token)
    return None
