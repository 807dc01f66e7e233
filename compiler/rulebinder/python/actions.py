"""Actions, reactions and maneuvers."""

from __future__ import annotations

from collections.abc import Iterator

from ..model import expressions as x
from ..model import rules as r
from ..model import steps as s
from ..model import types as ty
from . import naming
from .carriers import granted
from .function import Function
from .module import Module

_SUPPLIED = ("actor", "event", "outcome", "check", "margin", "result", "plan")
_FINISH = "return rt.actions.finish(game, facts, actor, result{})"


def traits_constant(action: r.Action) -> str:
    return f"{action.id.upper()}__TRAITS"


def event_type(action: r.Action) -> ty.Type:
    return ty.Type("event", "|".join(sorted({reaction.event for reaction in action.reactions})))


def action_functions(module: Module, action: r.Action) -> Iterator[str]:
    function = Function(module, action.path, _SUPPLIED)
    traits: list[x.Expression] = [x.Member(ty.TRAIT, trait) for trait in action.traits]
    module.constants[f"{traits_constant(action)}: frozenset[Trait]"] = function.code(x.Collection(ty.TRAITS, traits))
    parameters = ["mode: rt.Mode", "actor: Creature"]
    parameters += [f"event: {function.annotation(event_type(action))}"] if action.is_reaction else []
    parameters += function.parameters(action.parameters)
    result = function.annotation(ty.Type("result", action.id))
    function.start(naming.function(action.path)[1], parameters, result, naming.rule_docstring(action), action.path)
    function.defaults(action.parameters)
    _set_facts(function, action)
    function.steps(action.lets)
    _gate(function, action)
    cost = ", ".join(f"{naming.member('resource', id)}: {function.code(amount)}" for id, amount in action.cost.items())
    function.line(f"result: {result} = rt.ActionResult()")
    with function.block(f"if not rt.actions.begin(game, facts, actor, mode, {{{cost}}}, result)"):
        function.line("return result")
    function.line(function.probe(action.span))
    _run(function, action)
    yield str(function)
    yield from (_offer(module, action, reaction) for reaction in action.reactions)
    if candidates := _candidates(module, action):
        yield candidates


def _set_facts(function: Function, action: r.Action) -> None:
    facts = ["actor=actor", f"current_action={naming.member('action', action.id)}"]
    traits = traits_constant(action)
    facts += [f"traits=facts.traits | {traits} if facts.traits else {traits}"] if action.traits else []
    for id, parameter in action.parameters.items():
        if f"facts.{id}" in function.pack.rules:
            facts.append(f"{naming.attribute(id)}={function.names[parameter.variable]}")
    function.line(f"facts = facts._but({', '.join(facts)})")
    for id, parameter in action.parameters.items():
        if parameter.choices:
            outside = x.Compare(ty.BOOL, [x.Local(parameter.type, parameter.variable), parameter.choices], ["not in"])
            _refuse(function, function.code(outside), id, f"that is not one of the choices for `{id}`")
    for id, value in action.facts.items():
        function.line(f"facts = {function.facts({id: value})}")


def _refuse(function: Function, test: str, reason: str, why: str, probe: str | None = None) -> None:
    with function.block(f"if {test}"):
        function.line(probe, f'raise rt.actions.refusal(actor, facts, "{reason}", "{why}")')


def _gate(function: Function, action: r.Action) -> None:
    if test := granted(action, "actor"):
        _refuse(
            function,
            f"not ({test})" if " or " in test or test == "False" else test.replace(" in ", " not in "),
            "needs_grant",
            "nothing grants it",
        )
    if "all" not in action.despite and function.pack.forbidders:
        despite = "".join(f'"{path.partition(".")[2]}", ' for path in action.despite).rstrip()
        function.line(f"conditions.refuse__forbidden(game, facts, actor{f', ({despite})' * bool(despite)})")
    for requirement in action.requires:
        probe = function.probe(requirement.span, "this refusal")
        _refuse(function, function.negated(requirement.test), requirement.id, f"`{requirement.id}` is not met", probe)


def _run(function: Function, action: r.Action) -> None:
    for stage in action.stages:
        function.line(f"# Stage: {stage.id}")
        function.plain_return = _FINISH.format(f', "{stage.id}"')
        function.steps(stage.body)
        if stage.must:
            with function.block(f"if {function.negated(stage.must)}"):
                function.branch(stage.otherwise, stage.span, "stopping at this stage")
                function.line(None if s.always_returns(stage.otherwise) else function.plain_return)
    function.plain_return = _FINISH.format("")
    if contest := action.contest:
        sides = [function.later(contest.actor), function.later(contest.target), function.code(contest.ties)]
        function.line("outcome, margin = rt.actions.contest(", "    game,", *(f"    {side}," for side in sides), ")")
        function.line("result.outcome, result.margin = outcome, margin")
    elif action.check:
        outcome = "check" if action.check.type == action.outcome_type else "check.outcome"
        function.line(f"check = {function.code(action.check)}", f"outcome = {outcome}")
        function.line("result.outcome, result.check = outcome, check")
    for position, outcome_rule in enumerate(action.outcomes):
        assert action.outcome_type
        members = [naming.member(action.outcome_type.name, id) for id in outcome_rule.members]
        test = f"is {members[0]}" if len(members) == 1 else f"in ({', '.join(members)})"
        with function.block(f"{'elif' if position else 'if'} outcome {test}"):
            function.branch(outcome_rule.body, outcome_rule.span, "this outcome")
    function.steps(action.body)
    function.line(None if s.always_returns(action.body) else function.plain_return)


def _offer(module: Module, action: r.Action, reaction: r.Listener) -> str:
    function = Function(module, action.path, _SUPPLIED)
    parameters = ["actor: Creature", f"event: {function.annotation(ty.Type('event', reaction.event))}"]
    doc = naming.rule_docstring(action, reaction.path, reaction.summary or "Offers the reaction.")
    function.start(naming.function(reaction.path)[1], parameters, "None", doc)
    with function.block(f"if {function.code(reaction.when)}" if reaction.when else None):
        function.line(function.probe(reaction.span, "this trigger"))
        arguments = function.mapping(
            {"event": x.Local(ty.NOTHING, x.Variable("event", ty.NOTHING)), **reaction.arguments}, naming.variable
        )
        function.line(f"plan = rt.Plan(actor, {naming.member('action', action.id)}, rt.Map({arguments}), facts)")
        asks = function.code(reaction.asks) if reaction.asks else "actor"
        prompt = naming.string(f"Use {action.name or action.id.replace('_', ' ')}?")
        function.line(
            f"rt.actions.offer(game, plan, {function.code(reaction.default) if reaction.default else True}, {prompt}, {asks})"
        )
    return str(function)


def _options(function: Function, parameter: r.Parameter) -> str | None:
    """Every value worth trying for a parameter that has no default, or None if they cannot be listed."""
    if listed := parameter.suggestions or parameter.choices:
        return function.code(listed)
    kind = parameter.type
    family = function.pack.get(r.Grouping, f"families.{kind.name}") if kind.kind == "family" else None
    if family:
        return function.code(x.Collection(ty.list_of(kind), [x.Member(kind, id) for id in family.members]))
    if kind.kind == "enum":
        name = f"_EVERY__{kind.name.upper()}"
        function.module.constants[name] = f"tuple({function.annotation(kind)})"
        return name
    return {"creature": "game.creatures", "bool": "(False, True)"}.get(kind.kind)


def is_listable(action: r.Action) -> bool:
    kinds = ("enum", "family", "creature", "bool")
    few = sum(bool(p.suggestions or p.choices or not p.default) for p in action.parameters.values()) <= 16
    return (
        few
        and not action.is_reaction
        and all(p.suggestions or p.choices or p.default or p.type.kind in kinds for p in action.parameters.values())
    )


def _candidates(module: Module, action: r.Action) -> str | None:
    if not is_listable(action):
        return None
    function = Function(module.unwatched(), action.path, _SUPPLIED)
    doc = naming.docstring(f"The arguments to try when listing the legal uses of {action.id}.")
    function.start(f"{action.id}__candidates", ["actor: Creature"], "Iterator[Mapping[str, object]]", doc)
    names = []
    for id, parameter in action.parameters.items():
        if parameter.default and not (parameter.suggestions or parameter.choices):
            value = function.code(parameter.default)
            function.line(f"{function.declare(parameter.variable)}: {function.annotation(parameter.type)} = {value}")
        else:
            options = _options(function, parameter)
            function.line(f"for {function.declare(parameter.variable)} in game._each({options}):")
            function.depth += 1
        names.append(f'"{naming.variable(id)}": {function.names[parameter.variable]}')
    function.line(f"yield {{{', '.join(names)}}}")
    return str(function)
