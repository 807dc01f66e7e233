"""The account of play: a few lines for the table, told from an explanation."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from itertools import takewhile
from typing import TYPE_CHECKING, Any, NamedTuple

from .state import Thing
from .words import Speaker, capital, filled, series

if TYPE_CHECKING:
    from .explain import Explanation
    from .game import BaseGame


@dataclass(frozen=True, slots=True)
class LogLine:
    """`kind` is `round`, `turn`, `action`, `reaction`, `roll`, `condition`, `change` or `rule`.

    A `secret` line is for the referee alone. `depth` counts the actions that it happened inside.
    """

    text: str
    kind: str
    secret: bool = False
    depth: int = 0
    rule: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        return "  " * self.depth + "(secret) " * self.secret + self.text


class Log(tuple[LogLine, ...]):
    """The lines of one command."""

    __slots__ = ()

    @property
    def public(self) -> Log:
        """What the players may see."""
        return Log(line for line in self if not line.secret)

    def __str__(self) -> str:
        return "\n".join(map(str, self))


class Told(NamedTuple):
    """What a rule's `log` said. `roll` is the one that its words give."""

    text: str
    secret: bool
    joins: bool
    roll: Explanation | None


def _own_rolls(node: Explanation) -> Iterator[Explanation]:
    """Leaves out those of the actions and events inside it, and of rules with a line of their own."""
    for child in node.children:
        if child.kind == "dice":
            yield child
        elif child.kind not in ("action", "event") and not (child.told and child.told.text):
            yield from _own_rolls(child)


def rolled(game: BaseGame[Any]) -> int:
    """The total of the last roll that the running rule made."""
    rolls = list(_own_rolls(game._trace.open[-1])) if game._trace else []
    return int(rolls[-1].value or 0) if rolls else 0


def tell(game: BaseGame[Any], shows_roll: bool, words: Callable[[], tuple[Any, ...]]) -> None:
    """`words` gives the pieces of the running rule's line, whether it is secret, and whether it joins its action's."""
    if (trace := game._trace) is None:
        return
    game._trace = None
    try:
        pieces, secret, joins = words()
    finally:
        game._trace = trace
    text, rolls = capital(filled(pieces, Speaker(game).say)), list(_own_rolls(trace.open[-1]))
    if text or secret:
        trace.open[-1].told = Told(text, secret, joins, rolls[-1] if shows_roll and text and rolls else None)


class _Teller:
    def __init__(self, game: BaseGame[Any]) -> None:
        self.game, self.speaker, self.words = game, Speaker(game), game._book.words
        self.lines: list[LogLine] = []
        self.sources: list[Explanation] = []
        """For each line, what it tells of."""
        self.within: list[Explanation] = []
        """The nodes that are being told, outermost first."""
        self.causes: dict[object, Explanation] = {}
        """What last changed each creature's conditions, and under "dice" what last rolled."""
        self.dice: list[Explanation] = []
        """Rolls that no line has given yet."""
        self.shown: set[int] = set()
        self.gone: set[object] = set()
        self.depth, self.secret, self.open = 0, False, -1
        """`open` is the place of the action's line, while a roll may still join it."""
        self.moves: dict[tuple[Any, Any], tuple[int, int]] = {}
        """The old and new value of each condition of each creature that has changed since the last line."""

    def add(self, text: str, kind: str, rule: str | None = None, about: object = None) -> None:
        if text:
            self.lines.append(LogLine(text, kind, self.secret, self.depth, rule))
            self.sources.append(self.causes.get(about) or self.within[-1])

    def take_dice(self) -> str:
        rolls, self.dice = [each.about for each in self.dice], []
        return "; ".join(f"{dice}: {', '.join(map(str, faces))}" for dice, faces in rolls)

    def catch_up(self, dice: bool = True) -> None:
        """Tells the conditions that have changed, and any rolls that no line is going to give."""
        moves, self.moves = self.moves, {}
        if dice or moves:
            self.add(self.words.phrase("rolls", dice=self.take_dice()), "roll", about="dice")
        for creature in dict.fromkeys(creature for creature, _ in moves if creature not in self.gone):
            changed = {each: new for (who, each), (old, new) in moves.items() if who is creature and old != new}
            self._conditions(creature, "gains", {each: value for each, value in changed.items() if value})
            self._conditions(creature, "loses", {each: value for each, value in changed.items() if not value})

    def _conditions(self, creature: Any, verb: str, values: dict[Any, int]) -> None:
        actor, plain = self.speaker.creature(creature), []
        for condition, value in values.items():
            if f"{verb}.{condition.id}" in self.words.phrases:
                self.add(
                    self.words.phrase(f"{verb}.{condition.id}", actor=actor, value=str(value)),
                    "condition",
                    about=creature,
                )
            elif f"conditions.{condition.id}" not in self.words.helpers:
                number = f" {value}" * bool(value and self.game._book.conditions[condition].valued)
                plain.append(self.speaker.member(condition) + number)
        self.add(
            self.words.phrase(verb, actor=actor, conditions=series(plain, "or" if verb == "loses" else "and")),
            "condition",
            about=creature,
        )

    def visit(self, nodes: Iterable[Explanation]) -> None:
        for node in nodes:
            parent = self.within[-1] if self.within else node
            # A lone roll or change says little, so its line is explained by the rule that made it.
            self.within.append(node if node.children else parent)
            if node.kind == "action" and node.about:
                self._action(node)
            elif node.told:
                self._rule(node, node.told)
            elif node.kind == "dice" and id(node) not in self.shown:
                self._roll(node)
                self.causes["dice"] = parent
            elif node.kind == "leaving":
                self.catch_up()
                self.gone.add(node.about)
                self.add(self.words.phrase("leaves", actor=self.speaker.say(node.about)), "change")
            elif node.kind == "condition":
                creature, condition, old, new, _ = node.about
                self.moves[creature, condition] = self.moves.get((creature, condition), (old, new))[0], new
                self.causes[creature] = parent
            elif node.kind == "contest":
                self.catch_up(dice=False)
                self._say(f"{node.label} ({self.take_dice()})".removesuffix(" ()"), node, joins=True)
            elif node.kind == "change" and not self.words.has_logs:
                self._change(*node.about)
            else:
                self._heading(node)
                self.visit(node.children)
            self.within.pop()

    def _roll(self, node: Explanation) -> None:
        if self.moves:
            self.catch_up()
        self.dice.append(node)

    def _heading(self, node: Explanation) -> None:
        if node.kind == "event" and node.about:
            self.catch_up()
            kind, subject = node.about
            text = self.words.phrase(kind, actor=self.speaker.say(subject), number=str(subject))
            if not any(line.text == text for line in self.lines if kind == "round"):
                self.add(text, kind)

    def _change(self, thing: Any, name: str, old: object, new: object, lasts: bool) -> None:
        """For a pack with no words of its own, numbers that last are told as they change."""
        if type(old) is type(new) is int and (name in thing._fields or isinstance(thing, Thing)) and lasts:
            self.catch_up()
            say = self.speaker.say
            owner = "the scene" if thing is self.game.scene else say(thing)
            label = self.words.name(f"fields.{name.rstrip('_')}")
            text = self.words.phrase("change", actor=owner, field=label, before=say(old), after=say(new))
            self.add(text, "change")

    def _say(self, text: str, node: Explanation, joins: bool) -> None:
        """A line that joins its action's adds what follows its colon."""
        if joins and not self.secret and 0 <= self.open == len(self.lines) - 1:
            detail = text.partition(": ")[2] if node.told else text
            self.lines[-1] = replace(self.lines[-1], text=f"{self.lines[-1].text}: {detail or text}")
            self.open = -1
        else:
            self.add(text, "rule" if node.told and not node.told.roll else "roll", node.rule)

    def _rule(self, node: Explanation, told: Told) -> None:
        # What answers an event before the roll, such as a reaction, is told before it.
        early = (
            list(takewhile(lambda child: child.kind == "event", node.children)) if told.roll and not told.secret else []
        )
        self.visit(early)
        self.catch_up(dice=told.roll is not None or not told.text)
        self.secret |= told.secret
        rolls = [each for each in _own_rolls(node) if told.text and each is not told.roll]
        self.shown |= {id(each) for each in (*rolls, told.roll)}
        self.dice += rolls
        dice = self.take_dice()
        if told.text:
            self._say(told.text + f" ({dice})" * bool(dice), node, told.joins)
        self.visit(node.children[len(early) :])
        if told.secret and not self.depth:
            self.catch_up()

    def _action(self, node: Explanation) -> None:
        """What follows a secret roll within an action would give it away, so that is secret too."""
        self.catch_up()
        (actor, action, target, reacts, result), told, outer = node.about, node.told, self.secret
        names = {"actor": self.speaker.say(actor), "action": capital(self.words.name(action))}
        usual = "reaction" if reacts else "action_on" if target not in (None, actor) else "action"
        text = told.text if told and told.text else self.words.phrase(usual, target=self.speaker.say(target), **names)
        self.secret |= bool(told and told.secret)
        self.shown.add(id(told and told.roll))
        at, is_told = len(self.lines), bool(text)
        self.add(text, "reaction" if reacts else "action", node.rule)
        self.depth, self.open = self.depth + 1, at if is_told else -1
        self.visit(node.children)
        self.catch_up()
        if is_told and result:
            self.lines[at] = replace(self.lines[at], text=self._ending(node, self.lines[at].text, text, result))
        self.depth, self.open, self.secret = self.depth - 1, -1, outer

    def _ending(self, node: Explanation, line: str, opening: str, result: Any) -> str:
        if not result.completed and not self.secret:
            return (
                self.words.phrase("disrupted" if result.stopped_at == "announcement" else "stopped", line=line) or line
            )
        is_said = any(each.told and each.told.roll for each in _within_action(node))
        if result.outcome is None or self.secret or is_said:
            return line
        return f"{line}{':' if line == opening else ','} {self.speaker.say(result.outcome)}"


def _within_action(node: Explanation) -> Iterator[Explanation]:
    yield node
    for child in node.children:
        yield from _within_action(child) if child.kind not in ("action", "event") else ()


def account_with_sources(game: BaseGame[Any], nodes: Iterable[Explanation]) -> tuple[Log, list[Explanation]]:
    """Also gives, for each line, the part of the explanation that it tells of."""
    teller = _Teller(game)
    for node in nodes:
        teller.within = [node]
        teller.visit([node])
        if teller.secret:
            teller.catch_up()
            teller.secret = False
    teller.catch_up()
    return Log(teller.lines), teller.sources


def account_of(game: BaseGame[Any], nodes: Iterable[Explanation]) -> Log:
    return account_with_sources(game, nodes)[0]
