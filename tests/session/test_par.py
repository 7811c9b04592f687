import pytest

from game.play.game import PAR_SECONDS
from game.rules.position import DRAW
from tests.support.helpers import first_unwinnable
from tests.support.sessions import (
    command,
    deal,
    play,
    reload,
    run_background,
    totals,
    view,
    win,
    winnable_deal,
)


@pytest.fixture
def clock(monkeypatch):
    """Each reading is `tick` later, so that a budget is a number of steps."""

    class Clock:
        now, tick = 0.0, 0.0

        def __call__(self):
            self.now += self.tick
            return self.now

    monkeypatch.setattr("game.play.game.perf_counter", clock := Clock())
    return clock


def par(session):
    return view(session)["par"]["text"]


def test_par_is_a_bound_until_proven_and_then_reaches_the_result(clock):
    session = winnable_deal("pyramid")
    win(session)
    game = session.game
    bounds = {par(session) for _ in game.search_par() if game.best_line}
    run_background(session)
    shortest = len(game.solver.shortest_solution())
    assert {bound[0] for bound in bounds} == {"≤"}
    assert par(session) == par(reload(session)) == str(shortest)
    assert totals(reload(session)).over_par == game.history.cursor - shortest


def test_the_search_stops_at_its_budget_and_is_not_begun_again_after_a_reload(clock):
    session, clock.tick = deal("pyramid", 144), PAR_SECONDS / 50
    run_background(session)
    assert clock.now == pytest.approx(2 * PAR_SECONDS, rel=0.05)  # two readings a step
    assert (session.game.par, par(session)) == (None, f"≤{len(session.game.best_line)}")

    play(session, [DRAW])
    later, spent = reload(session), clock.now
    run_background(later)
    assert (later.game.best_line, par(later), clock.now) == (
        session.game.best_line,
        par(session),
        spent,
    )


def test_an_unproven_par_makes_no_win_perfect(clock):
    session, clock.tick = deal("pyramid", 144), PAR_SECONDS / 50
    run_background(session)
    play(session, session.game.best_line)
    assert (view(session)["win-title"]["text"], totals(session).over_par) == ("You won", None)


def test_a_par_that_watching_a_solution_proved_is_kept(clock):
    session = winnable_deal("tripeaks")
    command(session, "hint")
    win(session)
    command(session, "watch")
    run_background(session)
    later = reload(session)
    assert later.game.par == session.game.par > 0
    assert totals(later).over_par is not None


def test_a_lost_deal_has_no_par_and_that_is_remembered(clock):
    session = deal("tripeaks", first_unwinnable("tripeaks"))
    run_background(session)
    later = reload(session)
    assert (later.game.par, later.game.is_par_settled, par(later)) == (0, True, "–")
