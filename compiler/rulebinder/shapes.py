"""The JSON Schemas, and a quick test of whether a tree fits one.

jsonschema says what is wrong with a tree, but is slow to load and to find that nothing is. So each schema is also
turned into a function that answers only yes or no. A keyword that is not known here is an error.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from . import bundled

Test = Callable[[Any], bool]
Schema = dict[str, Any]
ITEM = "-"
"""Stands in a path for a member of a list."""
_TYPES = {"object": dict, "array": list, "string": str, "null": type(None)}
_OF_OBJECTS = {"properties", "additionalProperties", "propertyNames", "required", "minProperties", "maxProperties"}
_KNOWN = {"title", "description", "type", "enum", "pattern", "maxLength", "items", "allOf", "if", "then", "else"}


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


class _Tests:
    def __init__(self) -> None:
        self.made: dict[int, Test] = {}

    def of(self, schema: Any) -> Test:
        if isinstance(schema, bool):
            return lambda _: schema
        if (key := id(schema)) not in self.made:
            self.made[key] = lambda data: self.made[key](data)  # Stands in while a schema that holds itself is made.
            tests = self.parts(schema)
            self.made[key] = tests[0] if len(tests) == 1 else _every(tests)
        return self.made[key]

    def parts(self, schema: dict[str, Any]) -> list[Test]:
        if unknown := schema.keys() - _KNOWN - _OF_OBJECTS:
            raise NotImplementedError(f"schema keywords without a quick test: {sorted(unknown)}")
        tests = [self.of(part) for part in schema.get("allOf", ())]
        if names := schema.get("type"):
            # Scalars stay text, so no value is ever a number or a boolean.
            kinds = {_TYPES.get(name) for name in ([names] if isinstance(names, str) else names)}
            tests.append(lambda data: type(data) in kinds)
        if "enum" in schema:
            tests.append(lambda data: data in schema["enum"])
        if "pattern" in schema or "maxLength" in schema:
            search, longest = re.compile(schema.get("pattern", "")).search, schema.get("maxLength", float("inf"))
            tests.append(lambda data: type(data) is not str or (len(data) <= longest and bool(search(data))))
        if "items" in schema:
            item = self.of(schema["items"])
            tests.append(lambda data: type(data) is not list or all(map(item, data)))
        if "if" in schema:
            test, then, otherwise = (self.of(schema.get(key, True)) for key in ("if", "then", "else"))
            tests.append(lambda data: then(data) if test(data) else otherwise(data))
        return [*tests, self.mapping(schema)] if schema.keys() & _OF_OBJECTS else tests

    def mapping(self, schema: dict[str, Any]) -> Test:
        known = {key: self.of(value) for key, value in schema.get("properties", {}).items()}
        other = self.of(schema.get("additionalProperties", True))
        name = self.of(schema["propertyNames"]) if "propertyNames" in schema else None
        required = set(schema.get("required", ()))
        fewest, most = schema.get("minProperties", 0), schema.get("maxProperties", float("inf"))

        def test(data: Any) -> bool:
            if type(data) is not dict:
                return True
            for key, value in data.items():
                if not known.get(key, other)(value) or (name and not name(key)):
                    return False
            return data.keys() >= required and bool(fewest <= len(data) <= most)

        return test


def _every(tests: list[Test]) -> Test:
    def every(data: Any) -> bool:
        for test in tests:
            if not test(data):
                return False
        return True

    return every


@cache
def _test(name: str) -> Test:
    return _Tests().of(linked(name))


def fits(data: object, schema: str) -> bool:
    """`data` is a tree as `plain` gives it."""
    return _test(schema)(data)
