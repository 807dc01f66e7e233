"""A rule's page, its examples and its parts; and what there is to choose from."""

from __future__ import annotations

from ...analysis.examples.results import Result, run_examples
from ...diagnostics import Source
from ...editor import outline as yaml_outline
from ...editor.mending import readable
from ...frontend.reading.decoding import any_text
from ...manual.site.addresses import rule_address
from ...manual.site.book import Book
from ...manual.site.pages import site_of_rule
from ...manual.site.search import search_index
from ...manual.wording.prose import capital, clean, name_of
from ...manual.wording.stories import title_of
from ...model import rules as r
from ...model import types as ty
from ...model.fights import Encounter
from ...model.sections import rule_depth
from ...pipeline import Compiled
from .bench import Bench
from .forking import parts_of
from .starters import kinds_of

Json = dict[str, object]


def outline(bench: Bench) -> Json:
    compiled = bench.compiled()
    pack, top = compiled.pack, compiled.layers[-1]

    def listed(rules: list[r.Rule]) -> list[Json]:
        return [{"id": each.id, "title": capital(name_of(each))} for each in rules]

    fields = pack.rule(r.Record, "records.creature").fields.values()
    return {
        "title": clean(pack.name) or pack.id,
        "bases": [clean(each.manifest.text("name")) or each.id for each in reversed(compiled.layers[:-1])],
        "creatures": listed([each for each in pack.all(r.Entry) if each.record == "creature"]),
        "encounters": listed([each for each in pack.all(Encounter) if each.teams]),
        "has_grid": any(each.type.present == ty.SQUARE for each in fields),
        "kinds": list(kinds_of(compiled)) if top.files.origin == "folder" else [],
    }


def _rule_at(bench: Bench, compiled: Compiled, file: str, line: int) -> str:
    """The path of the rule that a line of a file belongs to, or that it patches. Above the first rule, it is that one."""
    _, id, name = file.split("/", 2) if file.startswith("/") else ("", "", file)
    base = next((each.files.files for each in compiled.layers if each.id == id), {})
    source = Source(name, readable(any_text(base.get(name, b"")) if id else bench.own_texts().get(name, "")))
    found = ""
    for spot in sorted(yaml_outline.spots(source), key=lambda spot: spot.scalar.span.start):
        if found and spot.scalar.span.line > line + 1:
            break
        path = spot.scalar.text.partition(" ")[0].split(".") if spot.is_rule_path else [*spot.place, spot.scalar.text]
        is_named = spot.is_key or spot.is_rule_path
        if (
            is_named
            and (rule := ".".join(path[: rule_depth(path[0])]))
            and (rule in compiled.pack.rules or path[0] == "examples" and path[1:])
        ):
            found = rule
    return found


def _result(bench: Bench, result: Result) -> Json:
    return {
        "title": title_of(result.example),
        "rule": result.example.rule,
        "status": result.status,
        "problems": [each.message for each in result.problems],
        "explanation": str(result.explanation.brief()) if result.explanation else "",
        "place": bench.place(next((each.span for each in result.problems if each.span), result.example.span)),
    }


def _top_of_page(bench: Bench, compiled: Compiled, path: str) -> Json:
    rule = compiled.pack.rules.get(path)
    site = site_of_rule(compiled, rule, is_brief=True) if rule else None
    return {
        "path": path,
        "html": site.stat_block(path) if site and path in site.book.blocks else "",
        "parts": parts_of(bench, compiled, path),
        "place": bench.place(rule.span) if rule else None,
    }


def see(bench: Bench, file: str = "", line: int = 0, address: str = "", path: str = "") -> Json:
    """The rule at an `address` of the manual, or else at a line of a file, or else the one at `path`.

    This is the quickest part of its page. `see_examples` and `see_rest` give the others.
    """
    compiled = bench.compiled()
    if address:
        path = next((each for each in compiled.pack.rules if rule_address(each) == address.partition("#")[0]), path)
    elif file:
        path = _rule_at(bench, compiled, file, line) or path
    return {**compiled.once(("top", path), lambda each: _top_of_page(bench, each, path)), "stale": bench.is_stale}


def see_examples(bench: Bench, path: str) -> list[Json]:
    def run(compiled: Compiled) -> list[Json]:
        keys = {
            (each.rule, each.id)
            for each in compiled.pack.every_example()
            if path in (each.rule, f"{each.rule}.{each.id}")
        }
        return [_result(bench, each) for each in run_examples(compiled, keys)[0]] if keys else []

    return bench.compiled().once(("examples", path), run)


def see_rest(bench: Bench, path: str) -> Json:
    """All that follows the stat block, with charts and what differs from the base."""

    def render(compiled: Compiled) -> Json:
        site = site_of_rule(compiled, compiled.pack.rules[path]) if path in compiled.pack.rules else None
        return {
            "html": site.content(path).partition("</article>")[2] if site and path in site.book.blocks else "",
            "problems": [each.message for each in site.problems] if site else [],
        }

    return bench.compiled().once(("rest", path), render)


def index(bench: Bench) -> object:
    """For the site's own search."""
    return bench.compiled().once("index", lambda compiled: search_index(Book(compiled, worked=False), []))


def examples(bench: Bench) -> Json:
    """Runs every example, and lists those that do not pass."""
    results = run_examples(bench.sound())[0]
    others = [_result(bench, each) for each in results if each.status != "passed"]
    return {"passed": len(results) - len(others), "others": others}
