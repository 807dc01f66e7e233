"""`rulebinder test`."""

from __future__ import annotations

import sys
from collections import Counter
from xml.etree import ElementTree

import click

from ..running.coverage import Coverage
from ..running.examples import Result, run_examples
from .packs import chosen, compile_sound, with_option
from .reporting import annotate, as_json, excerpt, format_option, place, print_diagnostics, print_json, safe, say

Results = list[tuple[str, Result]]


def _details(result: Result, explained: bool) -> str:
    lines = []
    for problem in result.problems:
        lines += [problem.message, *excerpt(problem.span or result.example.span)]
    if explained and result.explanation and result.explanation.children:
        lines += ["what happened:", *(f"  {line}" for line in result.explanation.lines())]
    return "\n".join(lines)


def _example_json(pack: str, result: Result) -> dict[str, object]:
    example = result.example
    problems = [
        {"message": p.message, "expected": p.expected, "actual": p.actual, **place(p.span or example.span)}
        for p in result.problems
    ]
    explanation = {"explanation": result.explanation.to_dict()} if result.explanation else {}
    about = {"pack": pack, "rule": example.rule, "name": example.id, "status": result.status}
    return {**about, **place(example.span), "problems": problems, **explanation}


def _coverage_json(pack: str, coverage: Coverage) -> dict[str, object]:
    return {
        "pack": pack,
        "rules": coverage.rules,
        "branches": coverage.branches,
        "percent": round(coverage.percent, 1),
        "missed_rules": [{"rule": rule.path, **place(rule.span)} for rule in coverage.missed_rules],
        "missed_branches": [
            {"rule": p.rule, "branch": p.label or "the rule", **place(p.span)} for p in coverage.missed_branches
        ],
    }


def _junit(results: Results) -> str:
    """A changed example is `skipped`: it is worth a look, and no failure."""
    root = ElementTree.Element("testsuites")
    for pack in dict.fromkeys(pack for pack, _ in results):
        own = [result for name, result in results if name == pack]
        counts = Counter(result.status for result in own)
        totals = {"tests": len(own), "failures": counts["failed"], "errors": 0, "skipped": counts["changed"]}
        suite = ElementTree.SubElement(root, "testsuite", {"name": pack, **{k: str(n) for k, n in totals.items()}})
        for result in own:
            example = result.example
            where = {"file": safe(example.span.source.path), "line": str(example.span.line)}
            case = ElementTree.SubElement(suite, "testcase", where, classname=f"{pack}.{example.rule}", name=example.id)
            if result.problems:
                tag = "failure" if result.status == "failed" else "skipped"
                ElementTree.SubElement(case, tag, message=safe(result.problems[0].message)).text = safe(
                    _details(result, True)
                )
    ElementTree.indent(root)
    return str(ElementTree.tostring(root, "us-ascii", xml_declaration=True), "ascii")


def _print_results(results: Results, style: str) -> None:
    for pack, result in results:
        title = f"{pack} {result.example.rule}: {result.example.id}"
        if result.problems and style == "github":
            level = "error" if result.status == "failed" else "notice"
            for problem in result.problems:
                annotate(level, title, problem.message, problem.span or result.example.span)
        elif result.status == "failed":
            say(f"failed: {title}\n{_details(result, True)}\n", label="failed")
        elif result.status == "changed":
            say(f"changed: {title}" + "".join(f"\n  {problem.message}" for problem in result.problems), label="changed")


def _print_coverage(pack: str, coverage: Coverage, err: bool) -> None:
    missed = {rule.path for rule in coverage.missed_rules}
    for rule in coverage.missed_rules:
        say(f"{rule.span}: no example reaches {rule.path}", err)
    for probe in coverage.missed_branches:
        if probe.rule not in missed:
            say(f"{probe.span}: no example reaches {probe.label or 'the start'} in {probe.rule}", err)
    rules, branches = coverage.rules - len(missed), coverage.branches - len(coverage.missed_branches)
    say(
        f"{pack} reaches {rules} of {coverage.rules} rules and {branches} of {coverage.branches} branches ({coverage.percent:.1f}%)",
        err,
    )


@click.command()
@click.argument("packs", nargs=-1, metavar="[PACK]...")
@click.option("--coverage", "cover", is_flag=True, help="List the rules and branches that no example reaches.")
@click.option(
    "--fail-under", type=click.FloatRange(0, 100), metavar="PERCENT", help="Fail if fewer branches are reached."
)
@with_option
@format_option("github", "junit")
def test(packs: tuple[str, ...], cover: bool, fail_under: float | None, extras: tuple[str, ...], style: str) -> None:
    """Run the examples of the packs."""
    compiled, warnings = compile_sound(chosen(packs), style, extras, examples=[])
    print_diagnostics(warnings, style)
    results, coverages = Results(), []
    for each in compiled:
        own, coverage = run_examples(each, cover=cover or fail_under is not None)
        results += [(each.pack.id, result) for result in own]
        coverages += [(each.pack.id, coverage)] if coverage else []
    counts = Counter(result.status for _, result in results)
    short = [pack for pack, coverage in coverages if coverage.percent < (fail_under or 0)]
    if style == "json":
        extra = {"coverage": [_coverage_json(*pair) for pair in coverages]} if coverages else {}
        print_json(
            examples=[_example_json(*pair) for pair in results], diagnostics=[as_json(w) for w in warnings], **extra
        )
    else:
        if style == "junit":
            click.echo(_junit(results))
        else:
            _print_results(results, style)
        for pack, coverage in coverages:
            _print_coverage(pack, coverage, style == "junit")
        changed = f", {counts['changed']} changed" * bool(counts["changed"])
        say(f"{counts['passed']} passed, {counts['failed']} failed{changed}", style == "junit")
    for pack in short:
        say(f"{pack} reaches under {fail_under:g}% of its branches", err=True)
    sys.exit(1 if counts["failed"] or short else 0)
