"""Checks a merged tree of rules, in passes."""

from __future__ import annotations

from collections.abc import Iterable

from ...diagnostics import Report
from ...diagnostics.progress import tracked
from ...model import rules as r
from ...model.fights import Encounter, Measure, Tactic
from ...model.imports import Reading
from ..overlays.changes import Merged
from ..reading.nodes import Mapping, Scalar
from . import calls, literals  # noqa: F401 (they register their parts of `infer`)
from .actions import check_action
from .charts import check_charts
from .conditions import attach_grants, check_carrier, check_implications
from .copies import Copies
from .data import (
    check_constraints,
    check_entry,
    check_record,
    check_record_cycles,
    check_setting,
    order_fields,
)
from .declarations import declare, index_values
from .dice_modifiers import check_dice_modifiers
from .encounters import check_encounter
from .examples import check_example
from .imports import check_reading, check_readings_end
from .links import check_links
from .listeners import attach_listeners
from .lots import check_lot
from .misspelt_definitions import find_misspelt_definitions
from .observer import Observer
from .passages import check_passages
from .phrases import check_phrases
from .renames import Rename
from .routines import check_event, check_formula, check_procedure, check_question
from .sentences import check_layout
from .signatures import declare_signatures
from .statistics import attach_modifiers, check_modifier_type, check_resource, check_statistic
from .tables import check_random_table, check_table
from .tactics import check_measure, check_tactic, check_tactics_end
from .tolerance import tolerating
from .unit import Deferred, Unit
from .written import declare_written


def declare_pack(
    manifest: Mapping, tree: Mapping, merged: Merged, report: Report, observer: Observer | None = None
) -> Unit:
    """Every rule with its signature, and none of their bodies. `tree` is that of `merged`, with templates expanded."""
    about = {key: manifest.text(key).strip() for key in ("id", "name", "version", "summary", "text", "source")}
    pack = r.Pack(**about)  # type: ignore[arg-type]
    pack.standalone = manifest.flag("standalone")
    unit = Unit(pack, report, observer)
    unit.top, unit.tree = merged.tree.span.source.pack, tree
    unit.removed, unit.pack_order, unit.established = merged.removed, merged.pack_order, merged.established
    for shadow in merged.shadows:
        unit.renamed.setdefault(shadow.id, []).append(Rename(shadow.new, "", shadow.owner, shadow.unaware))
    declare(unit, tree, manifest.span._replace(end=manifest.span.start))
    declare_signatures(unit)
    for record in pack.all(r.Record):
        declare_written(unit, record)
    index_values(unit)
    for key, _ in tree.child("catalog").pairs():
        unit.among("record", [key], [record.id for record in pack.all(r.Record) if record.id != "scene"], "records")
    unit.unchecked = set(pack.rules)
    return unit


def check_pack(
    manifest: Mapping, tree: Mapping, merged: Merged, report: Report, observer: Observer | None = None
) -> Unit:
    unit = declare_pack(manifest, tree, merged, report, observer)
    pack = unit.pack
    if unit.observer:
        unit.observer.declared(unit)
    check_bodies(unit, pack.rules)
    attach_modifiers(unit)
    check_dice_modifiers(unit)
    attach_listeners(pack)
    attach_grants(pack)
    check_implications(unit)
    check_record_cycles(unit)
    check_readings_end(unit)
    check_tactics_end(unit)
    _check_examples(unit, tree, merged)
    pack.text = check_links(unit, manifest.scalar("text"))
    for _, path in manifest.child("starters").pairs():
        if isinstance(path, Scalar) and path.text not in pack.rules:
            unit.unknown("rule at", path.text, path.span, pack.rules)
    check_phrases(unit)
    check_passages(unit)
    order = unit.graph.check(report)
    pack.constants = [path for path in order if isinstance(pack.rules.get(path), r.Table | r.Lot | r.Entry)]
    for record in [*pack.all(r.Record), *(condition.record for condition in pack.all(r.Condition))]:
        if record:
            order_fields(unit, record)
    check_charts(unit, merged)
    if report.failed:
        find_misspelt_definitions(merged, report)
    return unit


def check_bodies(unit: Unit, paths: Iterable[str]) -> None:
    """A rule that needs another's inferred type waits on a stack of our own, which no chain of rules can overflow."""
    check_one = unit.observer.check_body if unit.observer else check_body
    in_order = sorted(paths, key=lambda path: (not path.startswith(("time_units.", "formulas.")), path))
    for path in tracked("Checking rules", in_order):
        waiting = [unit.pack.rules[path]] if path in unit.unchecked else []
        while waiting:
            unit.unchecked.discard(waiting[-1].path)
            try:
                check_one(unit, waiting[-1], unit.nodes[waiting[-1].path])
                waiting.pop()
            except Deferred as needed:
                waiting.append(needed.rule)


def check_body(unit: Unit, rule: r.Rule, node: Mapping) -> None:
    unit.copies = Copies(unit.report)
    match rule:
        case r.Action():
            check_action(unit, rule, node)
        case r.Carrier():
            check_carrier(unit, rule, node)
        case r.Statistic():
            check_statistic(unit, rule, node)
        case r.RandomTable():
            check_random_table(unit, rule, node)
        case r.Lot():
            check_lot(unit, rule, node)
        case r.Routine():
            (check_formula if rule.section == "formulas" else check_procedure)(unit, rule, node)
        case r.Question():
            check_question(unit, rule, node)
        case r.Event():
            check_event(unit, rule, node)
        case r.Resource():
            check_resource(unit, rule, node)
        case r.ModifierType():
            check_modifier_type(unit, rule, node)
        case r.Record():
            check_record(unit, rule)
            check_constraints(unit, rule, node)
            check_layout(unit, rule, node)
        case r.Table():
            check_table(unit, rule, node)
        case r.Entry():
            check_entry(unit, rule, node)
        case r.Setting():
            check_setting(unit, rule, node)
        case Reading():
            with tolerating(unit, rule.span):
                check_reading(unit, rule, node)
        case Tactic():
            check_tactic(unit, rule, node)
        case Measure():
            check_measure(unit, rule, node)
        case Encounter():
            check_encounter(unit, rule, node)
    unit.copies.report_unread()
    if rule.text and rule.section not in ("phrases", "refusals"):
        rule.text = check_links(unit, node.scalar("text"))


def _check_examples(unit: Unit, tree: Mapping, merged: Merged) -> None:
    check_one = unit.observer.check_example if unit.observer else check_example

    def check(rule: str, key: Scalar, node: Mapping) -> r.Example:
        path = ("examples", key.text) if rule == "examples" else (*rule.split("."), "examples", key.text)
        return check_one(unit, rule, key, node, not merged.is_own(path, key.span))

    for path, rule in unit.pack.rules.items():
        rule.examples = [check(path, key, node) for key, node in unit.nodes[path].entries("examples")]
    loose = sorted(tree.entries("examples"), key=lambda entry: entry[0].text)
    unit.pack.examples = [check("examples", key, node) for key, node in loose]
