from random import Random

import pytest

from game.coach.advice import Advice, Blame, advise, blame, hint
from game.deals.deal import Origin
from game.deals.dealer import new_deal
from game.rules.games import GAMES, read_rules, variants
from game.rules.position import DRAW, WASTE
from game.solve.games import make_solver
from tests.support.helpers import position

TRIPEAKS, PYRAMID = GAMES.values()
HIDDEN = "Only a hidden card explains this move."


@pytest.mark.parametrize("rules", variants("tripeaks") + variants("pyramid"), ids=repr)
def test_hints_alone_win(rules):
    now = rules.start(new_deal(rules, Origin.WINNABLE, Random(5)).cards)
    solver = make_solver(rules, now)
    for _ in range(300):
        if advice := hint(solver, now):
            now = rules.play(now, advice.move)
    assert now.cards_left == 0


def test_a_lost_game_has_advice_but_no_hint():
    now = position({0: "5C", 1: "KC"}, waste="4H")
    assert hint(make_solver(TRIPEAKS, now), now) is None
    assert advise(TRIPEAKS, now) == Advice((0,), "Clears a peak.")


def test_two_cards_that_look_the_same_are_a_matter_of_luck():
    # One 10 hides the jack and the other a 2. Only the jack carries the run on.
    for slots, saving, losing in [({0: "JC", 2: "2C"}, 3, 8), ({0: "2C", 2: "JC"}, 8, 3)]:
        now = position({3: "TD", 8: "TS", **slots}, stock="3D", waste="9H")
        solver = make_solver(TRIPEAKS, now)
        assert blame(solver, now, (losing,)) == Blame(False, Advice((saving,), HIDDEN))
        advice = hint(solver, now)
        assert advice.move == (saving,)
        assert (advice.reason == HIDDEN) == (advise(TRIPEAKS, now).move != (saving,))


def test_passing_over_a_run_in_plain_sight_is_a_slip():
    now = position({0: "5C", 1: "6C", 2: "7C"}, stock="QD", waste="4H")
    better = Advice((0,), "This run can clear the table.")
    assert blame(make_solver(TRIPEAKS, now), now, DRAW) == Blame(True, better)


def test_a_pair_that_starves_another_card_is_a_slip():
    now = position({0: "QC", 1: "2C", 3: "AC", 2: "QD"}, stock="JC", waste="AD")
    verdict = blame(make_solver(PYRAMID, now), now, (WASTE, 2))
    assert verdict == Blame(
        True,
        Advice((2, 3), "Keeps the ace for another queen."),
        "The queen now lies under every ace.",
    )


@pytest.mark.parametrize(
    ("stock", "is_slip", "why"),
    [("2C 3C", False, ""), ("2C", True, "After this, the stock runs out too soon.")],
)
def test_running_out_of_passes_is_luck_only_while_cards_are_unseen(stock, is_slip, why):
    rules, now = read_rules("pyramid", "passes-1"), position({0: "8C"}, stock=stock, waste="5D")
    verdict = blame(make_solver(rules, now), now, DRAW)
    assert (verdict.is_slip, verdict.why, set(verdict.better.move)) == (is_slip, why, {0, WASTE})


def test_only_the_losing_move_can_be_blamed():
    now = position({0: "5C"}, stock="KD", waste="4H")
    solver = make_solver(TRIPEAKS, now)
    with pytest.raises(ValueError, match="did not lose"):
        blame(solver, now, (0,))
    with pytest.raises(ValueError, match="not a move"):
        blame(solver, now, (1,))
