"""Examples and scripts as Python. It is run, and never written out."""

from __future__ import annotations

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from . import naming
from .function import Function
from .meetings import in_stages
from .module import Module


class _Script(Function):
    """Tells the `run__` object which step it is at, and hands it what to compare."""

    def __init__(self, module: Module, marks: list[s.Step]) -> None:
        super().__init__(module, "")
        self.marks = marks

    def __str__(self) -> str:
        return "\n".join(in_stages(self.lines) if self.module.meeting else self.lines)

    def step(self, step: s.Step) -> None:
        self.meet()
        self.marks.append(step)
        self.line(None if self.module.meeting else f"run__.at({len(self.marks) - 1})")
        if isinstance(step, s.Expect):
            self.line(f"run__.expect({self.code(step.actual)}, {self.code(step.expected)})")
        elif isinstance(step, s.ExpectRefusal):
            with self.block("with run__.refusal()"):
                self.steps(step.body)
        else:
            super().step(step)


def script_module(pack: r.Pack, scripts: list[r.Script], marks: list[s.Step], meeting: bool) -> str:
    """For script N, `options_N()` and `script_N(game, facts, run)`. `marks` is filled with the steps that they report."""
    module, functions = Module(pack, "scripts", meeting=meeting), []
    for number, script in enumerate(scripts):
        function = _Script(module, marks)
        with function.block(f"def options_{number}() -> data.Options"):
            function.line(f"return data.Options({', '.join(function.named(script.options))})")
        function.start(f"script_{number}", ["run__: Any"], "Any", [])
        for variable in script.cast:
            function.line(
                f"{function.declare(variable)} = {function.code(x.Construct(ty.CREATURE, {}, None, variable.name))}"
            )
        start = len(function.lines)
        function.steps(script.given + script.steps)
        function.line("return run__.NO_VALUE")
        # Answers may name what the steps declare, so they are spelled last, but are in place first.
        for id, given in script.answers.items():
            answers = f"[{', '.join(map(function.later, given))}]" if isinstance(given, list) else function.later(given)
            function.lines.insert(start, f"    run__.answers[{naming.string(id)}] = {answers}")
        functions.append(str(function))
    return module.text("Scripts.", "\n\n\n".join(functions))
