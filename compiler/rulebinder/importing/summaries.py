"""What an import did, in a few lines."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from .importer import Outcome

_MOST_NAMES = 20


def summary(outcome: Outcome, target: str) -> Iterator[str]:
    for file, place, reason in outcome.skipped:
        yield f"skipped: {file}{f', {place}' * bool(place)}: {reason}"
    for each in (each for each in outcome.arrivals if each.remark):
        if each.status == "kept":
            yield f"kept: `{each.id}` stays as it is, since {each.remark}"
        elif each.status == "added":
            yield f"renamed: {each.file} gives `{each.id}`, since {each.remark}"
    for enum, ids in outcome.members.items():
        yield f"New in `{enum}`: {', '.join(ids)}"
    drafts = [each.draft for each in outcome.arrivals if each.status != "kept"]
    left = Counter(name for draft in drafts for name in draft.not_automated)
    if left:
        names = [f"{name} ({number})" if number > 1 else name for name, number in left.most_common(_MOST_NAMES)]
        more = f", and {len(left) - _MOST_NAMES} more, which --format json lists" * (len(left) > _MOST_NAMES)
        yield f"Not automated, and kept as text: {', '.join(names)}{more}"
    if outcome.passed_over:
        yield f"Notes and sheets with no stat block: {outcome.passed_over}"
    counts = Counter(each.status for each in outcome.arrivals) + Counter(skipped=len(outcome.skipped))
    tally = ", ".join(
        f"{counts[each]} {each}" for each in ("added", "updated", "unchanged", "kept", "skipped") if counts[each]
    )
    yield f"{f'Wrote {target}' if outcome.text else 'Nothing to write'}{f': {tally}' * bool(tally)}"
