"""What Solve takes from text, beside the cards."""

from datetime import date

import pytest

from game.assist.orders import STOCK
from game.assist.pasted import read_pasted
from game.deals.numbers import numbered_deck
from game.rules import GAMES, deck_text

DECK = numbered_deck(3)
TABLE, WASTE, LAST_FIRST = deck_text(DECK[:28]), DECK[28].code, deck_text(DECK[29:][::-1])
LINK = "https://example.org/?game=tripeaks&deal=3"


def read(text):
    return read_pasted(text, GAMES["tripeaks"], date(2027, 1, 1))


@pytest.mark.parametrize(
    "text",
    [
        f"{TABLE} Waste: {WASTE} Stock: {LAST_FIRST}",
        f"{TABLE} Discard: {WASTE} Stock: {LAST_FIRST}",
        f"I wasted an hour on this\n{TABLE} {LAST_FIRST} {WASTE}",
    ],
    ids=["waste", "discard", "title"],
)
def test_only_a_label_keeps_the_waste_card_in_place_when_the_stock_is_turned(text):
    pasted = read(text)
    assert pasted.turn(pasted.draft, STOCK).deal.cards == DECK


@pytest.mark.parametrize(
    ("text", "beat"),
    [
        (f"Try this ({LINK}&beat=44)!", 44),
        (f"{LINK}&amp;beat=44", 44),
        (f"{LINK}&be\nat=44", 44),
        (f"{LINK}\n\nor {LINK}&beat=44", 44),
        (f"{LINK}&beat=many", None),
        (f"{LINK} https://example.com/?beat=44", None),
    ],
)
def test_a_result_to_beat_comes_from_the_deals_own_link(text, beat):
    assert read(text).draft.beat == beat
