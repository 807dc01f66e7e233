"""Explanations and saved games tell the whole truth."""

from .host import answering, by_action


def test_explanations_add_up(fights):
    for fight in fights:
        results = [step.result for step in fight.steps if step.result]
        assert len(results) >= 8
        for node in (node for result in results for node in result.explanation.walk() if node.kind == "statistic"):
            terms = [child for child in node.children if child.kind in ("base", "modifier", "adjustment")]
            assert sum(term.value for term in terms) == node.value, (fight.seed, str(node))


def test_a_restored_game_plays_on_alike(fights):
    """A save holds no facts, so one that lingered from an earlier action would make the two differ."""
    for fight in fights:
        for step in fight.sample(4, lambda step: step.earlier):
            original = step.branch()
            saved = original.save()
            restored = fight.rules.Game.restore(saved, answers=answering(step.place))
            assert restored.save() == saved, step
            offered = restored.legal_actions(restored.current)
            assert [str(plan) for plan in offered] == [str(plan) for plan in step.offered], step
            attacks = [plan for id in fight.traits.attacks.split() for plan in by_action(offered)[id]]
            for game in (original, restored):
                for plan in attacks[:1]:
                    fight.call(game, plan)
                game.next_turn()
            assert restored.save().splitlines() == original.save().splitlines(), step
