"""The format that house rules brought. Never edit its samples."""

import json

import pytest

from game.deals.deal import Origin
from game.records.backup import make_backup, restore
from game.records.store import Store
from game.rules.deck import CARDS
from game.rules.games import read_rules
from game.rules.position import DRAW
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import (
    DATA,
)
from tests.support.memory_storage import MemoryStorage
from tests.support.sessions import (
    command,
    deal,
    play,
    run_background,
    totals,
    visit,
    win,
    winnable_deal,
)

SAMPLES = DATA / "version-2"
STORAGE = json.loads((SAMPLES / "storage.json").read_text())
BACKUP = (SAMPLES / "backup.json").read_text()
THREE_PASSES = read_rules("pyramid", "passes-3,strict,two-piles")


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_2_opens_whole(source):
    storage = MemoryStorage(STORAGE if source == "storage" else {})
    if source == "backup":
        restore(Store(storage), BACKUP.encode())
        assert make_backup(Store(storage)) == BACKUP
    session = visit("", storage)
    game, settings = session.game, session.settings
    assert (game.rules, game.history.cursor, len(game.history.moves)) == (THREE_PASSES, 35, 36)
    assert (game.par, len(game.best_line)) == (43, 43)
    assert (settings.rules("pyramid"), settings.level(TRIPEAKS)) == (THREE_PASSES, Origin.HARD)
    assert [settings[name] for name in ("lang", "large-print", "sums")] == ["ja", "on", "off"]
    assert totals(session, read_rules("tripeaks", "open,streaks")).best_score == 14300
    (daily,) = session.results.dailies()
    assert (daily.moves, daily.helped, daily.unaided, daily.run) == (39, True, 48, 9)
    assert not session.store.troubles


def test_its_draft_and_its_moves_made_while_loading_are_kept():
    session = visit("deal=11&game=tripeaks", MemoryStorage(STORAGE))
    assert session.game.history.texts == ["draw"]
    assert (session.draft.rules, session.draft.cards[0]) == (THREE_PASSES, CARDS["7H"])


def records(session):
    return [json.loads(text) for text in session.storage.items.values()]


def test_classic_play_stays_open_to_a_tab_of_the_first_release():
    session = winnable_deal("tripeaks")
    session.settings.choose("rules-pyramid", "strict")
    win(session)
    command(session, "watch", "cancel", "restart")
    play(session, session.game.best_line)
    run_background(session)
    assert {(record["version"], record.get("rules")) for record in records(session)} == {(1, None)}
    result = session.store.read(f"result:{session.game.id}", dict)
    assert result["unaided"] > result["moves"]
    assert "helped" not in result  # which that tab would take to deny the win without help
    assert json.loads(make_backup(session.store))["version"] == 1


def test_house_rules_are_closed_to_it_since_it_would_take_them_for_classic():
    session = deal("tripeaks", rules="open")
    play(session, [DRAW])
    assert [record["version"] for record in records(session) if "game" in record] == [2, 2]
    assert json.loads(make_backup(session.store))["version"] == 2
