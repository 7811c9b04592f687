import re

import pytest
from hypothesis import given, settings

from game.rules.position import DRAW
from game.view.effects import motion_of
from tests.support.helpers import deal_numbers, each_game, random_game, random_line, solution
from tests.support.sessions import (
    command,
    deal,
    play,
    said,
    switch,
    tap,
    view,
    visit,
    winnable_deal,
)
from tools.harness.searches import best_solution


@each_game
@settings(max_examples=15)
@given(number=deal_numbers)
def test_one_undo_takes_back_one_action_with_its_counters(game, number):
    session, views = deal(game, number), []
    for _, move in random_line(game, number, 25):
        views.append(view(session))
        play(session, [move])
    for before in reversed(views):
        command(session, "undo")
        changed = {name for name, now in view(session).items() if now != before[name]}
        assert changed == {"redo"}  # only what can go forward again


def test_drawing_from_nothing_is_no_move():
    session = deal("tripeaks")
    play(session, [DRAW] * 30)
    assert session.game.history.cursor == 23


def test_selections_are_no_moves_and_escape_or_any_move_clears_them():
    session = deal("pyramid")
    for name in ("cancel", "draw", "undo"):
        session.table.tap(27)
        assert session.table.selected == 27
        command(session, name)
        assert session.table.selected is None
    assert session.game.history.cursor == 0


@each_game
def test_redo_walks_the_old_line_after_a_restart_until_a_different_move(game):
    session = winnable_deal(game)
    line = solution(game, session.game.deal.number)[:8]
    play(session, line)
    reached = session.game.history.position
    command(session, "restart")
    assert view(session)["moves"]["text"] == "0"
    command(session, *["redo"] * 8)
    assert session.game.history.position == reached

    command(session, "restart")
    play(session, [DRAW] * 8)
    command(session, "redo")
    assert said(session) == "Nothing to redo."


def test_restarting_promises_redo_only_if_there_is_something_to_redo():
    session = deal("tripeaks")
    assert command(session, "restart").message.spoken == "Deal restarted."
    assert command(session, "draw", "restart").message.spoken.endswith("Redo replays your moves.")


def test_a_move_is_narrated_for_screen_readers_alone_and_once():
    session = deal("tripeaks")
    assert command(session, "draw").message == ("", "Drew ace of clubs. 22 in the stock.")
    assert command(session, "cancel").message is None


@pytest.mark.parametrize(
    ("sums", "selected", "paired"),
    [("on", "3 needs a 10.", ""), ("off", "3 + ? = 13", "3 + 10 = 13")],
)
def test_with_sums_off_the_partner_is_not_named(sums, selected, paired):
    session = visit(f"game=pyramid&deal=1&sums={sums}")
    assert [tap(session, slot).message.shown for slot in (23, 26)] == [selected, paired]


def test_the_tip_stays_until_the_first_move_in_that_game():
    session = visit()
    assert said(session).startswith("Clear the peaks: tap a card")
    command(session, "draw", "new-game")
    assert said(session) == ""
    switch(session, "pyramid")
    assert said(session).startswith("Clear the pyramid: tap two")


@pytest.mark.parametrize("rules", ["classic", "strict"])
def test_with_sums_off_a_half_covered_card_says_the_same_whether_or_not_it_makes_13(rules):
    answers = {True: set(), False: set()}
    for number in (1, 13):
        session = visit(f"game=pyramid&deal={number}&rules={rules}&sums=off")
        layout = session.game.rules.layout
        for now, move in random_game(session.game.rules, number, 40):
            for child in layout.exposed(now.tableau):
                for parent in layout.covered_only_by(now.tableau, child):
                    pairs = sum(card.rank for card in now.cards_at((child, parent))) == 13
                    for change in (session.table.tap(parent), session.table.drop(parent, child)):
                        answers[pairs].add(re.sub(r"\w+ of \w+", "X", change.message.shown))
            play(session, [move])
    assert answers[True] == answers[False] == {"X is covered by X."}


@pytest.mark.parametrize(("game", "rules"), [("pyramid", "points"), ("tripeaks", "streaks")])
def test_the_points_of_a_move_are_spoken_as_they_are_written(game, rules):
    session = deal(game, 1, rules=rules)
    *line, last = best_solution(session.game.solver)
    for move in line:
        change = tap(session, *move)
        moments = motion_of(change, session.table)["moments"]
        written = [text.removeprefix("+") for kind, _, text in moments if kind == "points"]
        assert re.findall(r"([\d,]+) points", change.message.spoken) == written
        assert bool(written) == (move != DRAW)
    spoken = tap(session, *last).message.spoken
    assert spoken.endswith(f"Score {session.game.history.score:,}.")
