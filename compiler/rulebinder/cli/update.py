"""`rulebinder update`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import asdict

import click

from ..frontend.overlays.changes import DONE
from ..frontend.overlays.layers import PackFiles
from ..frontend.overlays.lock import Lock
from ..project.folders import read_pack
from ..project.sharing.updating import Moved, Update, update_bases
from .differences import changes_as_text, examples_as_text
from .packs import chosen, save_lock
from .reporting import as_json, counted, format_option, place, print_diagnostics, print_json, say, tally


def _move(moved: Moved) -> str:
    base, before, after = moved
    if after is None:
        return f"{base}: no longer used"
    if not after.commit:
        return f"{base}: changed with Rulebinder"
    return f"{base}: {f'{before.commit[:7]} ->' if before else 'new, at'} {after.commit[:7]}"


def _text(update: Update) -> Iterator[str]:
    yield from map(_move, update.moved)
    if update.changes or update.credits:
        yield "\nUpstream:"
        yield from (f"  {line}" for line in changes_as_text(update.credits + update.changes))
    if update.touched:
        yield "\nThis touches what your pack:"
        yield from (f"  {DONE[each.kind]} at {each.path} ({each.span})" for each in update.touched)
    yield from examples_as_text(update.examples)
    if update.not_compared:
        yield f"\nNot everything could be compared, since {update.not_compared}."
    if update.moved:
        yield ""


def _outcome(pack: PackFiles, update: Update) -> str:
    name = pack.name if pack.folder == "." else pack.folder
    if update.lock is None:
        return f"{name} was not updated, and its pack.lock is as it was: {tally(update.diagnostics)}"
    if not update.moved:
        return f"{name} is up to date."
    if update.not_compared or not any(each.before for each in update.moved):
        return f"Updated {name}. Next: {pack.command('test')}"
    rules = counted(len({change.rule for change in update.changes}), "rule")
    examples = f"{counted(len(update.examples), 'example')} with a new result"
    return f"Updated {name}: {rules} changed upstream, touching {len(update.touched)} of your changes; {examples}"


def _json(pack: PackFiles, update: Update) -> dict[str, list[dict[str, object]]]:
    parts: dict[str, list[dict[str, object]]] = {
        "packs": [{"updated": update.lock is not None and bool(update.moved), "not_compared": update.not_compared}],
        "bases": [
            {"base": base, "before": before and before._asdict(), "after": after and after._asdict()}
            for base, before, after in update.moved
        ],
        "changes": [asdict(change) for change in update.changes],
        "credits": [asdict(change) for change in update.credits],
        "touched": [{"path": each.path, "kind": each.kind, **place(each.span)} for each in update.touched],
        "examples": [{**asdict(example), "status": "changed"} for example in update.examples],
        "diagnostics": [as_json(found) for found in update.diagnostics],
    }
    return {key: [{"pack": pack.folder, **item} for item in items] for key, items in parts.items()}


@click.command()
@click.argument("packs", nargs=-1, metavar="[PACK]...")
@format_option(packs=[], bases=[], changes=[], credits=[], touched=[], examples=[])
def update(packs: tuple[str, ...], style: str) -> None:
    """Move pack.lock to the newest version of each base, and show what that changes.

    If the pack would no longer build, the lock stays as it was.
    """
    report: dict[str, list[dict[str, object]]] = {}
    failed = False
    for folder in chosen(packs):
        pack = read_pack(folder)
        found = update_bases(pack)
        failed |= found.lock is None
        if found.lock is not None and found.lock.encode() != (pack.lock or Lock().text.encode()):
            save_lock(pack, found.lock)
        if style == "json":
            report = {key: report.get(key, []) + items for key, items in _json(pack, found).items()}
        else:
            for line in _text(found):
                say(line)
            print_diagnostics(found.diagnostics, style, err=False)
            say(_outcome(pack, found))
    if style == "json":
        print_json(**report)
    sys.exit(1 if failed else 0)
