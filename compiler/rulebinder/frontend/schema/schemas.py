"""The JSON Schemas: what they say of a place, and whether a tree fits one.

jsonschema-rs finds at once that a tree fits. Only one that does not goes on to jsonschema, whose errors have the detail
that mending needs.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import jsonschema_rs

from ...assets import bundled

Schema = dict[str, Any]
ITEM = "-"
"""Stands in a path for a member of a list."""
_HOME = "rulebinder:///"


@cache
def _file(name: str) -> dict[str, Any]:
    schema: dict[str, Any] = json.loads((bundled.SCHEMAS / name).read_text(encoding="utf-8"))
    return schema


@cache
def linked(name: str) -> dict[str, Any]:
    """A schema with its references replaced by what they point at."""
    targets: dict[str, dict[str, Any]] = {}

    def link(schema: Any) -> Any:
        if isinstance(schema, list):
            return list(map(link, schema))
        if not isinstance(schema, dict):
            return schema
        if (reference := schema.get("$ref")) is None:
            return {key: link(value) for key, value in schema.items() if key not in ("$schema", "$comment")}
        if reference not in targets:
            file, _, pointer = reference.partition("#")
            target = _file(file)
            for part in pointer.split("/")[1:]:
                target = target[part]
            targets[reference] = {}
            targets[reference].update(link(target))
        return targets[reference]

    whole: dict[str, Any] = link({"$ref": name})
    return whole


def _forms(schema: Any, present: Sequence[str] | None = None) -> Iterator[Schema]:
    """A schema and its alternatives. The keys that are `present` choose among the kinds of step."""
    if isinstance(schema, dict):
        yield schema
        branches = ["then", "else"]
        if present is not None and (needed := schema.get("if", {}).get("required")):
            branches = ["then" if set(needed) <= set(present) else "else"]
        for part in [*schema.get("allOf", ()), *(schema.get(branch) for branch in branches)]:
            yield from _forms(part, present)


def forms_at(name: str, path: Sequence[str], present: Sequence[str] | None = None) -> list[Schema]:
    """Every part of a schema that speaks of a place. A part of the path may also be a list member's id, or `*`."""
    found: list[Any] = [linked(name)]
    for part in path:
        forms = [form for schema in found for form in _forms(schema)]
        found = [form["properties"][part] for form in forms if part in form.get("properties", ())]
        if not found and part != ITEM:
            found = [other for form in forms if isinstance(other := form.get("additionalProperties"), dict)]
        found = found or [form["items"] for form in forms if "items" in form]
    return [form for schema in found for form in _forms(schema, present)]


def keys_of(forms: list[Schema]) -> dict[str, str]:
    """The keys that the forms have by name, each with its description."""
    keys: dict[str, str] = {}
    for form in forms:
        for key, schema in form.get("properties", {}).items():
            keys[key] = schema.get("description") or keys.get(key, "")
    return keys


@cache
def _validator(name: str) -> jsonschema_rs.Validator:
    files = [(f"{_HOME}{path.name}", _file(path.name)) for path in bundled.SCHEMAS.glob("*.json")]
    return jsonschema_rs.validator_for({"$ref": f"{_HOME}{name}"}, registry=jsonschema_rs.Registry(files))


def fits(data: object, schema: str) -> bool:
    """`data` is a tree as `plain` gives it."""
    return _validator(schema).is_valid(data)
