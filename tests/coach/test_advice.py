import pytest

from game.coach.advice import blame, hint
from game.coach.base import Advice, Blame, Reason
from game.coach.tripeaks_advice import advise
from game.deals.deal import Origin, numbered_deal
from game.deals.dealer import next_deal
from game.play.analysis import Analysis
from game.play.game import Game
from game.rules.games import GAMES, read_rules, variants
from game.rules.position import DRAW, NEXT, WASTE
from game.solve.games import make_solver
from tests.support.helpers import position
from tools.harness.searches import best_solution

TRIPEAKS, PYRAMID = GAMES.values()
HIDDEN = "The solver looked: hidden cards decide it."


@pytest.mark.parametrize("rules", variants("tripeaks") + variants("pyramid"), ids=repr)
def test_hints_alone_win(rules):
    now = rules.start(next_deal(rules, Origin.WINNABLE, 5).cards)
    solver = make_solver(rules, now)
    for _ in range(300):
        if advice := hint(solver, now):
            now = rules.play(now, advice.move)
    assert now.cards_left == 0


def test_a_lost_game_has_advice_but_no_hint():
    now = position({0: "5C", 1: "KC"}, waste="4H")
    assert hint(make_solver(TRIPEAKS, now), now) is None
    assert advise(TRIPEAKS, now) == Advice((0,), "Clears a peak.")


def blamed(rules, now, worse, knows_stock=False):
    solver = make_solver(rules, now)
    return blame(solver, now, worse, [best_solution(solver)], knows_stock)


def test_two_cards_that_look_the_same_are_a_matter_of_luck():
    # One 10 hides the jack and the other a 2. Only the jack carries the run on.
    for slots, saving, losing in [({0: "JC", 2: "2C"}, 3, 8), ({0: "2C", 2: "JC"}, 8, 3)]:
        now = position({3: "TD", 8: "TS", **slots}, stock="3D", waste="9H")
        is_slip, better, _ = blamed(TRIPEAKS, now, (losing,))
        assert (is_slip, better) == (False, Advice((saving,), "Hidden cards make it a run of 3."))
        advice = hint(make_solver(TRIPEAKS, now), now)
        assert advice.move == (saving,)
        assert (advice.reason == HIDDEN) == (advise(TRIPEAKS, now).move != (saving,))


def test_passing_over_a_run_in_plain_sight_is_a_slip():
    now = position({0: "5C", 1: "6C", 2: "7C"}, stock="QD", waste="4H")
    assert blamed(TRIPEAKS, now, DRAW) == Blame(True, Advice((0,), "This run can clear the table."))


def test_a_pair_that_starves_another_card_is_a_slip():
    now = position({0: "QC", 1: "2C", 3: "AC", 2: "QD"}, stock="JC", waste="AD")
    assert blamed(PYRAMID, now, (WASTE, 2)) == Blame(
        True,
        Advice((2, 3), "Keeps the other ace for another queen.", (WASTE, 0)),
        Reason("Now no ace can pair with the marked queen.", (0, 3)),
    )


@pytest.mark.parametrize("knows_stock", [False, True])
def test_running_out_of_passes_is_luck_only_while_cards_are_unseen(knows_stock):
    # The 5 must go to the 8 that covers the 9, since the 4 comes before the other 5.
    rules = read_rules("pyramid", "passes-1,strict")
    now = position({0: "KC", 1: "9C", 3: "8C", 2: "8D"}, stock="4C 2C 5H", waste="5D")
    verdict = blamed(rules, now, (WASTE, 2), knows_stock)
    assert (verdict.is_slip, set(verdict.better.move)) == (knows_stock, {3, WASTE})


def test_drawing_past_a_pair_is_a_slip_even_with_cards_unseen():
    now = position({0: "KC", 1: "8C"}, stock="2C 3C", waste="5D")
    is_slip, better, _ = blamed(read_rules("pyramid", "passes-1"), now, DRAW)
    assert (is_slip, better.reason) == (True, "Uses the 5 before it is buried.")


@pytest.mark.parametrize(
    ("number", "step", "losing", "better"),
    [(4, 33, (NEXT, WASTE), (NEXT, 17)), (17, 8, (WASTE, 25), DRAW), (32, 8, (NEXT, WASTE), DRAW)],
)
def test_the_review_of_a_losing_pair_names_no_king(number, step, losing, better):
    game = Game("", read_rules("pyramid", "strict,two-piles"), numbered_deal(number))
    line = game.solver.solution(game.start)
    for move in [*line[:step], losing]:
        game.history.play(move)
    assert [card.rank for card in game.history.positions[step].cards_at(line[step])] == [13]
    assert Analysis(game, step).marks[step].better == better
