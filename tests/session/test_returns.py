"""Chapters, and missed puzzles that come back in disguise."""

from datetime import timedelta

import pytest

from game.deals.chapters import CHAPTERS
from game.deals.puzzles import BOOK_SIZE, book_puzzle, returning_puzzle
from game.records.help import ranks_of
from game.records.puzzles import Progress, parse_progress
from game.rules import DRAW
from game.session import rewards
from game.text.chapters import NAMES
from tests.support.dialogs import Opened
from tests.support.helpers import each_game
from tests.support.puzzles import prospect
from tests.support.records import make_backup, restore
from tests.support.sessions import NOW, command, play, reload, said, visit, win


def days_later(session, days):
    return visit("", session.storage, now=NOW + timedelta(days))


def solved_with_help(game):
    session = visit(f"game={game}&puzzle=8")
    command(session, "hint")
    win(session)
    return session


def take_offer(session, game):
    opened = Opened(session, "puzzles")
    opened.choose("game", game)
    assert opened["puzzles-return"]["hidden"] is None
    opened.press("return", opened["puzzles-return"]["data-value"])
    return session


@each_game
def test_the_chapters_are_named_and_hold_each_puzzle_once(game):
    assert [number for each in CHAPTERS for number in each] == list(range(1, BOOK_SIZE + 1))
    assert len({name() for name in NAMES[game]}) == len(CHAPTERS)


def test_the_last_solution_of_a_chapter_finishes_it():
    session, told = visit("game=tripeaks&puzzle=1"), []
    for _ in CHAPTERS[0]:
        win(session)
        told.append(rewards.news(session))
        command(session, "next-puzzle")
    assert told[4][0].startswith("The idea: draw, although")
    assert told[8][1:] == ["Trailhead: 9 of 10 solved."]
    assert told[9][1:] == ["Chapter finished: Trailhead!"]


@each_game
def test_every_disguised_puzzle_looks_new_and_keeps_its_target(game):
    for number in range(1, BOOK_SIZE + 1):
        original = book_puzzle(game, number)[1]
        rules, deal = returning_puzzle(game, number, lap=number % 25)
        assert ranks_of(deal.cards) != ranks_of(original.cards)
        assert prospect(rules, deal).best == deal.goal.target == original.goal.target


@each_game
def test_a_clean_return_earns_the_missing_stone_across_a_reload(game):
    first = solved_with_help(game)
    assert days_later(first, 2).puzzles.due(game) == {}
    session = take_offer(days_later(first, 3), game)
    assert (session.game.start != first.game.start, session.cairn.total) == (True, 2)
    first_move, *rest = session.game.solver.solution(session.game.start)
    play(session, [first_move])
    again = reload(session)
    assert (again.game.id, again.game.history.cursor) == (session.game.id, 1)
    play(again, rest)
    assert (again.cairn.total, days_later(again, 30).puzzles.due(game)) == (3, {})


@pytest.mark.parametrize("commands", [["hint"], ["draw", "undo"]])
def test_a_return_that_is_missed_lowers_nothing_and_comes_back_in_another_disguise(commands):
    session = take_offer(days_later(solved_with_help("pyramid"), 3), "pyramid")
    command(session, *commands)
    win(session)
    assert session.puzzles.of(session.game).stones == (True, False, True)
    assert days_later(session, 5).puzzles.due("pyramid") == {}
    later = take_offer(days_later(session, 6), "pyramid")
    assert later.game.start != session.game.start
    win(later)
    assert later.cairn.total == 3


def test_a_puzzle_that_was_left_comes_back_and_one_only_looked_at_does_not():
    session = visit("game=tripeaks&puzzle=8")
    play(session, [DRAW])
    command(session, "next-puzzle", "next-puzzle")
    assert days_later(session, 3).puzzles.due("tripeaks") == {8: 0}


def test_records_with_no_date_are_due_now_and_one_return_leads_to_the_next():
    session = visit()
    for number in (4, 9):
        session.store.write(f"puzzle:tripeaks-{number}", {"solved": True, "retried": True})
    win(take_offer(session, "tripeaks"))
    command(session, "next-puzzle")
    assert session.game.deal == returning_puzzle("tripeaks", 9, 0)[1]


def test_a_link_opens_the_original_while_its_return_is_on_the_table():
    session = take_offer(days_later(solved_with_help("tripeaks"), 3), "tripeaks")
    assert visit(session.query, session.storage).game.deal == book_puzzle("tripeaks", 8)[1]


def test_a_restore_brings_the_later_day_and_lap():
    here = solved_with_help("pyramid")
    there = take_offer(days_later(solved_with_help("pyramid"), 3), "pyramid")
    command(there, "hint")
    restore(here.store, make_backup(there.store).encode())
    assert here.puzzles.of(here.game) == Progress(True, True, False, "2026-12-28", 1)


@pytest.mark.parametrize("record", [{"day": "soon"}, {"day": 3}, {"lap": -1}, {"lap": "1"}])
def test_a_damaged_day_or_lap_is_refused(record):
    with pytest.raises(ValueError):
        parse_progress(record)


def test_a_lesson_that_names_ranks_is_not_told_of_other_ranks():
    session = visit()
    session.store.write("puzzle:tripeaks-6", {"retried": True})
    assert "sixes" not in said(take_offer(session, "tripeaks"))


@each_game
def test_the_ascent_tile_starts_one_of_the_chosen_game(game):
    session = visit()
    opened = Opened(session, "puzzles")
    opened.choose("game", game)
    opened.press("ascent", "")
    assert session.query == f"?game={game}&puzzle=ascent"
