"""Finds the steps that a saved record holds, in a pack that may have been edited since.

A path such as `catalog.creature.alchemist.effect_2` counts positions, so it names steps only within one save. With it
the save keeps the `Place` of all the steps in that rule, and those are paired with the places that the rule has now.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any

from .layout import Layout, Place

Places = Mapping[str, Place]


def _holding(values: Mapping[str, object]) -> str:
    return repr(sorted(values.items()))


def _label(place: Place) -> object:
    """What the author would call these steps. Outside a list, the way to them is name enough."""
    return place.route if "[]" not in place.route else (place.route, _holding(place.names)) if place.names else None


def _look(place: Place) -> object:
    return place.route, _holding(place.names), _holding(place.values)


def _by(key: Callable[[Place], object], places: Places) -> dict[object, list[str]]:
    groups: dict[object, list[str]] = {}
    for path, place in places.items():
        if (value := key(place)) is not None:
            groups.setdefault(value, []).append(path)
    return groups


def paired(old: Places, new: Places) -> dict[str, str]:
    """The path that each of a rule's steps has now, leaving out those for which that is not plain."""
    pairs: dict[str, str] = {}

    def pair(key: Callable[[Place], object], only_if_unique: bool) -> None:
        now, taken = _by(key, new), set(pairs.values())
        for value, paths in _by(key, old).items():
            if not only_if_unique or len(paths) == len(now.get(value, ())) == 1:
                free = (path for path in now.get(value, ()) if path not in taken)
                pairs.update(zip([path for path in paths if path not in pairs], free, strict=False))

    pair(lambda place: (place.digest, _look(place)), only_if_unique=False)
    pair(_label, only_if_unique=True)
    pair(lambda place: (place.digest, place.route[-1]), only_if_unique=False)
    pair(_look, only_if_unique=True)
    # Items that look alike were edited in place if their list has the same length and nothing in it has moved.
    now = _by(lambda place: place.route, new)
    for route, paths in _by(lambda place: place.route, old).items():
        in_place = dict(zip(paths, now.get(route, ()), strict=False))
        if len(paths) == len(now.get(route, ())) and all(
            pairs[was] == path if was in pairs else _look(old[was]) == _look(new[path]) and path not in pairs.values()
            for was, path in in_place.items()
        ):
            pairs.update(in_place)
    return pairs


class StoredSteps:
    """`saved` is a save's table of places. The first release wrote none, and then only the records give a clue."""

    def __init__(self, layout: Layout, saved: Mapping[str, Any] | None, mentioned: Collection[str]) -> None:
        """`mentioned` has every path in a save that has no table."""
        self.layout, self.mentioned = layout, mentioned
        self.old = None if saved is None else {path: self._read(place) for path, place in saved.items()}
        self.pairs: dict[str, str] = {}
        for rule, paths in _by(lambda place: place.rule, old := self.old or {}).items():
            self.pairs |= paired({path: old[path] for path in paths}, layout.by_rule.get(str(rule), {}))

    def _field(self, part: str) -> str:
        owner, _, field = part.rpartition(".")
        if not owner:
            return part
        owner = self.layout.now("paths." if "." in owner else "types.", owner)
        return f"{owner}.{self.layout.now(owner, field)}"

    def _read(self, saved: Mapping[str, Any]) -> Place:
        names, values = ({self._field(k): v for k, v in saved[part].items()} for part in ("names", "values"))
        return Place(self._rule(saved["rule"]), tuple(map(self._field, saved["route"])), saved["digest"], names, values)

    def _rule(self, path: str) -> str:
        section, _, rest = path.partition(".")
        if section == "catalog":
            record, _, entry = rest.partition(".")
            path = f"catalog.{self.layout.now('types.', record)}.{entry}"
        return self.layout.now("paths.", path)

    def rule_of(self, path: str) -> str:
        return self._rule(path.rpartition(".")[0])

    def by_position(self, path: str, field: str) -> str | None:
        found = f"{self.rule_of(path)}.{field.rpartition('.')[2]}_{path.rpartition('_')[2]}"
        return found if found in self.layout.places and self.layout.places[found].route[-1] == field else None

    def find(self, path: str, field: str, record: Mapping[str, object]) -> str | None:
        """Today's path for the steps in `field`. `record` has the values saved beside them, each by `record.field`."""
        if self.old is None:
            return self._by_record(path, field, record)
        if path not in self.old or self.old[path].route[-1] != field:
            return None
        return self.pairs.get(path) or self._moved(self.old[path])

    def _moved(self, old: Place) -> str | None:
        """The very same steps beside the very same values, in whichever rule."""
        same = (
            path
            for path, new in self.layout.places.items()
            if new.route[-1] == old.route[-1] and replace(new, rule=old.rule, route=old.route) == old
        )
        return next(same, None)

    def _by_record(self, path: str, field: str, record: Mapping[str, object]) -> str | None:
        in_rule = self.layout.by_rule.get(self.rule_of(path), {})
        places = {each: place for each, place in in_rule.items() if place.route[-1] == field}
        stem, _, number = path.rpartition("_")
        numbers = {each.rpartition("_")[2] for each in self.mentioned if each.rpartition("_")[0] == stem}
        if len(places) == 1 and numbers == {"1"} and "[]" not in next(iter(places.values())).route:
            return next(iter(places))

        def agree(values: Mapping[str, object]) -> bool:
            return all(record.get(name, value) == value for name, value in values.items())

        named = [each for each, place in places.items() if agree(place.names)]
        if len(named) == 1 and record.keys() & places[named[0]].names.keys():
            return named[0]
        alike = [each for each in named if agree(places[each].values)]
        # An item was removed, so one that merely looks the same may be another.
        if not number.isdigit() or max(int(each) for each in numbers if each.isdigit()) > len(places):
            return None
        if len({places[each].digest for each in alike}) == 1:
            return alike[0]
        # Among items that look alike, position counts only if the save shows that their number is the same.
        at = self.by_position(path, field)
        return at if at in alike and str(len(places)) in numbers else None
