"""Wins as earlier releases shared them, which are still in people's chats. Never edit them."""

import json

import pytest

from game.deals.reader import read_text
from game.rules.tripeaks import TRIPEAKS
from tests.support.helpers import DATA
from tests.support.sessions import NOW, visit

LINES = (DATA / "released-shares.jsonl").read_text(encoding="utf-8").splitlines()
SHARES = [json.loads(line) for line in LINES]


@pytest.mark.parametrize("line_end", ["\n", " "], ids=["as sent", "on one line"])
@pytest.mark.parametrize("share", SHARES, ids=lambda share: f"{share['language']}{share['link']}")
def test_an_old_share_gives_the_game_that_was_won(share, line_end):
    won = visit(share["link"]).game
    reading = read_text(share["text"].replace("\n", line_end), TRIPEAKS, NOW.date())
    assert (reading.rules, reading.start) == (won.rules, won.start)
