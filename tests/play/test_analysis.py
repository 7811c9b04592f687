"""Each mark of a review agrees with a fresh search."""

from itertools import islice
from random import Random

from game.deals.deal import Deal
from game.play.best_play import THE_WIN
from tests.play.reviews import WON
from tests.support.helpers import each_variant, ending
from tools.bench.review import (
    analysed,
    disagreements,
    played_game,
    played_out,
    verdicts_at_first_mark,
)


def test_every_mark_agrees_with_a_fresh_search():
    samples = [
        *(("tripeaks", "classic", number) for number in range(1, 9)),
        *(("tripeaks", "no-wrap,open", number) for number in (2, 4)),
        *((game, "puzzle", number) for game in ("tripeaks", "pyramid") for number in range(1, 7)),
        ("pyramid", "classic", 1),
        ("pyramid", "classic", 3),
        ("pyramid", "passes-1", 1),
    ]
    kinds, costs = set(), set()
    for sample in samples:
        analysis = analysed(played_game(*sample))
        assert list(disagreements(analysis)) == [], sample
        for told, true in verdicts_at_first_mark(analysis):
            assert told == true, sample
            costs.add(told)
        kinds |= {mark.kind for mark in analysis.marks.values()}
    assert {0, 2, THE_WIN} <= costs
    assert kinds >= {"lost", "slip", "luck", "find"}


@each_variant
def test_the_marks_of_a_position_agree_under_every_set_of_rules(rules):
    starts = (Deal(ending(rules, seed, cards_left=10)._replace(resets=0)) for seed in range(80))
    analyses = (analysed(played_out(rules, start, Random(1))) for start in starts)
    with_marks = list(islice((analysis for analysis in analyses if analysis.marks), 3))
    assert [list(disagreements(analysis)) for analysis in with_marks] == [[], [], []]


def test_the_check_notices_a_wrong_cost():
    analysis = analysed(played_game("tripeaks", "classic", WON))
    step, mark = next(iter(analysis.marks.items()))
    analysis.marks[step] = mark._replace(cost=mark.cost + 1)
    assert len(list(disagreements(analysis))) == 1
