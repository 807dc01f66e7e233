"""Misspells the names and keys of the bundled packs, one at a time, and sees what the compiler says.

    python tests/support/slips.py [PACK...] [--sample N] [--seed N] [--list]

docs/diagnostics.md gives the method and the figures. Ctrl-C stops early, and still prints the table.
"""

import argparse
import gc
import random
import re
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from unittest.mock import patch

from rulebinder.diagnostics import Report
from rulebinder.frontend.checking import literals
from rulebinder.frontend.checking.examples import check_example
from rulebinder.frontend.checking.pack import check_bodies, declare_pack
from rulebinder.frontend.checking.unit import Deferred
from rulebinder.frontend.overlays import layers
from rulebinder.frontend.overlays.assembly import assemble
from rulebinder.frontend.reading.nodes import Mapping, Scalar, Sequence
from rulebinder.model.sections import ABOUT, SECTIONS
from rulebinder.pipeline import compile_pack
from rulebinder.project.folders import bundled_packs, read_pack
from rulebinder.project.library import Folders

WORD = re.compile(r"""(?<![\w%])(?!d\d)[a-z]\w+|"[^"]*"|'[^']*'""")
HOLE = re.compile(r"(?<=\{)\w+(?=\})")
IN_PROSE = {"text": re.compile(r"(?<=\]\()[a-z_.]+(?=\))"), "phrase": HOLE, "forms": HOLE}
SENTENCES = {"says", "log", "stat_block", "phrases", "refusals"}
ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
NAMING_KEYS = {"also_under", "by_name", *SECTIONS, "modifiers", "triggers", "requires", "stages", "let", "params", "fields", "members", "dice", "charts"}  # fmt: skip
NAMING_VALUES = {"id", "members", "phases", "aliases", "formerly"}

SUGGESTED = "an error on that line, whose fix restores the word"
FLAGGED = "an error on that line, with another fix or none"
NOTED = "an error at a use, with a note on that line"
RENAMED = "a name that nothing refers to, and the same Python but for it"
ELSEWHERE = "errors, but none that points at that line"
SILENT = "no error"
OUTCOMES = (SUGGESTED, FLAGGED, NOTED, RENAMED, ELSEWHERE, SILENT)


@dataclass(frozen=True)
class Site:
    pack: str
    file: str
    start: int
    word: str
    defines: bool
    """Whether the word gives something its name here, rather than using a name."""


def misspelt(word, generator, taken):
    """A letter dropped, doubled, swapped with the next, or replaced by its neighbour on the keyboard."""
    kinds = [[], [], [], []]
    for at, letter in enumerate(word):
        row = next((row for row in ROWS if letter in row), None)
        if row:
            before, after, column = word[:at], word[at + 1 :], row.index(letter)
            kinds[0].append(before + after)
            kinds[1].append(before + letter * 2 + after)
            kinds[2].append(before + after[:1] + letter + after[1:])
            kinds[3] += [before + other + after for other in row[max(0, column - 1) : column + 2]]
    kinds = [[slip for slip in kind if slip not in taken] for kind in kinds]
    return generator.choice(generator.choice([kind for kind in kinds if kind]))


def _named_by(path):
    """The key under which the end of a path stands, or nothing if that is an author's name. A patch's path counts."""
    parts = [part for key in path for part in key.split(" ")[0].split(".")]
    key = ""
    for part in parts:
        key = "" if key in NAMING_KEYS else part
    if "examples" in parts[:-1]:
        return key if key in ("id", "dice") else ""
    return "catalog" if parts[-2:-1] == ["catalog"] else "members" if parts[-2:-1] == ["enums"] else key


def _words(node, path, texts):
    """The span of each name and key under a node, and whether it defines something."""
    if isinstance(node, Mapping):
        for key, value in node.pairs():
            names = () if _named_by(path) == "stat_block" else _words(key, ("",), texts)
            yield from ((span, _named_by(path) in NAMING_KEYS and path != ("catalog",)) for span, _ in names)
            if _named_by(path) != "members" or key.text == "members":
                yield from _words(value, (*path, key.text), texts)
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _words(item, path, texts)
    elif isinstance(node, Scalar) and (node.span.source.path, node.span.start) not in texts:
        key, parts = path[-1].rpartition(".")[2], [(0, len(node.text))]
        if SENTENCES.intersection(part for each in path for part in each.split(".")):
            parts = [found.span() for found in HOLE.finditer(node.text)]
        elif key in (*ABOUT, *IN_PROSE, "message", "joined_by", "aliases", "heading", "topics") and _named_by(
            path[:-1]
        ) not in NAMING_KEYS | {
            "with",
            "facts",
        }:
            parts = [found.span() for found in IN_PROSE[key].finditer(node.text)] if key in IN_PROSE else []
        for found in (found for part in parts for found in WORD.finditer(node.text, *part) if found[0][0].isalpha()):
            local = node.text[: found.start()].endswith(("let ", "for ")) or (key == "for" and not found.start())
            yield node.part(*found.span()), local or _named_by(path) in NAMING_VALUES


class Library(Folders):
    find_once = staticmethod(cache(lambda reference, key: Folders().find(reference, layers.PackFiles(key, "", {}))))

    def find(self, reference, beside):
        return self.find_once(reference, beside.key)


class Subject:
    """A bundled pack to misspell. Files that a slip leaves alone are read once."""

    def __init__(self, id):
        self.id, self.files, self.documents, self.texts = id, read_pack(bundled_packs()[id]), {}, set()
        is_prose = literals._is_prose

        def noting_text(node, *rest):
            found = is_prose(node, *rest)
            self.texts |= {(node.span.source.path, node.span.start)} if found else set()
            return found

        with self.reading(), patch.object(literals, "_is_prose", noting_text):
            self.compiled, _ = compile_pack(self.files, Library())

    def reading(self, changed=None):
        read = layers.read_file

        def once(files, name, *rest):
            if (files.key, name) == (self.files.key, changed):
                return read(files, name, *rest)
            if (files.key, name) not in self.documents:
                self.documents[files.key, name] = read(files, name, *rest)
            return self.documents[files.key, name]

        return patch.object(layers, "read_file", once)

    @cached_property
    def sites(self):
        found = {}
        for name in sorted(self.files.files):
            for document in self.documents[self.files.key, name]:
                for span, defines in _words(document, (), self.texts):
                    found[name, span.start] = Site(self.id, name, span.start, span.text, defines)
        return list(found.values())

    @cached_property
    def taken(self):
        """A slip that spells another of the pack's words is a different rule, which no checker could tell."""
        texts = (data.decode() for layer in self.compiled.layers for data in layer.files.files.values())
        return {word for text in texts for word in re.findall(r"\w+", text)} | set(self.compiled.unit.values)

    def quickly(self, files, site):
        """The errors from checking only the rules that the slip stands in. Every name is still there to suggest."""
        report = Report()
        if assembled := assemble(files, Library(), report):
            unit = declare_pack(assembled.tops[0].manifest, assembled.tree, assembled.merged, report)
            near = [
                path
                for path, node in unit.nodes.items()
                if node.span.source.within == site.file and node.span.start <= site.start <= node.span.end
            ]
            check_bodies(unit, near)
            examples = [(path, *each) for path in near for each in unit.nodes[path].entries("examples")]
            waiting = [each for each in examples if each[2].span.start <= site.start <= each[2].span.end]
            while waiting:
                try:
                    check_example(unit, *waiting[-1], False)
                    waiting.pop()
                except Deferred as needed:
                    check_bodies(unit, [needed.rule.path])
        return report.diagnostics

    def outcome(self, site, slip, shortcut=True):
        """What comes of writing `slip` at a site, and the errors that it gives."""
        text = self.files.files[site.file].decode()
        changed = text[: site.start] + slip + text[site.start + len(site.word) :]
        files = replace(self.files, files=self.files.files | {site.file: changed.encode()})
        line = (self.files.key, site.file, text.count("\n", 0, site.start) + 1)

        def on_line(span):
            return (span.source.pack, span.source.within, span.line) == line

        def restores(found):
            fixed = f"{changed[: found.span.start]}{found.replacement}{changed[found.span.end :]}"
            return found.severity == "error" and on_line(found.span) and fixed == text

        with self.reading(site.file):
            if shortcut and not site.defines and any(map(restores, errors := self.quickly(files, site))):
                return SUGGESTED, errors
            compiled, diagnostics = compile_pack(files, Library())
        errors = [found for found in diagnostics if found.severity == "error"]
        if compiled:
            same = site.defines and _renames(self.compiled, compiled, site.word, slip)
            return RENAMED if same else SILENT, errors
        if any(map(restores, errors)):
            return SUGGESTED, errors
        if any(on_line(found.span) for found in errors):
            return FLAGGED, errors
        return NOTED if any(on_line(span) for found in errors for _, span in found.related) else ELSEWHERE, errors


def _renames(before, after, word, slip):
    """Whether two packs have the same Python, word for word in any order, but for one name."""

    def words(compiled):
        code = re.sub(r'"""[\s\S]*?"""|(?m:^ *#.*)', "", "".join(compiled.python.values()))
        return Counter(re.findall(r"[a-z]+", re.sub(r"[_\d]", "", code.lower())))

    old, new = words(before), words(after)
    word, slip = (re.sub(r"[_\d]", "", each) for each in (word, slip))
    return all(word in each for each in old - new) and all(slip in each for each in new - old)


def trials(packs, sample, seed):
    """Each slip with its outcome and errors, for `sample` sites drawn evenly from all those of the packs."""
    subjects = {id: Subject(id) for id in packs}
    sites = [site for subject in subjects.values() for site in subject.sites]
    print(f"{len(sites):,} names and keys in {len(subjects)} packs")
    for site in random.Random(seed).sample(sites, min(sample or len(sites), len(sites))):
        subject = subjects[site.pack]
        slip = misspelt(site.word, random.Random(f"{seed} {site}"), subject.taken)
        yield site, slip, *subject.outcome(site, slip)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("packs", nargs="*", default=sorted(bundled_packs()))
    parser.add_argument("--sample", type=int, help="how many to try; by default all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--list", action="store_true", help="print each slip that does not get its word back")
    given, counts = parser.parse_args(), Counter()
    gc.set_threshold(200_000, 50, 100)
    with suppress(KeyboardInterrupt):
        for site, slip, outcome, errors in trials(given.packs, given.sample, given.seed):
            counts[site.defines, outcome] += 1
            if outcome in (ELSEWHERE, SILENT) or (
                given.list and outcome != RENAMED and (outcome != SUGGESTED or errors[1:])
            ):
                print(f"{site.pack}/{site.file}@{site.start} {site.word} -> {slip}: {outcome}", flush=True)
                for found in errors[:3]:
                    print(f"    {found.span.line}: {found.message} ({(found.hint or '')[:60]}) [{len(errors)}]")
    print("| Outcome | Uses and keys | Definitions |\n|---|---|---|")
    for outcome in OUTCOMES:
        print(f"| {outcome[0].upper()}{outcome[1:]} | {counts[False, outcome]:,} | {counts[True, outcome]:,} |")
    return any(outcome in (ELSEWHERE, SILENT) for _, outcome in counts)


if __name__ == "__main__":
    sys.exit(main())
