import json
import textwrap
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings, strategies

from game.deals.inputs import DealError, decode
from game.deals.numbers import numbered_deck
from game.deals.reader import read_text
from game.deals.unknown import fill_in
from game.rules.deck import ORDERED_DECK, deck_text
from game.rules.notation import parse_position, position_text
from game.rules.tripeaks import TRIPEAKS
from game.text.cards import card_name
from tests.support.helpers import DATA, read_deal

FORMS = [
    json.loads(line)
    for name in ("typed-forms.jsonl", "misread-forms.jsonl")
    for line in (DATA / name).read_text("utf-8").splitlines()
]
# What the refusal must name, for the forms that say no more than that they may be refused.
REFUSED = {
    "labels in another language": '"Stapel"',
    "one unlabelled card after a counted stock": '"23"',
    "card objects": '"suit"',
    "a notes column": '"check"',
    "a Golf board": "16, 5, 5, 5, 5, 5, 5, 5",
    "courts as BDK, under a row of digits": '"B"',
    "courts as ВДК, under a row of digits": '"Д"',
}
DECK = numbered_deck(617)
CODES = [card.code for card in DECK]
PLAIN = " ".join(CODES)
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
TABLEAU, STOCK = " ".join(CODES[:28]), " ".join(CODES[28:])
TRIANGLE = [" ".join(CODES[row * (row + 1) // 2 :][: row + 1]) for row in range(7)]


def read(text, rules=TRIPEAKS):
    return read_text(text, rules, date(2026, 12, 25))


def ranks(cards):
    return "".join(card.code[0] if card else "?" for card in cards)


RELATIVES = {
    "words": ", ".join(card_name(card) for card in DECK),
    "words, a line each": "\n".join(card_name(card).title() for card in DECK),
    "file names": " ".join(card_name(card).replace(" ", "_") for card in DECK),
    "emoji suits": " ".join(code[0] + SYMBOLS[code[1]] + "\ufe0f" for code in CODES),
    "spaced suits": "Deal: " + "  ".join(f"{code[0]} {SYMBOLS[code[1]]}" for code in CODES),
    "symbol first": " ".join(SYMBOLS[code[1]] + code[0] for code in CODES),
    "escaped JSON": json.dumps([code[0] + SYMBOLS[code[1]] for code in CODES]),
    "full width": PLAIN.translate({code: code + 0xFEE0 for code in range(0x30, 0x5B)}),
    "tens with no separators": "".join(CODES).replace("T", "10"),
    "wrapped": textwrap.fill(PLAIN.replace("T", "10"), 60),
    "an empty row in a column": "\n".join([*CODES[:9], "", *CODES[9:]]),
    "an index column": "place,card\n" + "\n".join(f"{n},{code}" for n, code in enumerate(CODES)),
    "an index column last": "card,place\n" + "".join(f"{c},{n}\n" for n, c in enumerate(CODES)),
    "a cell before the row": "deal," + ",".join(CODES),
    "widest row first": "\n".join([*reversed(TRIANGLE), STOCK]),
    "lists in a list": json.dumps([row.split() for row in [*TRIANGLE[::-1], STOCK]], indent=1),
    "the stock over bare rows": "\n".join(["Deck:", STOCK, *TRIANGLE]),
    "ruled off": f"--- Table ---\n{TABLEAU}\n-----\nDraw pile (24 cards): {STOCK}",
    "a title that is half a card": f"Jack's deal\n{PLAIN}",
    "a date for a title": f"25/12/2026\n\n{PLAIN}",
    "another deal's name for a title": f"Pyramid deal 5\n{PLAIN}",
    "numbered list": "\n".join(f"{number}. {code}" for number, code in enumerate(CODES, 1)),
    "rank and suit columns": "rank;suit\n" + "\n".join(f"{c[0]};{c[1]}" for c in CODES),
    "labelled rows": "".join(f"Row {n}: {row}\n" for n, row in enumerate(TRIANGLE, 1)) + STOCK,
    "a wrapped stock": f"{TABLEAU}\nStock:\n{textwrap.fill(STOCK, 30)}",
    "pictures": "".join(
        chr(0x1F0A0 + 16 * "SHDC".index(suit) + rank + (rank > 11)) for rank, suit in DECK
    ),
    "a stock in two halves": f"{TABLEAU}\nStock: {STOCK[:35]}\n{STOCK[36:]}",
    "a stock in two lines": f"{TABLEAU}\nWaste:\nStock:\n{textwrap.fill(STOCK, 60)}",
    "stock first": f"Stock: {STOCK}\nPyramid: {TABLEAU}",
    "waste last": f"Peaks: {TABLEAU}\nStock: {STOCK[3:]}\nWaste: {STOCK[:2]}",
    "JSON parts": json.dumps({"stock": CODES[28:], "tableau": CODES[:28]}),
    "deck label": f"Deck: {TABLEAU}\nStock: {STOCK}",
    "a title with 'as'": f"Saved as my ad hoc deal, 25 Dec\n{PLAIN}",
    "a caption with 'as'": f"As dealt on Tuesday: {PLAIN}",
    "a link": "https://example.org/?game=pyramid&cards=" + "".join(CODES),
    "a link with a number": "https://example.org/?deal=617&game=pyramid",
    "hash": "#617",
    "Deal": "Deal no. 617\n",
    "a spreadsheet cell": 'deal\r\n"617.0",,\r\n',
}


@pytest.mark.parametrize("form", FORMS, ids=lambda form: form["form"])
def test_typed_forms(form):
    if form["form"] in REFUSED:
        assert form.get("may_refuse") or "ranks" not in form
        with pytest.raises(DealError, match=REFUSED[form["form"]]):
            read(form["text"])
    elif "cards" in form:
        assert deck_text(read(form["text"]).deal.cards) == form["cards"]
    elif "ranks" in form:
        assert ranks(read(form["text"]).cards) == form["ranks"]
    else:
        with pytest.raises(DealError) as refusal:
            read(form["text"])
        assert all(name in str(refusal.value) for name in form["error_names"])


@pytest.mark.parametrize("kind", RELATIVES)
def test_relatives(kind):
    assert read_deal(RELATIVES[kind]).cards == DECK


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN.replace("4H", "7D"), "7 of diamonds appears twice; 4 of hearts is missing"),
        ("Saved as my deal\n" + PLAIN.replace("AS ", ""), "ace of spades is missing"),
        ("".join(CODES).replace("5C", "5X"), '"5X"'),
        (PLAIN.replace("TD", "1D"), '"1D"'),
        (PLAIN.replace("QD", "OD"), '"OD"'),
        (PLAIN + " 5X", '"5X"'),
        (PLAIN + " 7D", "this has 53"),
        (f"617\t{PLAIN}\tW", '"617"'),
        (f"{PLAIN}\nGood luck", '"Good"'),
        (f"{STOCK}\n{TABLEAU}", "rows hold 24, 28 cards"),
        (f"{STOCK} / {TABLEAU}", "rows hold 24, 28 cards"),
        (f"{TABLEAU}\n{STOCK[3:]}\n{STOCK[:2]}", "rows hold 28, 23, 1 cards"),
        (f"{TABLEAU}\nStock: {STOCK[3:]}\n{STOCK[:2]}", "rows hold 28, 23, 1 cards"),
        (f"{TABLEAU}\nStock: {STOCK[9:]}\n{STOCK[:8]}", "rows hold 28, 21, 3 cards"),
        (f"{TABLEAU}\nWaste: {STOCK[:2]}\n{STOCK[3:]}", "rows hold 28, 1, 23 cards"),
        (f"Ablage: {STOCK[:2]}\n{TABLEAU}\n{STOCK[3:]}", "this has 51"),
        (f"The stock comes first\n{STOCK} {TABLEAU}", '"The"'),
        (f"{TABLEAU}\nStock: {STOCK[3:]}\nPile: {STOCK[:2]}", '"Pile" labels a part'),
        (f"{TABLEAU}\nStock: {STOCK[3:]}", "8 of spades is missing"),
        (f"{STOCK} Board: {TABLEAU}".replace(" ", "\n"), '"Board" labels a part'),
        ("Deal 5\n" + "".join(f"{code},checked\n" for code in CODES), '"checked"'),
        ("My score\n617", "this has 3"),
        (f"TriPeaks deal 5\n{PLAIN[3:]}", "7 of diamonds is missing"),
        ("-5", "2147483647"),
        ("6.17", "2147483647"),
        ("1.000", "2147483647"),
        ("2147483648", "2147483647"),
        ("9" * 5000, "2147483647"),
        ("12\n13", "52 cards"),
        ("é" * 40_000, "64 KB"),
    ],
    ids=lambda value: value[:12],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(DealError) as refusal:
        read_deal(text)
    assert cause in str(refusal.value)


def test_a_number_may_have_thousands_separators():
    assert read_deal("1,000,000").number == 1_000_000
    assert read_deal("Deal 11\u00a0982").number == 11_982


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_files_in_any_encoding(encoding):
    assert read_deal(decode(f"Café deal\r\n{PLAIN}\r\n".encode(encoding))).cards == DECK


def test_a_workbook_is_refused_by_name():
    with pytest.raises(DealError, match="CSV"):
        read(decode(b"PK\x03\x04\x14\x00 7D AD"))


def reading_or_none(text):
    """None for a refusal, which must be a sentence."""
    try:
        return read(text)
    except DealError as refusal:
        assert str(refusal).endswith(".")
        return None


@settings(max_examples=150)
@given(
    strategies.text()
    | strategies.text("0123456789ATJQKCDHS♠ſıK ,:#?&=\\u\n")
    | strategies.binary().map(decode)
)
def test_anything_gives_a_whole_deck_or_a_clear_error(text):
    reading = reading_or_none(text)
    assert reading is None or sorted(fill_in(reading.cards)) == sorted(ORDERED_DECK)


def test_a_small_slip_is_refused_or_harmless():
    rng, readings = Random(1), []
    for _ in range(600):
        where, inserted = (
            rng.randrange(len(PLAIN)),
            rng.choices("7ATHSxé ,-?\n", k=rng.randrange(3)),
        )
        text = PLAIN[:where] + "".join(inserted) + PLAIN[where + rng.randrange(3) :]
        if reading := reading_or_none(text):
            assert ranks(reading.cards) == ranks(DECK), text
            assert reading.cards == DECK or "suits were changed" in reading.note
            readings.append(reading)
    assert 50 < len(readings) < 500


PIECES = [
    *("Cairn Solitaire, ", "Pyramid", "TriPeaks", " (", ")", "strict", "Deal ", "daily ", "617"),
    *("?game=", "?deal=", "&daily=", "&cards=", "&rules=", "2026-02-30", "1 May 0000", "%FF"),
    *("\n", " ", ":", ",", "??", "?", "X", "0", "10", "23\n", "\ud800", "\\ud800", "&puzzle="),
    *("Stock:", "Waste:", "Deck", " (3)", "-- ", "puzzle ", "today", " 7H", TABLEAU[:-2] + "--"),
    *("ſ", "İ", "K", "٣", "²", TABLEAU, STOCK, PLAIN[6:], ranks(DECK), ranks(DECK[2:])),
]


@settings(max_examples=300)
@given(strategies.lists(strategies.sampled_from(PIECES), max_size=6).map("".join))
def test_any_mixture_gives_a_reading_or_a_named_refusal(text):
    if reading := reading_or_none(text):
        assert parse_position(reading.rules, position_text(reading.start)) == reading.start
        assert (reading.deal is None) == bool(reading.unknown)


@pytest.mark.parametrize("text", ["1 000 000", "n° 1'000'000", "1000000\r\n\x1a"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_numbers_in_files(text, encoding):
    assert read(decode(text.encode(encoding))).deal.number == 1_000_000


def test_windows_1252_punctuation_separates_cards():
    text = "“Tuesday’s deal”\r\n" + "\u00a0–\u00a0".join(CODES)
    assert read(decode(text.encode("cp1252"))).cards == DECK
