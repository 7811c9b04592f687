"""Half-played games as text."""

from datetime import date

import pytest

from game.deals.deal import Deal
from game.deals.inputs import DealError
from game.deals.numbers import numbered_deck
from game.deals.reader import read_text
from game.rules.notation import parse_position, position_text
from game.rules.pyramid import PYRAMID
from game.rules.tripeaks import TRIPEAKS
from game.share.texts import deal_text
from tests.support.helpers import cards, each_variant, random_game, read_deal

TABLE = "7H 2C KD -- -- 9S 4D 5C QH" + " --" * 19
TEXT = f"{TABLE} Waste: 8C Stock: 3D JS"
POSITION = parse_position(TRIPEAKS, TEXT)
DECK = numbered_deck(617)


def read(text, rules=TRIPEAKS):
    return read_text(text, rules, date(2026, 12, 25))


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        f"{TABLE} stock: 3D JS waste: 8C",
        f"Stuck at move 40\nWaste: 8C\nStock (2): 3D, JS\n{TABLE}",
        TEXT.replace(" ", ""),
        TEXT.replace("--", "\N{EM DASH}"),
        TEXT.replace("7H", "seven of hearts").replace("JS", "J♠"),
    ],
)
def test_forms(text):
    reading = read(text)
    assert (reading.deal, reading.note) == (Deal(POSITION), "")


@each_variant
def test_whatever_is_shared_of_a_position_is_read_back(rules):
    *_, (position, _) = random_game(rules, 5, 20)
    deal = Deal(position._replace(resets=0, run=0, score=0))
    assert read_deal(deal.text, rules) == deal
    for site in (None, "https://example.org/"):
        reading = read(f"Look:\n{deal_text(rules, deal, site)}\nAny idea?")
        assert (reading.rules, reading.deal) == (rules, deal)


@pytest.mark.parametrize("rules", [TRIPEAKS, PYRAMID], ids=repr)
def test_a_game_not_yet_started_is_a_whole_deal(rules):
    assert read(position_text(rules.start(DECK)), rules).deal == Deal(DECK)


def test_a_full_table_with_cards_left_out_gets_a_note():
    reading = read(position_text(PYRAMID.start(DECK[:-1])), PYRAMID)
    assert reading.deal == Deal(PYRAMID.start(DECK[:-1]))
    assert "51 of the 52" in reading.note


def test_unknown_cards_get_stand_ins_that_are_not_listed():
    reading = read(TEXT.replace("2C", "??").replace("3D", "?"))
    assert reading.deal is None
    assert reading.unknown == {reading.start.tableau[1], reading.start.stock[0]}
    assert reading.unknown.isdisjoint(cards("7H KD 9S 4D 5C QH 8C JS"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace("2C", "--"), "Row 1, card 2 cannot be gone: 9 of spades still lies on it"),
        ("-- " * 28 + "Waste: 8C", "Every card is gone"),
        (f"{TABLE} Stock: 3D", "TriPeaks needs a card on the waste"),
        (f"{TEXT} 7C 7D 7S 7H", "7 of hearts appears twice"),
        (TEXT.replace("-- ", "", 1), "28 places, and this gives 27"),
        (f"{TABLE} 8C 3D JS", "28 places, and this gives 31"),
        (TEXT.replace("9S", "??"), "Card 6 is face up"),
        (TEXT.replace("8C", "??"), "Card 29 is face up"),
        (f"Waste: 8C\nStock: {TABLE}", "rows hold 1, 28 cards"),
        (f"Cairn Solitaire, TriPeaks\nDeal 5\nNow: {TEXT} and more", '"and" is not a card'),
        (f"{TABLE}\nStock: 3D JS 3H\n8C 9C", "rows hold 28, 3, 2 cards"),
        (f"{TEXT} --", '"--" is not a card'),
        (f"{TEXT} * *", '"*" is not a card'),
        (f"{TEXT} ...", '"..." is not a card'),
        (f"Stapel: 3D\n{TABLE} Waste: 8C", '"Stapel" is not a card'),
        (f"{TABLE} Waste: 8C Stock (12):", '"Stock (12)" is followed by 0'),
        ("7 2 K -- -- 9 4 5 Q" + " --" * 19 + " Waste: 8 Stock: 23", '"23" is not a card'),
    ],
    ids=lambda value: value[-20:],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(DealError) as refusal:
        read(text)
    assert cause in str(refusal.value)
