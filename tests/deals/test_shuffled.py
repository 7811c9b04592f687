"""However a deal's parts, labels and spellings are mixed, it is read right or refused."""

import json
from datetime import date
from random import Random

from game.deals.inputs import DealError
from game.deals.numbers import numbered_deck
from game.deals.reader import read_text
from game.rules.games import GAMES
from game.text.cards import card_name
from tests.support.helpers import random_game

SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))
SPELLINGS = [
    lambda card: card.code,
    lambda card: card.code.lower(),
    lambda card: card.code[::-1],
    lambda card: card.code.replace("T", "10"),
    lambda card: card.code.replace("T", "0"),
    lambda card: card.code[0] + SYMBOLS[card.suit],
    lambda card: card.code[0],
    lambda card: card.code[0].translate(str.maketrans("JQ", "BD")),
    lambda card: f"{card.rank}{card.suit}",
    lambda card: str(card.rank),
    card_name,
]
LABELS = {
    "table": ["Table", "board", "Tableau", "PEAKS"],
    "waste": ["Waste", "Discard pile", "discards"],
    "stock": ["Stock", "Pile", "Deck", "Draw pile", "talon"],
}
FOREIGN_LABELS = {"table": "Tisch", "waste": "Ablage", "stock": "Stapel"}
TITLES = ["", "", "Saved as my deal\n", "\n;;\n", "Deal 5\n", "2026-12-25\n"]


def jumbled(rules, position, rng):
    spell, separator = rng.choice(SPELLINGS), rng.choice([" ", " ", ", ", ";", "\t", "|", None])
    slots = [spell(card) if card else "--" for card in position.tableau]
    rows = [[slots[slot] for slot in row] for row in rules.layout.rows]
    parts = [
        ("table", rng.choice([rows, rows[::-1], [slots]])),
        ("waste", [[spell(card) for card in position.waste]]),
        ("stock", [[spell(card) for card in position.stock]]),
    ]
    rng.shuffle(parts)
    lines = []
    for part, part_rows in parts:
        if part_rows[0]:
            label = rng.choice([*LABELS[part], FOREIGN_LABELS[part], ""])
            text = "\n".join(
                separator.join(row) if separator else json.dumps(row) for row in part_rows
            )
            lines.append(label + rng.choice([": ", ":\n", " = "]) + text if label else text)
    return rng.choice(TITLES) + rng.choice(["\n", "\r\n", "\n\n"]).join(lines)


def ranks(position):
    return [[card and card.rank for card in part] for part in position[:3]]


def is_read(rules, position, rng):
    text = jumbled(rules, position, rng)
    try:
        reading = read_text(text, rules, date(2026, 12, 25))
    except DealError:
        return False
    assert ranks(reading.start) == ranks(position), text
    return True


def test_a_whole_deal_is_read_right_or_refused():
    rng, read = Random(1), 0
    for number in range(1, 601):
        rules = rng.choice([*GAMES.values()])
        read += is_read(rules, rules.start(numbered_deck(number)), rng)
    assert read > 250


def test_a_position_is_read_right_or_refused():
    rng, read = Random(2), 0
    for number in range(1, 401):
        rules = rng.choice([*GAMES.values()])
        position, _ = rng.choice(list(random_game(rules, number, 40)))
        read += is_read(rules, position, rng)
    assert read > 150
