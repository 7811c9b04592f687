"""Ranks alone, dummy suits and unknown cards."""

import json
from datetime import date

import pytest
from hypothesis import given, strategies

from game.deals.inputs import DealError
from game.deals.numbers import numbered_deck
from game.deals.reader import read_text
from game.deals.unknown import fill_in
from game.rules.deck import ORDERED_DECK
from game.rules.games import read_rules
from tests.support.helpers import read_deal

DECK = numbered_deck(617)
CODES = [card.code for card in DECK]
RANKS = [code[0] for code in CODES]
TRIANGLE = [" ".join(RANKS[row * (row + 1) // 2 :][: row + 1]) for row in range(7)]
STOCK = " ".join(RANKS[28:])


def read(text, game="tripeaks", rules="classic"):
    return read_text(text, read_rules(game, rules), date(2026, 12, 25))


def hiding(places, codes=CODES, mark="??", separator=" "):
    return separator.join(mark if place in places else code for place, code in enumerate(codes))


RANK_FORMS = {
    "lower case": " ".join(RANKS).lower(),
    "joined, with 10": "".join(RANKS).replace("T", "10"),
    "JSON": json.dumps(RANKS),
    "decimals": ",".join(f"{rank}.0" if rank.isdigit() else rank for rank in RANKS),
    "a line each": "\n".join(RANKS).replace("T", "10"),
    "numbered list": "\n".join(f"{number}. {rank}" for number, rank in enumerate(RANKS, 1)),
    "triangle": "\n".join([*TRIANGLE, STOCK]),
    "labelled rows": "".join(f"Row {n}: {row}\n" for n, row in enumerate(TRIANGLE, 1)) + STOCK,
    "stock first": f"Stock (24): {STOCK}\nPyramid: {' '.join(TRIANGLE)}",
    "titles": "Stuck at a level on 25 Dec 2026, winnable?\nDeal 25\n" + " ".join(RANKS),
}


@pytest.mark.parametrize("form", RANK_FORMS)
def test_ranks_alone(form):
    reading = read(RANK_FORMS[form])
    assert [card.code[0] for card in reading.deal.cards] == RANKS
    assert sorted(reading.cards) == sorted(ORDERED_DECK)
    assert (reading.has_suits, reading.note) == (False, "")


def test_a_repeated_suit_is_changed_with_a_note_and_the_rest_are_kept():
    reading = read(" ".join(CODES).replace("4H", "4D"))
    assert (reading.cards, reading.has_suits) == (DECK, False)
    assert "suits were changed" in reading.note


@given(
    strategies.sets(strategies.sampled_from([*range(18), *range(29, 52)]), min_size=5),
    strategies.sampled_from([CODES, RANKS]),
    strategies.sampled_from(["?", "??", "X", "xx"]),
    strategies.sampled_from([" ", ",", "\n", ""]),
)
def test_unknown_cards_keep_their_places(places, codes, mark, separator):
    reading = read(hiding(places, codes, mark, separator))
    assert {place for place, card in enumerate(reading.cards) if card is None} == places
    assert (reading.deal, reading.has_suits) == (None, codes is CODES)
    deck = fill_in(reading.cards)
    assert sorted(deck) == sorted(ORDERED_DECK)
    assert all(deck[place].code.startswith(codes[place]) for place in set(range(52)) - places)


def test_the_one_rank_unaccounted_for_is_filled_in():
    reading = read(hiding({20}))
    assert (reading.deal.cards, reading.has_suits) == (DECK, True)
    reading = read(hiding({1, 7}))
    assert [card.code[0] for card in reading.deal.cards] == RANKS
    assert (reading.has_suits, "filled in: ace" in reading.note) == (False, True)


@pytest.mark.parametrize(
    ("game", "rules", "face_up"),
    [
        ("tripeaks", "classic", range(18, 29)),
        ("tripeaks", "open", range(29)),
        ("pyramid", "classic", range(28)),
        ("pyramid", "two-piles", range(29)),
    ],
)
def test_only_face_down_cards_may_be_unknown(game, rules, face_up):
    for place in range(50):
        text = hiding({place, 50, 51})
        if place in face_up:
            with pytest.raises(DealError, match=f"Card {place + 1} is face up"):
                read(text, game, rules)
        else:
            assert read(text, game, rules).cards[place] is None


def test_a_link_needs_every_card():
    with pytest.raises(DealError, match="2 cards are unknown"):
        read_deal(hiding({0, 1}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ".join(["4", *RANKS[1:]]), "4 appears 5 times instead of 4; 7 appears 3 times"),
        (" ".join(RANKS[1:]), "this has 51: 7 appears 3 times"),
        (" ".join(RANKS).replace("A", "1", 1), '"1" is not a card'),
        ("".join(RANKS).replace("A", "B", 1), '"B" is not a card'),
        (" ".join(RANKS).replace("T", "0", 1), '"0" is a ten only'),
        (" ".join([CODES[28] + "\n", *CODES[18:28]]), "rows hold 1, 10 cards"),
        (hiding({0, 1}) + " ??", "this has 53."),
        (hiding({0, 1}).replace("5C", "4H"), "4 of hearts appears twice."),
    ],
    ids=lambda value: value[:12],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(DealError) as refusal:
        read(text)
    assert cause in str(refusal.value)


@pytest.mark.parametrize("codes", [CODES, RANKS], ids=["cards", "ranks"])
def test_another_solvers_order_needs_labels(codes):
    parts = [" ".join(codes[29:]), codes[28], " ".join(codes[:28])]
    with pytest.raises(DealError, match="rows hold 23, 1, 28 cards"):
        read("\n".join(parts))
    labelled = read("Stock: {}\nWaste: {}\nPeaks: {}".format(*parts))
    assert ([card.code[0] for card in labelled.cards], labelled.note) == (RANKS, "")


@pytest.mark.parametrize(
    "form",
    ["{row} {waste}", "{row}\n{waste}", "Waste: {waste}\n{row}", "Board: {row} Waste: {waste}"],
)
def test_the_eleven_cards_that_show_at_the_start(form):
    reading = read(form.format(row=" ".join(CODES[18:28]), waste=CODES[28]))
    assert reading.cards == (*[None] * 18, *DECK[18:29], *[None] * 23)
