"""A game that keeps results between commands, and prechecks actions, plays just like one that does neither."""

import inspect
import os
import random

import pytest
from packs import compiled, imported

from rulebinder.ir.variants import Lowered
from rulebinder.python.loading import Code, loaded

SEEDS = int(os.environ.get("FIGHTS", "2"))
MOVES = 70


class Interrupted(Exception):
    pass


class Table:
    """One fight. Whatever it decides comes from its seed, so two with the same seed make the same moves."""

    def __init__(self, rules, seed):
        self.rules, self.chance = rules, random.Random(seed)
        self.game = rules.Game(seed=seed, answers=self.answer)
        entries = [make for name, make in inspect.getmembers(self.game.catalog, inspect.ismethod) if name[0] != "_"]
        for number in range(6):
            side, row = divmod(number, 3)
            position = rules.Square(side, row) if seed % 2 else None
            self.chance.choice(entries)(side=list(rules.Side)[side], position=position)
        self.game.start_encounter(self.game.creatures)

    def answer(self, question):
        if self.chance.random() < 0.15:
            raise Interrupted  # The command is rolled back from the middle.
        return self.chance.choice(question.choices) if question.choices else question.default

    def meddle(self):
        """A change that comes from the host, and through no rule."""
        victim, other = self.chance.sample(self.game.creatures, 2)
        kind = self.chance.choice(["hp", "size", "side", "position", "features", "condition"])
        if kind == "condition":
            victim.apply(getattr(self.rules.Condition, "PRONE", None) or self.rules.Condition.DEFENDING)
        elif kind == "position" and victim.position:
            victim.position = self.rules.Square(self.chance.randint(-3, 3), self.chance.randint(3, 6))
        else:
            setattr(victim, kind, getattr(other, kind))

    def move(self):
        """All that a host could see of one move."""
        game, luck = self.game, self.chance.random()
        game.explain, game.explanation = self.chance.random() < 0.2, None
        plans = game.legal_actions(game.current) if game.current else []
        aimed = [plan for plan in plans if plan.arguments.get("target")]
        try:
            if luck < 0.2:
                outcome = self.meddle()
            elif luck < 0.4 or not plans:
                outcome = game.next_turn()
            else:
                outcome = game.perform(self.chance.choice(aimed if aimed and luck < 0.8 else plans))
        except (Interrupted, self.rules.RulesError) as error:
            outcome = error
        explanation, game.explain = str(game.explanation), False
        numbers = [game.total(each, statistic) for each in game.creatures for statistic in self.rules.Statistic]
        return [str(plan) for plan in plans], repr(outcome), explanation, numbers, game.save()


@pytest.mark.parametrize("pack", ["pf2e", "ffd20", "handbook", "definitions"])
def test_play_rollback_saves_and_explanations_are_the_same(pack):
    keeping, forgetting = (Lowered(compiled(pack).pack) for _ in range(2))
    common = forgetting.common
    forgetting.play = forgetting.common = common.with_functions(
        function for key, function in common.functions.items() if not key.endswith(".precheck")
    )
    assert keeping.play.reads and not forgetting.play.reads
    with loaded(Code.of(keeping, form="written")) as quick, loaded(Code.of(forgetting, form="written")) as plain:
        for seed in range(SEEDS):
            ours, theirs = Table(quick, seed), Table(plain, seed)
            for number in range(MOVES):
                theirs.game._kept.forget_all()  # Who has which modifiers and listeners is kept by any game.
                seen = ours.move()
                assert seen == theirs.move(), (seed, number)
                assert len(set(seen[0])) == len(seen[0]), "a plan is listed twice"


def test_a_precheck_raises_no_error_that_the_action_guards_against(project):
    project.pack(
        "mine",
        """
        actions:
          split:
            params: {target: creature}
            requires: {alive: actor.hp > 0 and target.hp > 0, even: 10 // actor.hp > 0}
            do: target.hp -= 1
        """,
    )
    with imported(project.folder / "mine") as rules:
        game = rules.Game()
        fallen = game.catalog.ogre(hp=0)
        assert "split" not in [plan.action.id for plan in game.legal_actions(fallen)]
