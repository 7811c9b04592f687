from game.play.change import Task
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
    visit,
    win,
    winnable_deal,
)
from tools.harness.searches import shortest_solution


def test_par_reaches_the_save_and_the_result_once_it_is_proven():
    session = winnable_deal("pyramid")
    win(session)
    game = session.game
    assert view(session)["win-best"]["text"] == ""
    run_background(session)
    shortest = len(shortest_solution(game.solver))
    assert game.par == reload(session).game.par == shortest
    assert view(session)["win-best"]["text"] == f"Best possible: {shortest} moves"
    assert totals(reload(session)).over_par == game.history.cursor - shortest


def test_a_win_that_was_left_during_the_search_gets_its_par_on_a_later_visit():
    session = winnable_deal("tripeaks")
    Task(session.game.search_par()).run(0)
    win(session)
    command(session, "new-game")
    later = visit("", session.storage)
    assert totals(later).over_par is None
    run_background(later)
    assert totals(later).over_par >= 0


def test_a_search_that_is_too_big_makes_no_win_perfect_and_is_not_begun_again(monkeypatch):
    monkeypatch.setattr("game.play.game.PAGE_STATES", 10)
    session = deal("pyramid", 144)
    run_background(session)
    play(session, [DRAW])
    later = reload(session)
    assert (later.game.is_par_settled, later.game.best_line) == (True, session.game.best_line)
    command(later, "restart")
    play(later, later.game.best_line)
    assert (view(later)["win-title"]["text"], totals(later).over_par) == ("You won", None)


def test_a_par_that_watching_a_solution_proved_is_kept():
    session = winnable_deal("tripeaks")
    command(session, "hint")
    win(session)
    command(session, "watch")
    run_background(session)
    later = reload(session)
    assert later.game.par == session.game.par > 0
    assert totals(later).over_par is not None


def test_a_lost_deal_has_no_par_and_that_is_remembered():
    session = deal("tripeaks", first_unwinnable("tripeaks"))
    run_background(session)
    later = reload(session)
    assert (later.game.par, later.game.is_par_settled) == (0, True)
