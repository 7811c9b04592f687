"""The format that help, challenges, ascents and piles brought. Never edit its samples."""

import json
from datetime import date

import pytest

from game.deals.deal import numbered_deal
from game.rules import Goal
from game.rules.pyramid import PYRAMID
from tests.support.dialogs import Opened
from tests.support.helpers import DATA
from tests.support.sessions import totals, visit
from tools.harness.memory_storage import MemoryStorage

SAMPLES = DATA / "version-4"


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_4_opens_whole(source):
    text = (SAMPLES / f"{source}.json").read_text()
    session = visit("", MemoryStorage(json.loads(text) if source == "storage" else {}))
    if source == "backup":
        Opened(session, "settings").read_file(text.encode())
    game = session.game
    assert (game.deal.number, game.history.texts, game.seconds) == (617, ["draw"], 65)
    assert totals(session).outcomes == [True]
    assert session.cairn.stones_on(date(2026, 12, 25)) == {"tripeaks": 3, "challenge": 3}
    assert (session.cairn.total, session.ascents.of("tripeaks").best) == (9, 1)
    assert Goal("score", 24000) in [each.deal.goal for each in session.saves.summaries().values()]
    assert session.puzzles.read("puzzle:pyramid-2").helped
    assert session.help.was_given(PYRAMID, numbered_deal(4).start(PYRAMID))
    assert [session.settings[name] for name in ("scene", "counters")] == ["forest", "clock"]
    assert not session.store.problems
