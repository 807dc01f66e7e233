"""The whole reference of a pack, before it takes any format."""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from typing import Any

from ...analysis.examples.results import run_examples
from ...diagnostics.progress import tracked
from ...frontend.overlays.changes import Change
from ...frontend.overlays.layers import Layer
from ...frontend.reading.nodes import Scalar
from ...model import rules as r
from ...model.sections import FOR_COMMANDS, SECTIONS, WORDING, rule_depth
from ...pipeline import Compiled
from ..wording.prose import clean, spaced
from ..wording.stories import title_of, told
from ..wording.wording import Wording
from . import listings, mechanics
from .block import Block, WorkedExample

_WRITERS: dict[type[r.Rule], Callable[[Block, r.Pack, Any], None]] = {
    r.Action: mechanics.action,
    r.Condition: mechanics.carrier,
    r.Feature: mechanics.carrier,
    r.Statistic: mechanics.statistic,
    r.ModifierType: mechanics.modifier_type,
    r.Resource: mechanics.resource,
    r.Routine: mechanics.routine,
    r.Event: mechanics.event,
    r.Question: mechanics.question,
    r.Table: listings.table,
    r.RandomTable: listings.random_table,
    r.Lot: listings.lot,
    r.Entry: listings.entry,
    r.Record: listings.record,
    r.Enum: listings.enum,
    r.Grouping: listings.grouping,
    r.Setting: listings.setting,
    r.Rule: listings.damage_type,
    r.Chapter: lambda block, pack, rule: None,
}
Changed = dict[tuple[str, str], list[str]]


@dataclass
class Manual:
    pack: r.Pack
    sections: dict[str, list[Block]]
    examples: list[WorkedExample]
    bases: list[str]
    removed: list[str]
    secret: set[str] = field(default_factory=set)
    """In a handout, the paths of what has been left out."""


def base_layers(compiled: Compiled) -> list[Layer]:
    """What house rules differ from: the packs that they extend or, under `--with`, the pack without them."""
    if compiled.layers[-1].key != "--with":
        return [] if compiled.pack.standalone else compiled.layers[:-1]
    own = next(layer for layer in compiled.layers if layer.id == compiled.pack.id)
    return [layer for layer in compiled.layers if layer is own or layer.key in own.ancestors]


def block_of(pack: r.Pack, rule: r.Rule) -> Block:
    """What the rule itself says."""
    block = Block(rule)
    _WRITERS[type(rule)](block, pack, rule)
    return block


def manual_of(compiled: Compiled, examples: bool = True, only: Container[str] | None = None) -> Manual:
    """With `only`, the other rules get an empty block, which is enough to link to."""
    pack = compiled.pack
    wanted = pack.rules if only is None else only
    changed = _changed_examples(compiled, only) if examples else {}
    words, beneath = Wording(pack), base_layers(compiled)
    overlays = set(compiled.layers) - set(beneath) if beneath else set()
    users: dict[str, list[str]] = {}
    for user in pack.all(r.Rule):
        for path in user.uses - {user.path} if not user.built_in and user.section not in FOR_COMMANDS else ():
            if path in wanted:
                users.setdefault(path, []).append(words.rule(user.path))
    sections: dict[str, list[Block]] = {section: [] for section in SECTIONS}
    for rule in tracked(
        "Wording rules", sorted(pack.all(r.Rule), key=lambda rule: (rule.section, rule.helper, rule.path))
    ):
        if (rule.built_in and not (rule.examples or rule.charts)) or rule.section in (
            "phrases",
            "refusals",
            *FOR_COMMANDS,
        ):
            continue
        block = block_of(pack, rule) if rule.path in wanted else Block(rule)
        block.used_by = users.get(rule.path, [])
        block.examples = [
            _worked(pack, example, changed) for example in rule.examples if examples and rule.path in wanted
        ]
        block.differs = _differences([c for c in compiled.merged.changes.get(rule.path, ()) if c.layer in overlays])
        sections[rule.section].append(block)
    gone = [
        f"the {SECTIONS[path.partition('.')[0]]} {spaced(path.rpartition('.')[2])}"
        for path, changes in sorted(compiled.merged.changes.items())
        if changes[-1].kind == "remove" and changes[-1].layer in overlays and ".".join(changes[-1].path) == path
    ]
    bases = [layer.id for layer in beneath]
    loose = [_worked(pack, example, changed) for example in pack.examples if examples and only is None]
    sections["chapters"].sort(key=lambda block: block.rule.order if isinstance(block.rule, r.Chapter) else 0)
    return Manual(pack, {name: blocks for name, blocks in sections.items() if blocks}, loose, bases, gone)


def _changed_examples(compiled: Compiled, only: Container[str] | None) -> Changed:
    every = (each for each in compiled.pack.every_example() if only is None or each.rule in only)
    inherited = {(example.rule, example.id) for example in every if example.inherited}
    results = run_examples(compiled, inherited, excuse=False)[0] if inherited else []
    return {result.key: [clean(problem.message) for problem in result.problems] for result in results}


def _differences(changes: list[Change]) -> list[str]:
    notes: list[str] = []
    alike: dict[tuple[str, str], list[str]] = {}
    for change in changes:
        inside = change.path[rule_depth(change.path[0]) :]
        place = " > ".join(map(spaced, inside))
        if not inside:
            notes = ["added" if change.kind == "define" and not (notes or alike) else "replaced"]
            alike = {}
        elif inside[0] not in WORDING and notes != ["added"]:
            was = f" (it was {clean(change.old.text)})" if isinstance(change.old, Scalar) and change.old.text else ""
            verb = {"patch": "changed", "remove": "removed"}.get(change.kind, "extended" if change.appends else "added")
            if was or len(inside) != 2:
                notes.append(f"{place} is {verb}{was}")
            else:
                alike.setdefault((spaced(inside[0]), verb), []).append(spaced(inside[1]))
    notes += [f"{key} {verb}: {', '.join(dict.fromkeys(ids))}" for (key, verb), ids in alike.items()]
    return list(dict.fromkeys(notes))


def _worked(pack: r.Pack, example: r.Example, changed: Changed) -> WorkedExample:
    now = changed.get((example.rule, example.id), [])
    return WorkedExample(example, title_of(example), clean(example.summary), told(pack, example), now)
