"""Test reports in JUnit's XML."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple
from xml.etree import ElementTree

import click

from ..diagnostics import Span
from .reporting import safe


class Case(NamedTuple):
    """One with no `outcome` has passed."""

    suite: str
    classname: str
    name: str
    span: Span | None
    outcome: Literal["failure", "error", "skipped"] | None = None
    message: str = ""
    details: str = ""


def print_junit(cases: Sequence[Case]) -> None:
    root = ElementTree.Element("testsuites")
    for name in dict.fromkeys(case.suite for case in cases):
        own = [case for case in cases if case.suite == name]
        counts = Counter(case.outcome for case in own)
        totals = {
            "tests": len(own),
            "failures": counts["failure"],
            "errors": counts["error"],
            "skipped": counts["skipped"],
        }
        suite = ElementTree.SubElement(root, "testsuite", {"name": name, **{k: str(n) for k, n in totals.items()}})
        for case in own:
            where = {"file": safe(case.span.source.path), "line": str(case.span.line)} if case.span else {}
            element = ElementTree.SubElement(suite, "testcase", where, classname=case.classname, name=safe(case.name))
            if case.outcome:
                ElementTree.SubElement(element, case.outcome, message=safe(case.message)).text = safe(case.details)
    ElementTree.indent(root)
    click.echo(str(ElementTree.tostring(root, "us-ascii", xml_declaration=True), "ascii"))
