"""What differs between two packs, in their rules and in what their examples give."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from ..frontend.overlays.equivalence import ORDERED, same
from ..frontend.overlays.listing import rules_in
from ..frontend.overlays.spelling import as_data
from ..frontend.reading.nodes import Mapping
from ..model import rules as r
from ..model.sections import ABOUT, WORDING, rule_depth
from ..pipeline import Compiled
from .examples.results import Result, run_examples


@dataclass
class Difference:
    """`kind` is `added`, `removed`, `changed` or `renamed`."""

    path: str
    kind: str
    before: object = None
    after: object = None

    @property
    def rule(self) -> str:
        parts = self.path.split(".")
        return ".".join(parts[: rule_depth(parts[0])])

    @property
    def has_effect(self) -> bool:
        inside = self.path.removeprefix(self.rule).split(".")[1:]
        return not self.path.startswith("examples.") and not (inside and inside[0] in WORDING)


@dataclass
class ChangedExample:
    rule: str
    name: str
    before: list[str]
    after: list[str]


@dataclass
class Comparison:
    """`affected` gives, for each rule that is affected without having changed, the rule that it is affected through."""

    changes: list[Difference]
    affected: dict[str, str]
    examples: list[ChangedExample]


def compare(old: Compiled, new: Compiled) -> Comparison:
    changes = changed_rules(old.tree, new.tree)
    return Comparison(changes, _affected(changes, [old.pack, new.pack]), changed_examples(old, new))


def _renamed(old: Mapping, new: Mapping) -> dict[str, str]:
    """The new path of each rule that has one, by its old path."""
    before, after = ({path: node for path, _, node in rules_in(tree)} for tree in (old, new))
    return {
        former: path
        for path, node in after.items()
        if path not in before and isinstance(node, Mapping)
        for name in node.scalars("formerly")
        if (former := f"{path.rpartition('.')[0]}.{name.text}") in before and former not in after
    }


def changed_rules(old: Mapping, new: Mapping) -> list[Difference]:
    before, after = ({path: as_data(node) for path, _, node in rules_in(tree)} for tree in (old, new))
    renamed = _renamed(old, new)
    changes = [Difference(path, "renamed", former, path) for former, path in sorted(renamed.items())]
    before = {renamed.get(path, path): data for path, data in before.items()}
    changes += _differences("", dict(sorted(before.items())), dict(sorted(after.items())))
    return sorted(changes, key=lambda change: change.rule)


def _differences(path: str, before: object, after: object) -> Iterator[Difference]:
    key = path.rpartition(".")[2]
    if isinstance(before, dict) and isinstance(after, dict):
        if key in ORDERED and [k for k in before if k in after] != [k for k in after if k in before]:
            yield Difference(path, "changed", before, after)
            return
        for name in {**before, **after}:
            inner = f"{path}.{name}".lstrip(".")
            if name in before and name in after:
                yield from _differences(inner, before[name], after[name])
            else:
                yield Difference(inner, "added" if name in after else "removed", before.get(name), after.get(name))
    elif not (before == after if key in ABOUT else same(before, after, key)):
        yield Difference(path, "changed", before, after)


def _affected(changes: list[Difference], packs: list[r.Pack]) -> dict[str, str]:
    dependents: dict[str, set[str]] = {}
    for rule in (rule for pack in packs for rule in pack.rules.values() if not rule.built_in):
        feeders = [m.owner for m in rule.modifiers] if isinstance(rule, r.Statistic) else []
        feeders += [listener.owner for listener in rule.listeners] if isinstance(rule, r.Event) else []
        # Naming a statistic to modify it, or an event to hear it, does not make a rule depend on it.
        served = {path for m in rule.modifiers for path in m.targets} if isinstance(rule, r.Carrier) else set()
        served |= {f"events.{trigger.event}" for trigger in rule.triggers} if isinstance(rule, r.Carrier) else set()
        for path in (rule.uses - served) | {feeder.path for feeder in feeders}:
            dependents.setdefault(path, set()).add(rule.path)
    widening = ("enums.", "records.", "facts.", "families.")
    queue = [c.rule for c in changes if c.has_effect and not (c.rule.startswith(widening) and _only_adds(c))]
    changed, affected = {change.rule for change in changes if change.has_effect}, {}
    for path in queue:
        for dependent in sorted(dependents.get(path, ())):
            if dependent not in changed and dependent not in affected:
                affected[dependent] = path
                queue.append(dependent)
    return affected


def _only_adds(change: Difference) -> bool:
    before, after = change.before, change.after
    return change.kind == "added" or (
        isinstance(before, list) and isinstance(after, list) and after[: len(before)] == before
    )


def _findings(result: Result) -> list[str]:
    failures = [problem.message for problem in result.problems if problem.expected is None]
    return [f"{written}: {found}" for written, found in result.observed] + failures


def changed_examples(old: Compiled, new: Compiled) -> list[ChangedExample]:
    renamed, changed = _renamed(old.tree, new.tree), []
    earlier = {
        (renamed.get(each.key[0], each.key[0]), each.key[1]): each for each in run_examples(old, excuse=False)[0]
    }
    for result in run_examples(new, excuse=False)[0]:
        if result.key in earlier:
            before, after = _findings(earlier[result.key]), _findings(result)
            values = [[found for _, found in each.observed] for each in (earlier[result.key], result)]
            if before != after and (values[0] != values[1] or result.problems or earlier[result.key].problems):
                pairs = [pair for pair in zip_longest(before, after) if pair[0] != pair[1]]
                changed.append(ChangedExample(*result.key, [a for a, _ in pairs if a], [b for _, b in pairs if b]))
    return changed
