"""Sound packs with something changed at random: their bytes, their trees, their names, or by an overlay."""

import copy
import json
import re
from functools import cache

from packs import SAMPLER

from rulebinder.assets import bundled
from rulebinder.diagnostics import Report
from rulebinder.frontend.overlays.layers import read_file
from rulebinder.frontend.reading.nodes import plain
from rulebinder.frontend.syntax.parser import KEYWORDS
from rulebinder.model import builtins
from rulebinder.project.folders import bundled_packs, read_pack

PIECE = re.compile(r"\w+|\s+|.")
SIGNS = [
    *"()[]{},.:;+-*/%<>='\"",
    "==",
    "!=",
    "+=",
    "//",
    "0",
    "1",
    "-1",
    "1.5",
    "2d6",
    "d0",
    "1-3",
    "[]",
    "{}",
    "10" * 9,
]
WORDS = [*sorted(KEYWORDS), *builtins.FUNCTIONS, *builtins.SPECIAL_FORMS, "self", "event", "this", "sorted by"]
YAML = [
    *"\n\t\0 -:#&*!|>%@`?,[]{}'\"\\é\x85\u2028\ufeff",
    "- ",
    ": ",
    "\n  ",
    "\n---\n",
    "&a ",
    "*a",
    "<<: ",
    "? ",
    "!!",
]


@cache
def originals():
    """The files of the packs that are changed. Between them they use every part of the language."""
    return {"skirmish": read_pack(bundled_packs()["skirmish"]), "sampler": read_pack(SAMPLER)}


@cache
def _trees(id):
    pack = originals()[id]
    return {name: plain(read_file(pack, name, name == "pack.yaml", Report())[0]) for name in sorted(pack.files)}


def _places(holder, path=()):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key, (*path, key)
        if isinstance(value, dict | list):
            yield from _places(value, (*path, key))


@cache
def _parts():
    """Every value of the packs, by the key that it stands under, and every key and word."""
    places = [place for id in originals() for place in _places(_trees(id))]
    values = {}
    for holder, key, _ in places:
        values.setdefault(key, []).append(holder[key])
    text = json.dumps([_trees(id) for id in originals()])
    return values, [key for key in values if isinstance(key, str)], sorted(set(re.findall(r"[a-z]\w*", text)))


def words():
    return [*_parts()[2], *WORDS, *SIGNS]


def keys():
    return _parts()[1]


def changed_text(random):
    """An expression or step from the packs, half of the time with a word changed."""
    values = _parts()[0]
    text = random.choice([each for key in (0, 1, 2, "value", "when") for each in values[key] if isinstance(each, str)])
    return _reworded(random, text) if random.randrange(2) else text


def changed_rule(random):
    """The rules of a changed pack, as one document."""
    trees = changed_tree(random)
    return {section: rules for name in sorted(trees) for section, rules in trees[name].items() if name != "pack.yaml"}


def _reworded(random, text):
    pieces = PIECE.findall(text)
    at = random.randrange(len(pieces) + 1)
    new = random.choice([pieces or [""], _parts()[2], WORDS, SIGNS, [""]])
    return "".join([*pieces[:at], random.choice(new), *pieces[at + random.choice([1, 1, 1, 0, 3]) :]])


def _other_value(random, key, old):
    values, keys, _ = _parts()
    match random.randrange(8):
        case 0 | 1 | 2 if isinstance(old, str):
            return _reworded(random, old)
        case 3:
            return random.choice([[], {}, "", None, [old], [old, old], {random.choice(keys): old}, "inherited", "none"])
        case 4:
            return copy.deepcopy(random.choice(values[random.choice(keys)]))
    return copy.deepcopy(random.choice(values.get(key, [old])))


def as_files(trees):
    return {name: json.dumps(tree, indent=1, ensure_ascii=False).encode() for name, tree in trees.items()}


def changed_tree(random):
    trees = copy.deepcopy(_trees(random.choice(sorted(originals()))))
    for _ in range(random.choice([1, 1, 2, 4])):
        holder, key, _ = random.choice([place for place in _places(trees) if len(place[2]) > 1])
        match random.randrange(8):
            case 5:
                del holder[key]
            case 6 if isinstance(holder, dict):
                holder[random.choice([_reworded(random, key), random.choice(_parts()[1])])] = holder.pop(key)
            case 7 if isinstance(holder, dict):
                key = random.choice(_parts()[1])
                holder[key] = _other_value(random, key, holder.get(key, "1"))
            case _:
                holder[key] = _other_value(random, key, holder[key])
    return trees


def changed_bytes(random):
    files = dict(originals()[random.choice(sorted(originals()))].files)
    name = random.choice(sorted(files))
    for _ in range(random.randint(1, 3)):
        at, new = random.randrange(len(files[name]) + 1), random.choice([*map(str.encode, YAML), b"", b"\xff", b"\xc3"])
        files[name] = files[name][:at] + new + files[name][at + random.choice([0, 0, 1, 5, 100, 10_000]) :]
    return files


def overlay(random):
    """The manifest of a pack that changes skirmish."""
    places = [place for place in _places(_trees("skirmish")) if len(place[2]) > 1]
    pack = {"format": "1", "id": "overlay", "extends": "skirmish"}
    for _ in range(random.randint(1, 3)):
        holder, key, path = random.choice(places)
        parts = [random.choice([str(part)] * 8 + ["*"]) for part in path[1:]]
        verb, value = random.choice(["patch", "add", "remove"]), _other_value(random, key, holder[key])
        if verb == "remove":
            pack.setdefault(verb, []).append(".".join(parts))
        elif verb == "add" and random.randrange(2):
            pack.setdefault(verb, {})[f"{'.'.join(parts[:-1])} after {parts[-1]}"] = random.choice(
                [value, {"extra": value}]
            )
        else:
            value = random.choice([value, value, ["inherited", value], _reworded(random, "inherited + 1")])
            pack.setdefault(verb, {})[".".join(parts)] = value
    return {"pack.yaml": pack}


def renamed(random, names):
    """A pack in which some of the author's own words are others, everywhere."""
    id = random.choice(sorted(originals()))
    text = json.dumps(_trees(id))
    ours = "".join(path.read_text(encoding="utf-8") for path in _language_files())
    own = sorted(set(re.findall(r"(?<![\w\\])[a-z]\w+", text)) - set(re.findall(r"\w+", ours)) - {"yaml", "skirmish"})
    free = [name for name in names if not re.search(rf"\b{name}\b", text)]
    new = dict(zip(random.sample(own, 12), random.sample(free, 12), strict=True))
    return json.loads(re.sub(r"\\.|\w+", lambda word: new.get(word[0], word[0]), text))


def _language_files():
    package = bundled.RUNTIME.parent
    return [*bundled.SCHEMAS.glob("*.json"), *package.glob("checking/*.[py]*"), package / "model/builtins.py"]
