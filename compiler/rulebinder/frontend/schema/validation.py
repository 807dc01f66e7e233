"""Checks trees against the JSON Schemas, and mends what is wrong so that later stages can go on."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from ...diagnostics import Report, limits, listed
from ...model.sections import SECTIONS
from ..reading.advice import split_error
from ..reading.nodes import Invalid, Mapping, Node, Scalar, Sequence, plain
from .errors import bad_id, report_value
from .schemas import ITEM, fits, forms_at, keys_of, linked

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

_LONG = 200
"""In a mapping this long, keeping a mended key in its position is not worth the time."""


@cache
def _validator(name: str) -> Draft202012Validator:
    from jsonschema import Draft202012Validator  # Slow to import, and a sound pack never needs it.

    return Draft202012Validator(linked(name))


def validate(tree: Mapping, schema: str, report: Report, unexpanded: bool = False) -> None:
    """Afterwards a misspelt key has its right name, and anything else that was wrong is gone or `Invalid`.

    While the tree is `unexpanded`, a template or a rule that is `like` another may lack keys. The schemas allow for
    that themselves, except inside steps.
    """
    for _ in range(2 * limits.YAML_DEPTH):  # Mending one level can bring the next to light.
        if fits(plain(tree), schema):
            return
        if report.halted:
            tree.keys, tree.values, tree.damaged = {}, {}, True
            return
        # jsonschema walks some mappings through a set, whose order varies from run to run.
        found = _validator(schema).iter_errors(_without_sound_rules(tree, schema))
        errors = sorted(islice(found, 10 * limits.ERRORS), key=lambda error: str(list(error.absolute_path)))
        # A missing key is often a misspelt one, so it waits until those are mended.
        missing = [e for e in errors if e.validator == "required" and not (unexpanded and _is_partial(tree, e))]
        mended = [_mend(tree, error, schema, report) for error in errors if error.validator != "required"]
        if not any(mended) and not sum(_mend(tree, error, schema, report) for error in missing):
            return


def _without_sound_rules(tree: Mapping, schema: str) -> Any:
    """The tree as data, less the rules in which jsonschema would find nothing."""
    data: Any = plain(tree)
    for section in SECTIONS if "#" not in schema else ():
        if isinstance(rules := data.get(section), dict):
            data[section] = {
                id: rule for id, rule in rules.items() if not fits({section: {id: rule}}, "rules.schema.json")
            }
    return data


def _is_partial(tree: Mapping, error: ValidationError) -> bool:
    found = _locate(tree, list(error.absolute_path)[:2])
    return found is not None and isinstance(found[2], Mapping) and ("like" in found[2] or found[2].flag("template"))


def _locate(tree: Mapping, path: Iterable[str | int]) -> tuple[Mapping | Sequence, Any, Node] | None:
    parent: Mapping | Sequence = tree
    place: Any = None
    node: Node | None = tree
    for place in path:
        if isinstance(node, Mapping) and isinstance(place, str):
            parent, node = node, node.get(place)
        elif isinstance(node, Sequence) and isinstance(place, int):
            parent, node = node, node.items[place]
        else:
            return None
    return None if node is None or isinstance(node, Invalid) else (parent, place, node)


def _mend(tree: Mapping, error: ValidationError, root: str, report: Report) -> bool:
    """Returns whether it changed anything. `root` names the schema of the whole tree."""
    if report.halted or (found := _locate(tree, error.absolute_path)) is None:
        return report.halted
    parent, place, node = found
    schema: Any = error.schema
    owner = parent.keys[place].span if isinstance(parent, Mapping) and place is not None else node.span
    if isinstance(node, Mapping) and "propertyNames" in list(error.absolute_schema_path)[-2:-1]:
        return _mend_id(node, str(error.instance), report)
    if isinstance(node, Mapping) and error.validator == "additionalProperties":
        return _mend_keys(node, list(schema["properties"]), isinstance(parent, Sequence), report)
    # What a rule needs is stated apart from what its keys mean, since a template need not have them all.
    forms = forms_at(root, [part if isinstance(part, str) else ITEM for part in error.absolute_path])
    if error.validator == "required":
        mapping = node if isinstance(node, Mapping) else Mapping(node.span)
        missing = [key for key in schema["required"] if key not in mapping]
        if missing and not mapping.damaged:
            hint = f"`{missing[0]}`: {keys_of([*forms, schema]).get(missing[0], '')}".rstrip(": ")
            report.error("missing-key", f"this needs {listed(missing)}", owner, hint)
        for key in missing:
            mapping.put(Scalar(key, owner), Invalid(owner))
        replacement: Node = mapping
    elif isinstance(parent, Mapping) and _lacks_a_name(place, error):
        path = list(error.absolute_path)[:-1]
        example = "record: {name: {...}}" if path[0] == "catalog" else "name: {...}"
        report.error(
            "wrong-shape",
            "a level is missing above this",
            next(iter(parent.keys.values())).span,
            f"write `{example}`, with these keys inside",
        )
        report.spelling.unread_words.add(str(path[-1]))
        holder = _locate(tree, path)
        assert holder and isinstance(holder[0], Mapping)
        holder[0].values[holder[1]] = Invalid(parent.span)
        return True
    else:
        needed: list[str] = next((form["required"] for form in forms if form.keys() == {"required"}), [])
        report_value(node, owner, error, needed, report)
        replacement = Invalid(node.span)
    if isinstance(parent, Sequence):
        parent.items[place] = replacement
    elif place is not None:
        parent.values[place] = replacement
    return True


def _lacks_a_name(key: object, error: ValidationError) -> bool:
    """Whether the keys of one modifier, trigger or entry stand where the names of several should."""
    schema: Any = error.schema
    in_catalog = len(error.absolute_path) == 3 and error.absolute_path[0] == "catalog"
    named = list(error.absolute_schema_path)[-2:-1] == ["additionalProperties"] and len(error.absolute_path) > 2
    return error.validator == "type" and named and (in_catalog or key in schema.get("properties", ()))


def _rename(node: Mapping, name: str, new: str | None) -> None:
    """Gives a key its right name, in the same position, or drops it."""
    key, value, order = node.keys[name], node.values[name], list(node.values) if len(node.values) < _LONG else []
    node.drop(name)
    if new is None or new in node:
        node.damaged = True
        return
    node.put(Scalar(new, key.span), value)
    for later in order[order.index(name) + 1 :] if order else ():
        node.put(node.keys.pop(later), node.values.pop(later))


def _mend_id(node: Mapping, name: str, report: Report) -> bool:
    if name not in node:
        return False
    problem = bad_id(node.keys[name])
    report.add(problem)
    _rename(node, name, problem.replacement)
    return True


def _mend_keys(node: Mapping, known: list[str], listed_item: bool, report: Report) -> bool:
    unknown = [(key, value) for key, value in node.pairs() if key.text not in known]
    for key, value in unknown[: limits.ERRORS + 1]:
        meant = None
        if listed_item and re.search(r"[ (=]", key.text):
            whole = key.span._replace(end=value.span.end)
            if key.text.startswith(("if ", "for ")):
                word, rest = key.text.split(" ", 1)
                hint = f"write `{word}: {rest}` and, under it, `{'then' if word == 'if' else 'do'}:` with the steps"
                report.error("unknown-key", f"`{word}` is a key here, not the start of a line", key.span, hint)
            else:
                report.add(split_error(whole, "colon"))
        else:
            unread, report.spelling.unread_words = report.spelling.unread_words, set()
            meant = report.spelling.unknown("unknown-key", f"`{key.text}` is not a key here", key.text, key.span, known)
            report.spelling.unread_words = unread
        if meant is None or meant in node:
            report.spelling.unread_words.update(_keys_in(value), [key.text])
        _rename(node, key.text, meant)
    return bool(unknown)


def _keys_in(node: Node) -> list[str]:
    if isinstance(node, Mapping):
        return [name for key, value in node.pairs() for name in (key.text, *_keys_in(value))]
    return []
