"""The format that positions and puzzles brought. Never edit its samples."""

import json
from datetime import date

import pytest

from game.records.store import Store
from game.rules.games import read_rules
from game.rules.goal import Goal
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import DATA
from tests.support.records import restore
from tests.support.sessions import command, switch, totals, visit
from tools.harness.memory_storage import MemoryStorage

SAMPLES = DATA / "version-3"
STORAGE = json.loads((SAMPLES / "storage.json").read_text())


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_3_opens_whole(source):
    storage = MemoryStorage(STORAGE if source == "storage" else {})
    if source == "backup":
        restore(Store(storage), (SAMPLES / "backup.json").read_bytes())
    session = visit("", storage)
    game = session.game
    assert (game.rules.text, game.start.cards_left, game.history.texts) == ("passes-2", 3, ["draw"])
    assert (len(session.saves.summaries()), len(session.results.by_id)) == (12, 7)
    assert session.saves.load("bebaa69845bb").beat == 50
    assert totals(session, TRIPEAKS).outcomes == [True, True, False, False]
    assert totals(session, read_rules("tripeaks", "open,streaks")).best_score == 14300
    assert totals(session, read_rules("pyramid", "points")).best_score == 1255

    puzzle = session.tables.game_on("puzzle")
    assert (puzzle.deal.puzzle, puzzle.deal.goal) == (7, Goal("score", 7700))
    assert (puzzle.history.cursor, session.puzzles.of(puzzle).retried) == (1, True)
    assert session.puzzles.book("pyramid") == {1: 2}
    assert session.puzzles.of_day(date(2026, 12, 21)).stones == (True, True, True)

    switch(session, "tripeaks")
    command(session, "way-back")
    assert (session.game.deal.number, session.game.history.cursor) == (4, 2)
    assert not session.store.problems


def test_its_draft_is_kept():
    assert visit("", MemoryStorage(STORAGE)).drafts.load("pyramid").start.cards_left == 3
