"""The count of stones comes from the records, and nothing lowers it or counts a stone twice."""

import json
from datetime import date
from itertools import pairwise
from random import Random

import pytest

from game.records.trail import BACKS, REWARDS, SCENES, trail_at
from game.rules import GAMES, variants
from tests.support.dialogs import Opened
from tests.support.helpers import DATA
from tests.support.records import make_backup
from tests.support.sessions import command, deal, stones_in_results, visit, win
from tools.harness.memory_storage import MemoryStorage


def counted(storage):
    return visit("", MemoryStorage(storage.items)).cairn.total


def test_winning_the_same_cards_again_adds_only_what_was_missing():
    first = deal("tripeaks", 4)
    win(first)
    assert first.cairn.total == 2
    again = deal("tripeaks", 4, first.storage, rules="open")
    for _ in again.game.search_par():
        pass
    for move in again.game.best_line:
        again.act(again.table.play(move))
    assert (stones_in_results(again), again.cairn.total, counted(first.storage)) == (3, 3, 3)


def test_a_daily_and_a_puzzle_mark_their_day():
    session = visit("daily=today")
    win(session)
    win(visit("puzzle=today", session.storage))
    assert visit("", session.storage).cairn.stones_on(session.today) == {
        "tripeaks": stones_in_results(session),
        "puzzle": 3,
    }
    assert not session.cairn.counts(date(2026, 12, 24))


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.parametrize("source", ["storage", "backup"])
def test_the_stones_of_every_release_are_on_the_cairn(version, source):
    text = (DATA / f"version-{version}" / f"{source}.json").read_text()
    session = visit("", MemoryStorage(json.loads(text) if source == "storage" else {}))
    if source == "backup":
        Opened(session, "settings").read_file(text.encode())
    of_games = sum(stones_in_results(session, rules) for game in GAMES for rules in variants(game))
    of_puzzles = sum(sum(session.puzzles.read(key).stones) for key in session.store.keys("puzzle:"))
    assert session.cairn.total == of_games + of_puzzles > 0


def test_a_win_of_an_older_release_is_not_counted_again():
    session = deal("tripeaks", 4)
    win(session)
    for key, text in session.storage.items.items():
        if ":result:" in key:
            session.storage.items[key] = json.dumps(json.loads(text) | {"pile": None, "version": 3})
    command(session, "new-game", "draw")
    win(deal("tripeaks", 4, session.storage))
    assert counted(session.storage) == 2


@pytest.mark.parametrize("seed", range(4))
def test_no_play_or_restore_lowers_the_count(seed):
    rng, devices = Random(seed), [MemoryStorage(), MemoryStorage()]
    for _ in range(12):
        here, there = rng.sample(devices, 2)
        before = counted(here)
        session = visit(rng.choice(["deal=4", "deal=617", "daily=today", "puzzle=3"]), here)
        command(session, *rng.choices(["draw", "hint", "undo"], k=2))
        win(session)
        if rng.random() < 0.5:
            Opened(session, "settings").read_file(make_backup(visit("", there).store).encode())
            assert session.cairn.total >= counted(there)
        assert before <= session.cairn.total == counted(here) <= 12


@pytest.mark.parametrize("a_day", [8, 12])
def test_designs_open_on_day_one_then_within_three_days_and_then_every_week_or_two(a_day):
    finished = [trail_at(day * a_day).finished for day in range(200)]
    days = [finished.index(count) for count in range(1, len(REWARDS) + 1)]
    assert (days[0], days[1] <= 3, days[-1] >= 88) == (1, True, True)
    assert all(7 <= later - day <= 14 for day, later in pairwise(days[1:]))
    assert len(set(REWARDS)) == len(SCENES) + len(BACKS) - 4
