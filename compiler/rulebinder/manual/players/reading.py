"""The manual with both of its layers."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Literal

from ...diagnostics.progress import tracked
from ...frontend.checking.drift import find_drift, unaccepted
from ...frontend.checking.passages import LIVE
from ...model import rules as r
from ...pipeline import Compiled
from ..blocks.contents import Manual, manual_of
from .entries import Scribe
from .fronts import Fronts
from .secrets import open_examples, secret_paths, without_secrets
from .values import values_of
from .walkthrough import walk_through


def _with_included(pack: r.Pack, paths: Iterable[str]) -> set[str]:
    """These rules, and all whose words are included in theirs."""
    found = [path for path in paths if path in pack.rules]
    for rule in map(pack.rules.__getitem__, found):
        texts = [rule.text, *(rule.says.values() if isinstance(rule, r.Action) else ())]
        included = {part["inside"].strip() for text in texts for part in LIVE.finditer(text) if part["mark"] == ">"}
        found += (included & pack.rules.keys()).difference(found)
    return set(found)


def readable_manual(
    compiled: Compiled,
    handout: bool = False,
    examples: Literal["all", "own", "none"] = "all",
    only: Collection[str] | None = None,
) -> Manual:
    """A `handout` has nothing that is secret. `examples` are those to run for their account of play.

    Wording `only` a few rules is quick. The rest then have their names and nothing else.
    """
    drifts = unaccepted(find_drift(compiled.unit, compiled.merged, compiled.layers), compiled.layers)
    wanted = None if only is None else _with_included(compiled.pack, [*only, *(each.rule.path for each in drifts)])
    manual = manual_of(compiled, examples != "none", wanted)
    blocks = {block.rule.path: block for section in manual.sections.values() for block in section}
    with values_of(compiled, wanted) as values:
        manual.secret = secret_paths(compiled.pack, values) if handout else set()
        fronts = Fronts(blocks, Scribe(compiled.pack, values), manual.secret)
        for block in tracked("Wording for players", blocks.values()):
            if wanted is None or block.rule.path in wanted:
                block.front = replace(fronts.front(block), changed=[])
    for drift in drifts:
        for rule in drift.passages:
            blocks[rule.path].front.changed.append(blocks[drift.rule.path])
    if handout:
        for name, section in manual.sections.items():
            section[:] = [
                without_secrets(each, manual.secret) for each in section if each.rule.path not in manual.secret
            ]
            manual.sections[name] = section
        manual.sections = {name: section for name, section in manual.sections.items() if section}
        manual.examples = open_examples(manual.examples, manual.secret)
        manual.removed = [words for words in manual.removed if "catalog" not in words]
    worked = [each for section in manual.sections.values() for block in section for each in block.examples]
    walk_through(
        compiled, [each for each in worked + manual.examples if examples == "all" or not each.example.inherited]
    )
    return manual
