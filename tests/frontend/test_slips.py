"""A seeded sample of what `python tests/support/slips.py` does to every name and key of the bundled packs."""

import random
from collections import Counter

import pytest
import slips

pytestmark = pytest.mark.slow
from slips import ELSEWHERE, NOTED, RENAMED, SILENT, SUGGESTED


@pytest.mark.parametrize(("packs", "sample"), [(["skirmish", "gritty"], 200), (["d20"], 40), (["pf2e"], 6)], ids=str)
def test_no_slip_is_silent_and_nearly_all_get_their_word_back(packs, sample):
    trials = list(slips.trials(packs, sample, seed=1))
    assert [(site, slip) for site, slip, outcome, _ in trials if outcome in (SILENT, ELSEWHERE)] == []
    uses = Counter(outcome for site, _, outcome, _ in trials if not site.defines)
    assert uses[NOTED] == uses[RENAMED] == 0
    assert uses[SUGGESTED] >= 0.95 * uses.total() > 0


def test_checking_only_the_rule_gives_what_checking_the_pack_does():
    subject, generator = slips.Subject("skirmish"), random.Random(2)
    for site in generator.sample(subject.sites, 30):
        slip = slips.misspelt(site.word, generator, subject.taken)
        assert subject.outcome(site, slip)[0] == subject.outcome(site, slip, shortcut=False)[0], (site, slip)


def test_a_slip_that_gives_no_error_is_counted_as_silent(monkeypatch):
    subject = slips.Subject("skirmish")
    monkeypatch.setattr(slips.Report, "add", lambda *_: None)
    site = next(site for site in subject.sites if site.word == "amount")
    assert subject.outcome(site, "amuont")[0] == SILENT
