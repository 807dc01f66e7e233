"""`rulebinder import`."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from ..assets import bundled
from ..importing.importer import Outcome
from ..importing.placing import Arrival
from ..importing.summaries import summary
from ..importing.writing import FILE
from ..project.folders import shown
from ..project.imports import ImportRefused, files_at, import_into
from .failures import finish_with
from .packs import locate
from .reporting import as_json, format_option, print_diagnostics, print_json, say


def _entry_json(arrival: Arrival) -> dict[str, object]:
    draft = arrival.draft
    about = {"id": arrival.id, "record": draft.record, "source": arrival.file, "status": arrival.status}
    return {**about, "automated": draft.automated, "not_automated": list(draft.not_automated)}


def _print_json(outcome: Outcome) -> None:
    kept = [each for each in outcome.arrivals if each.status == "kept"]
    print_json(
        entries=[_entry_json(each) for each in outcome.arrivals if each.status != "kept"],
        skipped=[
            {"source": file, "reason": f"{place}: {reason}" if place else reason}
            for file, place, reason in outcome.skipped
        ],
        kept=[
            {"id": each.id, "record": each.draft.record, "source": each.file, "reason": each.remark} for each in kept
        ],
        without_stat_block=outcome.passed_over,
        added_members=outcome.members,
        diagnostics=[as_json(each) for each in outcome.diagnostics],
    )


@click.command("import")
@click.argument(
    "sources", nargs=-1, required=True, metavar="SOURCE...", type=click.Path(path_type=Path, readable=False)
)
@click.option("--into", required=True, metavar="PACK", help="The pack of your own that gets the entries.")
@click.option("--as", "wanted", default="", metavar="NAME", help="The record or table that spreadsheets hold.")
@format_option(entries=[], skipped=[])
def import_(sources: tuple[Path, ...], into: str, wanted: str, style: str) -> None:
    """Bring notes, exports and spreadsheets into a pack.

    A SOURCE is a file, or a folder of them.
    """
    folder = locate(into)
    if bundled.is_bundled(folder.resolve()):
        raise click.UsageError(f"{into} is bundled; start your own with `rulebinder new NAME --extends {into}`")
    try:
        outcome = import_into(folder, files_at(sources), wanted.rpartition(".")[2])
    except LookupError as error:
        raise click.UsageError(str(error)) from None
    except ImportRefused as error:
        raise click.ClickException(str(error)) from None
    if any(each.severity == "error" for each in outcome.diagnostics):
        say("Nothing was imported, since the pack would have errors.\n", err=True)
        finish_with(outcome.diagnostics, style)
    print_diagnostics(outcome.diagnostics, style)
    if style == "json":
        _print_json(outcome)
    else:
        say("\n".join(summary(outcome, shown(folder / FILE))))
    sys.exit(1 if outcome.skipped else 0)
