"""The one target on the table, and the clock."""

from itertools import count

import pytest

from game.rules import DRAW
from game.session.background import BackgroundWork
from game.session.stopwatch import Stopwatch
from game.text import counters
from tests.support.sessions import command, deal, play, reload, run_background, view, visit, win


def target(session):
    shown = view(session)
    return None if shown["target-counter"]["hidden"] is not None else shown["target"]["text"]


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("game=tripeaks&deal=4", "6 cards to spare"),
        ("game=tripeaks&deal=617", "2 cards to spare"),
        ("game=pyramid&deal=617", "61 moves"),
        ("game=tripeaks&deal=4&rules=streaks", "20,500 points"),
    ],
)
def test_the_target_shows_only_once_it_is_settled(query, text):
    session, seen = visit(query), []
    work = BackgroundWork(session)
    while not work.is_done:
        seen.append(target(session))
        work.run_slice()
    assert (seen[0], {*seen, target(session)}) == (None, {None, text})


def test_spare_cards_are_missed_when_the_stock_has_fewer():
    session = deal("tripeaks", 4)
    run_background(session)
    for left in range(22, 3, -1):
        play(session, [DRAW])
        assert (view(session)["target-counter"]["data-missed"] is not None) == (left < 6)


def test_a_win_is_told_by_the_cards_left_in_its_stock():
    session = deal("tripeaks", 4)
    win(session)
    game = session.game
    assert game.measure.result(game.figure).startswith(f"{len(game.history.position.stock)} card")


def test_the_clock_runs_from_the_first_move_while_in_view_and_survives_a_reload():
    session = deal("tripeaks", 4)
    watch = Stopwatch(session, now=count(0, 40).__next__)
    watch.update(is_in_view=True)
    command(session, "draw")
    for is_in_view in (True, True, False, False, True, False):
        watch.update(is_in_view=is_in_view)
    assert view(reload(session))["clock"]["text"] == "2:00"


def test_a_tap_on_the_target_explains_it_and_is_no_help():
    session = visit("game=tripeaks&deal=617")
    assert "left in the stock" in command(session, "explain-target").message.shown
    assert not session.game.helped
    session = visit("game=pyramid&deal=617&beat=70")
    assert command(session, "explain-target").message.shown == counters.TO_BEAT_MEANS()


def test_a_win_names_no_target_that_par_may_yet_move():
    def third_stone():
        return view(session)["win-stones"]["children"][-1][1]["children"][0][1]["text"]

    session = visit("game=pyramid&daily=2027-01-02")
    win(session)
    assert third_stone() == "Checking the target…"
    run_background(session)
    assert third_stone() == "In 68 moves or fewer"
