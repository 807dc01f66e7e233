"""Packs that each pass one limit, in the way that costs most. Each is its files, and words from its refusal."""

import subprocess
import sys

MEMORY = 2**30
CAP = f"import resource; resource.setrlimit(resource.RLIMIT_AS, ({MEMORY}, {MEMORY}))\n"


def lines(template, count):
    return "".join(template.replace("@", str(n)).replace("$", str(n + 1)) + "\n" for n in range(count))


def value(text):
    return {"rules.yaml": f"formulas:\n  f:\n    value: {text}\n"}


def chain(length, rules, first="formulas: {f: {value: 1}}"):
    """Packs that each extend the next and say the same."""
    packs = {f"../p{n}/pack.yaml": f"format: 1\nid: p{n}\nextends: p{n + 1}\n{rules}" for n in range(length)}
    return {
        **packs,
        f"../p{length}/pack.yaml": f"format: 1\nid: p{length}\n{first}",
        "pack.yaml": "format: 1\nid: big\nextends: p0",
    }


def nested(template, depth, core):
    for _ in range(depth):
        core = template.replace("@", core)
    return core


WIDE = "  base: {template: true, let: {" + lines("n@: 1,", 2000).replace("\n", " ") + "}, base: 1}\n"
CASES = {
    "a large file": lambda: ({"rules.yaml": "#" * 40_000_000}, "over 32,000,000 bytes"),
    "many large files": lambda: ({f"{n}.yaml": "#" * 1_900_000 for n in range(40)}, "64,000,000 bytes"),
    "large bases": lambda: (chain(5, "#" * 15_000_000), "64,000,000 bytes"),
    "many files": lambda: ({f"{n}.yaml": "" for n in range(50_001)}, "50,000 files"),
    "many bases": lambda: ({f"../p{n}/pack.yaml": f"format: 1\nid: p{n}" for n in range(64)} | {"pack.yaml": f"format: 1\nid: big\nextends: [{lines('p@,', 64)} ]".replace(",\n", ", ")}, "64 packs"),
    "a long chain of bases": lambda: (chain(40, ""), "32 deep"),
    "deep brackets": lambda: ({"rules.yaml": "[" * 1_900_000}, "48 levels"),
    "deep lists": lambda: ({"rules.yaml": "- " * 900_000}, "48 levels"),
    "nested aliases": lambda: ({"rules.yaml": "a0: &a0 [x]\n" + lines("a$: &a$ [*a@, *a@, *a@, *a@]", 30)}, "aliases expand"),
    "aliases of long text": lambda: ({"rules.yaml": f"a: &a {'x' * 40_000}\nb: [{'*a, ' * 40_000}]"}, "aliases expand"),
    "aliases in many files": lambda: ({f"{n}.yaml": "catalog: {weapon: {a$: {summary: &a [@], text: [#]}}}".replace("$", str(n)).replace("@", "x, " * 200).replace("#", "*a, " * 200) for n in range(500)}, "300,000 values"),
    "a long text": lambda: ({"rules.yaml": f"damage_types: {{acid: {{text: '{'](' * 900_000}'}}}}"}, "50,000 characters"),
    "a long key": lambda: ({"rules.yaml": f"add:\n  ? {'a ' * 20_000}\n  : 1"}, "1,000 characters"),
    "a long id": lambda: ({"rules.yaml": f"damage_types: {{{'a' * 81}: {{}}}}"}, "up to 80"),
    "a long expression": lambda: (value("1" + " + 1" * 10_000), "10,000 characters"),
    "a deep expression": lambda: (value("(" * 4000 + "1" + ")" * 4000), "60 operations"),
    "a long sum": lambda: (value("1" + "+1" * 4000), "60 operations"),
    "an expression deepened by patches": lambda: (chain(30, f"patch: {{formulas.f.value: inherited{' + 1' * 50}}}"), "60 operations"),
    "an expression doubled by patches": lambda: (chain(30, "patch: {formulas.f.value: inherited + inherited}"), "300,000 values"),
    "steps doubled by patches": lambda: (chain(30, "patch: {procedures.f.do: [inherited, inherited]}", "procedures: {f: {do: next_turn()}}"), "300,000 values"),
    "steps deepened by patches": lambda: (chain(30, f"patch: {{procedures.f.do: {nested('[{do: @}]', 15, 'inherited')}}}", "procedures: {f: {do: next_turn()}}"), "48 levels"),
    "deep steps": lambda: ({"rules.yaml": f"procedures: {{f: {{do: {nested('{if: true, then: @}', 17, 'next_turn()')}}}}}"}, "16 levels"),
    "many cases": lambda: ({"rules.yaml": "formulas:\n f:\n  cases:\n" + lines("  - {when: true, then: @}", 20_000) + "  - else: 0"}, "200 cases"),
    "a long chain of templates": lambda: ({"rules.yaml": "conditions:\n" + lines("  c@: {like: c$}", 5000) + "  c5000: {}"}, "16 deep"),
    "a large template, often": lambda: ({"rules.yaml": f"statistics:\n{WIDE}{lines('  s@: {like: base}', 5000)}"}, "300,000 values"),
    "a large patch, everywhere": lambda: ({"rules.yaml": f"conditions:\n{lines('  c@: {text: a}', 5000)}patch:\n  conditions.*.text: {'x' * 40_000}"}, "300,000 values"),
    "many wildcards": lambda: ({"rules.yaml": f"conditions:\n{lines('  c@: {text: a}', 5000)}patch:\n{lines('  conditions.*.k@: 1', 5000)}"}, "300,000 values"),
    "many ranges": lambda: ({"rules.yaml": "formulas:\n" + lines("  f@: {returns: list of int, value: 1-1000}", 5000)}, "300,000 values"),
    "a wide range": lambda: ({"rules.yaml": "formulas: {f: {returns: list of int, value: 1-999999999}}"}, "1,000 apart"),
    "a large group, often": lambda: ({"rules.yaml": f"damage_groups: {{g: {{}}}}\ndamage_types:\n{lines('  t@: {groups: g}', 2000)}formulas:\n  f: {{returns: list of damage_type, value: [{'g, ' * 20_000}]}}"}, "300,000 values"),
    "a large number": lambda: (value("9" * 9000), "numbers go up to"),
    "many dice": lambda: (value("9" * 9000 + "d6"), "10,000 dice"),
    "a large die": lambda: (value("1d" + "9" * 9000), "1,000,000 sides"),
    "many unknown names": lambda: ({"rules.yaml": "conditions:\n" + lines("  state_@: {implies: lost_state_@}", 5000)}, "1,000 errors"),
    "many unknown keys": lambda: ({"rules.yaml": lines("key_@: 1", 50_000)}, "1,000 errors"),
    "many bad ids": lambda: ({"rules.yaml": "conditions:\n" + lines("  State @: {}", 30_000)}, "1,000 errors"),
    "many split values": lambda: ({"rules.yaml": f"remove: [{'f(a, b), ' * 50_000}]"}, "1,000 errors"),
}  # fmt: skip


def write(folder, case):
    """Gives the pack's folder, and the words that its refusal must hold."""
    files, words = CASES[case]()
    for name, text in {"pack.yaml": "format: 1\nid: big\nextends: skirmish", **files}.items():
        path = (folder / "big" / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return folder / "big", words


def capped(program, *arguments):
    return subprocess.run(
        [sys.executable, "-c", CAP + program, *arguments], capture_output=True, text=True, check=False
    )
