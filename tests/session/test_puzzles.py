"""Puzzles and half-played games on the table: links, progress, saves and backups."""

from datetime import date
from urllib.parse import quote

import pytest

from game.deals.puzzles import book_puzzle, daily_puzzle
from game.rules.position import DRAW
from game.share import texts
from tests.support.dialogs import Opened
from tests.support.helpers import each_game
from tests.support.records import make_backup, restore
from tests.support.sessions import (
    NOW,
    command,
    deal,
    play,
    reload,
    said,
    switch,
    totals,
    view,
    visit,
    win,
)

POSITION = "7H 6C KD 8S 9S" + " --" * 23 + " Waste: TC Stock: QD JS 5H"


def puzzle(game, number, storage=None):
    return visit(f"game={game}&puzzle={number}", storage)


def stones(session):
    return session.puzzles.of(session.game).stones


def tiles_of(opened, chapter):
    _, (_, group) = opened.children("puzzles-path")[chapter]["children"]
    return [attributes for _, attributes in group["children"]]


def first_with_goal(game, is_wanted):
    return next(number for number in range(1, 301) if is_wanted(book_puzzle(game, number)[1].goal))


@each_game
@pytest.mark.parametrize(
    "is_wanted",
    [lambda goal: goal.name == "clear", lambda goal: goal.rank, lambda goal: goal.name == "score"],
    ids=["clear", "rank", "score"],
)
def test_a_puzzle_is_won_at_its_target_and_counts_in_no_statistics(game, is_wanted):
    session = puzzle(game, first_with_goal(game, is_wanted))
    win(session)
    later = reload(session)
    assert (view(later)["page"]["data-state"], stones(later)) == ("won", (True, True, True))
    assert command(later, "draw").transition is None
    assert later.results.by_id == {}


@pytest.mark.parametrize(
    ("commands", "earned"),
    [
        (["hint"], (True, False, True)),
        (["watch", "cancel"], (True, False, True)),
        (["move", "undo"], (True, True, False)),
        (["move", "restart", "hint"], (True, False, False)),
    ],
)
def test_help_and_a_second_try_each_cost_a_stone_even_after_leaving(commands, earned):
    session = puzzle("tripeaks", 5)
    line = session.game.solver.solution(session.game.start)
    for name in commands:
        play(session, line[:1]) if name == "move" else command(session, name)
    command(session, "new-game")
    again = puzzle("tripeaks", 5, session.storage)
    play(again, line)
    assert stones(again) == earned


def test_the_first_solution_settles_the_stones():
    session = puzzle("pyramid", 2)
    win(session)
    command(session, "restart", "hint")
    assert stones(session) == (True, True, True)


@each_game
def test_a_puzzle_displaces_no_game_and_ends_no_streak(game):
    playing = deal(game, 4)
    play(playing, [DRAW] * 2)
    session = puzzle(game, 1, playing.storage)
    win(session)
    command(session, "new-game")
    assert (session.game.deal.puzzle, session.query) == (2, f"?game={game}&puzzle=2")
    assert visit("", session.storage).game.id == playing.game.id
    switch(session, game)
    assert (session.game.history.cursor, session.query) == (2, f"?game={game}")
    assert (totals(session).played, totals(session).outcomes) == (1, [])


def test_the_book_opens_at_the_next_unsolved_puzzle_and_shows_the_stones():
    session = puzzle("pyramid", 1)
    win(session)
    command(session, "new-game", "hint")
    win(session)
    opened = Opened(session, "puzzles")
    assert opened.text("puzzles-solved") == "2 of 300 solved · 5 stones"
    assert [tile["aria-label"] for tile in tiles_of(opened, 0)[1:3]] == [
        "Puzzle 2, solved, 2 stones",
        "Puzzle 3",
    ]
    opened.press("chapter", 11)
    assert tiles_of(opened, 11)[-1]["data-value"] == "300"
    opened.press("play", opened["puzzles-next"]["data-value"])
    assert session.game.deal == book_puzzle("pyramid", 3)[1]
    opened.choose("game", "tripeaks")
    assert opened.text("puzzles-next") == "Play puzzle 1"


def test_the_daily_puzzle_chooses_its_game_and_is_marked_in_the_calendar():
    rules, dealt = daily_puzzle(NOW.date())
    session = visit("puzzle=today")
    assert (session.game.rules, session.game.deal) == (rules, dealt)
    assert session.query == f"?game={rules.name}&puzzle=2026-12-25"
    win(session)
    days = Opened(session, "today").children("today-calendar")
    assert [day["data-value"] for day in days if day["data-done"]] == ["2026-12-25"]


def test_progress_is_backed_up_and_outlasts_cleared_statistics():
    here, there = puzzle("tripeaks", 1), puzzle("tripeaks", 1)
    command(here, "hint")
    win(here)
    win(there)
    win(visit("puzzle=2026-12-21", there.storage))
    assert "Restored 2 puzzles." in restore(here.store, make_backup(there.store).encode())
    here.results.clear()
    assert here.puzzles.book("tripeaks") == {1: 3}
    assert here.puzzles.of_day(date(2026, 12, 21)).solved


def test_a_position_is_played_saved_shared_and_counted_nowhere():
    session = visit(f"game=tripeaks&cards={quote(POSITION)}")
    assert (session.game.deal.text, session.link.problems) == (POSITION, [])
    while not session.game.is_won:
        command(session, "hint")
        play(session, [session.table.hint])
    elsewhere = visit()
    restore(elsewhere.store, make_backup(session.store).encode())
    assert visit("", elsewhere.storage).game.history.positions == session.game.history.positions
    assert (totals(session).played, view(session)["win-stones"]["children"]) == (0, [])
    link = texts.deal_text(session.game.rules, session.game.deal, "site").removeprefix("site")
    assert visit(link).game.start == session.game.start


def test_an_impossible_position_is_reported_and_a_game_is_dealt():
    session = visit("game=tripeaks&cards=" + quote(POSITION.replace("7H", "--")))
    assert said(session).startswith("The link's cards could not be used")
    assert session.game.start.cards_left == 28


def test_starting_over_in_a_second_place_is_no_first_try():
    one = puzzle("tripeaks", 5)
    other, line = reload(one), one.game.solver.solution(one.game.start)
    play(one, line[:2])
    play(other, line)
    assert stones(other) == (True, True, False)


def test_a_score_puzzle_is_greeted_with_the_peaks_that_it_has_left():
    earlier = visit()
    command(earlier, "draw")  # or the first tip would show
    session = visit("game=tripeaks&puzzle=19", earlier.storage)
    peaks = len(session.game.start.cards_at(range(3)))
    assert (session.game.deal.goal.name, peaks < 3) == ("score", True)
    assert "5,000" in said(session) and "adds 500" not in said(session)
