"""The format that house rules brought. Never edit its samples."""

import json

import pytest

from game.deals.deal import Origin
from game.records.store import Store
from game.rules.games import read_rules
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import (
    DATA,
)
from tests.support.records import restore
from tests.support.sessions import (
    totals,
    visit,
)
from tools.harness.memory_storage import MemoryStorage

SAMPLES = DATA / "version-2"
STORAGE = json.loads((SAMPLES / "storage.json").read_text())
BACKUP = (SAMPLES / "backup.json").read_text()
THREE_PASSES = read_rules("pyramid", "passes-3,strict,two-piles")


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_2_opens_whole(source):
    storage = MemoryStorage(STORAGE if source == "storage" else {})
    if source == "backup":
        restore(Store(storage), BACKUP.encode())
    session = visit("", storage)
    game, settings = session.game, session.settings
    assert (game.rules, game.history.cursor, len(game.history.moves)) == (THREE_PASSES, 35, 36)
    assert (game.par, len(game.best_line)) == (43, 43)
    assert (settings.rules("pyramid"), settings.level(TRIPEAKS)) == (THREE_PASSES, Origin.HARD)
    assert [settings[name] for name in ("lang", "large-print", "sums")] == ["ja", "on", "off"]
    assert totals(session, read_rules("tripeaks", "open,streaks")).best_score == 14300
    (daily,) = (result for result in session.results.by_id.values() if result.day)
    assert (daily.moves, daily.unaided, daily.run) == (39, 48, 9)
    assert not session.store.problems


def test_its_moves_made_while_loading_are_kept():
    session = visit("deal=11&game=tripeaks", MemoryStorage(STORAGE))
    assert session.game.history.texts == ["draw"]
