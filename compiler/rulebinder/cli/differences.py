"""What differs between two packs, as text and as Markdown."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import unified_diff

from ..analysis.comparison import ChangedExample, Comparison, Difference
from ..frontend.overlays.spelling import as_yaml
from ..manual.wording.markup import code_block, escape
from .reporting import counted

_MOST_GROUPS = 8


def _through(comparison: Comparison) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for path, via in comparison.affected.items():
        groups.setdefault(via, []).append(path)
    return groups


def _shows_values(change: Difference) -> bool:
    return change.kind != "renamed" and change.path != change.rule or change.kind == "changed"


def _title(change: Difference) -> str:
    return f"{change.before} to {change.after}" if change.kind == "renamed" else change.path


def _totals(comparison: Comparison) -> str:
    rules = counted(len({change.rule for change in comparison.changes}), "rule")
    return f"{rules} changed, {len(comparison.affected)} affected, {counted(len(comparison.examples), 'example')} with a new result"


def _sides(change: Difference) -> list[list[str]]:
    return [as_yaml(data) if data is not None else [] for data in (change.before, change.after)]


def _changed_lines(before: list[str], after: list[str]) -> list[str]:
    lines = list(unified_diff(before, after, lineterm="", n=2))[3:]
    return ["  ..." if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in lines]


def changes_as_text(changes: list[Difference]) -> Iterator[str]:
    for change in changes:
        yield f"{change.kind}: {_title(change)}"
        if _shows_values(change):
            yield from (f"  {line}" for line in _changed_lines(*_sides(change)))


def examples_as_text(examples: list[ChangedExample]) -> Iterator[str]:
    for example in examples:
        yield f"\nexample {example.name} ({example.rule})"
        yield from (f"  before: {line}" for line in example.before)
        yield from (f"  after:  {line}" for line in example.after)


def as_text(comparison: Comparison) -> Iterator[str]:
    yield from changes_as_text(comparison.changes)
    if comparison.affected:
        yield "\nAffected:"
        groups = list(_through(comparison).items())
        yield from (f"  through {via}: {', '.join(paths)}" for via, paths in groups[:_MOST_GROUPS])
        if further := sum(len(paths) for _, paths in groups[_MOST_GROUPS:]):
            yield f"  and {counted(further, 'rule')} further removed, which --format json or markdown lists"
    yield from examples_as_text(comparison.examples)
    yield f"\n{_totals(comparison)}"


def _fenced(before: list[str], after: list[str]) -> str:
    return code_block("\n".join(_changed_lines(before, after)), "diff") + "\n"


def as_markdown(comparison: Comparison) -> Iterator[str]:
    yield f"## Rule changes\n\n{_totals(comparison)}.\n"
    for change in comparison.changes:
        yield f"**{change.kind.title()}** {escape(_title(change)).replace('@', '@&#8203;')}\n"
        if _shows_values(change):
            yield _fenced(*_sides(change))
    if comparison.examples:
        yield "### Examples with a new result\n"
    for example in comparison.examples:
        yield f"`{example.name}` in `{example.rule}`\n\n{_fenced(example.before, example.after)}"
    if comparison.affected:
        yield f"<details><summary>{counted(len(comparison.affected), 'rule')} affected</summary>\n"
        yield from (f"- Through `{via}`: `{'`, `'.join(paths)}`" for via, paths in _through(comparison).items())
        yield "\n</details>"
