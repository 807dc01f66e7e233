"""Builds the positioned tree from the events of ruamel's C parser, within limits on depth and size."""

from __future__ import annotations

import re
from typing import Any

from _ruamel_yaml import CParser  # type: ignore[import-not-found]
from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError

from .. import limits
from ..diagnostics import Diagnostic, Report, Source, Span
from . import advice
from .nodes import Invalid, Mapping, Node, Scalar, Sequence, clone, height, weight

_UNPRINTABLE = re.compile("[^\t\n\x20-\x7e\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd\U00010000-\U0010ffff]")
_SWALLOWED_ITEM = re.compile(r"\n +(- )")
_OPENER = re.compile(r"[(\[{]")
_LONGEST_SPLIT = 1_000
_DEPTHS = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)
_ANCHOR = re.compile(r"&[\w-]+\s+")


class _Stop(Exception):
    def __init__(self, diagnostic: Diagnostic) -> None:
        self.diagnostic = diagnostic


def _unclosed(text: str) -> int:
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))


class _Builder:
    def __init__(self, source: Source, report: Report) -> None:
        self.source, self.report = source, report
        self.next = CParser(source.text).get_event
        self.anchors: dict[str, Node] = {}
        self.aliased = self.searched = 0

    def documents(self) -> list[Node]:
        found = []
        while not isinstance(event := self.next(), events.StreamEndEvent):
            if isinstance(event, events.NodeEvent):
                before = self.aliased
                found.append(document := self.node(event, 1))
                if isinstance(document, Mapping):
                    document.aliased = self.aliased - before
        return found

    def node(self, event: Any, depth: int) -> Node:
        span, kind = Span(self.source, event.start_mark.index, event.end_mark.index), type(event)
        if depth > limits.YAML_DEPTH:
            raise _Stop(
                Diagnostic("error", "too-large", f"this is nested more than {limits.YAML_DEPTH} levels deep", span)
            )
        node: Node
        if kind is events.ScalarEvent:
            if event.anchor and (anchor := _ANCHOR.match(span.text)):
                span = span._replace(start=span.start + anchor.end())
            node = Scalar(event.value, span, event.style or "")
            if len(node.text) > limits.TEXT_LENGTH:
                message = f"this value is over {limits.TEXT_LENGTH:,} characters long"
                raise _Stop(Diagnostic("error", "too-large", message, span))
        elif kind is events.AliasEvent:
            return self.alias(event.anchor, span, depth)
        else:
            if self.report.halted:
                raise _Stop(Diagnostic("error", "too-large", "", span))  # A halted report takes no more.
            children = []
            while not isinstance(child := self.next(), events.CollectionEndEvent):
                children.append(self.node(child, depth + 1))
            whole = Span(self.source, span.start, child.end_mark.index)
            build = self.sequence if kind is events.SequenceStartEvent else self.mapping
            node = build(children, whole, bool(event.flow_style))
        if event.ctag is not None and str(event.ctag) != "None":
            hint = "to negate, write `not`, as in `not ready`; for text that starts with `!`, use quotes"
            self.report.error("syntax", "YAML reads `!` as a tag", span._replace(end=span.start + 1), hint)
            node = Invalid(span)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def alias(self, name: str, span: Span, depth: int) -> Node:
        if name not in self.anchors:
            hint = "if this is text that starts with `*`, put it in quotes"
            self.report.error("yaml-syntax", f"no anchor `&{name}` is complete above this alias", span, hint)
            return Invalid(span)
        self.aliased += weight(self.anchors[name])
        if self.aliased > limits.ALIASED_VALUES or depth + height(self.anchors[name]) > limits.YAML_DEPTH:
            message = f"aliases expand this file past {limits.ALIASED_VALUES:,} values or {limits.YAML_DEPTH} levels"
            raise _Stop(Diagnostic("error", "too-large", message, span))
        return clone(self.anchors[name])

    def rejoined(self, first: Node, limit: int, at: str) -> Invalid | None:
        """If YAML cut an expression inside its brackets, reports it and returns the whole of it."""
        if not isinstance(first, Scalar) or first.style or not _OPENER.search(first.text) or _unclosed(first.text) <= 0:
            return None
        text, depth = self.source.text, 0
        self.searched += 1
        for end in (
            range(first.span.start, min(limit, first.span.start + _LONGEST_SPLIT) + 1)
            if self.searched < limits.ERRORS
            else ()
        ):
            if depth == 0 and end > first.span.end and (end == limit or text[end] in ",]}\n"):
                span = Span(self.source, first.span.start, len(text[:end].rstrip()))
                self.report.add(advice.split_error(span, at))
                return Invalid(span)
            depth += _DEPTHS.get(text[end : end + 1], 0)
        return None

    def sequence(self, children: list[Node], span: Span, flow: bool) -> Node:
        items: list[Node] = []
        for child in children:
            if self.report.halted:
                break
            if (
                items
                and isinstance(items[-1], Invalid)
                and items[-1].span.start < child.span.start < items[-1].span.end
            ):
                continue
            if flow:
                child = self.rejoined(child, span.end - 1, "comma") or child
            elif isinstance(child, Scalar) and not child.style and (item := _SWALLOWED_ITEM.search(child.span.text)):
                at = child.span.start + item.start(1)
                hint = "line its `-` up with the one above; to continue a subtraction, end the line above with the `-`"
                message = "this list item is indented too far, so YAML joins it to the one above"
                self.report.error("indentation", message, Span(self.source, at, at + 1), hint)
                child = Invalid(child.span)
            items.append(child)
        return Sequence(items, span)

    def mapping(self, children: list[Node], span: Span, flow: bool) -> Node:
        pairs = list(zip(children[::2], children[1::2], strict=True))
        if flow and pairs and all(self.lone(key, value) for key, value in pairs):
            return self.sequence([key for key, _ in pairs], span, flow)
        if not flow and len(pairs) == 1:
            key, value = pairs[0]
            if isinstance(key, Scalar) and " ? " in key.text:
                self.report.add(advice.split_error(key.span._replace(end=value.span.end), "colon"))
                return Invalid(span)
            if whole := self.rejoined(key, value.span.end, "colon"):
                return whole
        mapping, skip_to = Mapping(span), 0
        merged: list[Node] = []
        for key, value in pairs:
            if key.span.start < skip_to and flow:
                continue
            if flow and (whole := self.rejoined(key, span.end - 1, "comma")):
                mapping.damaged, skip_to = True, whole.span.end
                continue
            if flow and (whole := self.rejoined(value, span.end - 1, "comma")):
                value, skip_to = whole, whole.span.end
            if not isinstance(key, Scalar):
                self.report.error("wrong-shape", "a key must be plain text", key.span, "put it in quotes")
                mapping.damaged = True
            elif flow and self.lone(key, value) and mapping.values:
                before = next(reversed(mapping.values.values())).span
                self.report.add(advice.split_error(before._replace(end=max(key.span.end, before.end)), "comma"))
            elif len(key.text) > limits.KEY_LENGTH:
                self.report.error("too-large", f"this key is over {limits.KEY_LENGTH:,} characters long", key.span)
                mapping.damaged = True
            elif key.text == "<<" and not key.style:
                merged += value.items if isinstance(value, Sequence) else [value]
            elif key.text in mapping.values:
                first = (("first written here", mapping.keys[key.text].span),)
                self.report.error("duplicate", f"`{key.text}` is written twice", key.span, "keep one of them", first)
            else:
                mapping.put(key, value)
        return self.merge(mapping, merged)

    def lone(self, key: Node, value: Node) -> bool:
        """A key with no colon after it, as in `{a, b}`."""
        return isinstance(value, Scalar) and value.empty and ":" not in self.source.text[key.span.end : value.span.end]

    def merge(self, mapping: Mapping, merged: list[Node]) -> Mapping:
        for other in merged:
            if isinstance(other, Mapping):
                for key, value in other.pairs():
                    if key.text not in mapping:
                        mapping.put(key, value)
            elif not isinstance(other, Invalid):
                self.report.error("wrong-shape", "`<<` merges mappings only", other.span)
        return mapping


def read_yaml(source: Source, report: Report) -> list[Node] | None:
    """The documents of a file, leaving out empty ones, or None if it cannot be read as YAML."""
    problem = advice.conflict_markers(source)
    if odd := _UNPRINTABLE.search(source.text):
        message = f"this file holds the invisible character U+{ord(odd[0]):04X}"
        problem = Diagnostic("error", "bad-character", message, Span(source, *odd.span()), "delete it")
    if problem is None:
        try:
            documents = _Builder(source, report).documents()
            return [node for node in documents if not (isinstance(node, Scalar) and node.empty)]
        except _Stop as stop:
            problem = stop.diagnostic
        except MarkedYAMLError as error:
            context = error.context_mark.index if error.context_mark else None
            problem = advice.explain(
                source, error.problem_mark.index, f"{error.problem} {error.context or ''}", context
            )
    report.add(problem)
    report.unread_words.update(re.findall(r"\w+", source.text))
    return None
