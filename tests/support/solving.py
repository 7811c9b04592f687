"""Opens Solve, and reads the cards that it holds."""

from game.assist.draft import PARTS
from game.deals.numbers import numbered_deck
from tests.support.dialogs import Opened
from tests.support.sessions import deal

DECK = numbered_deck(3)  # its shortest wins are quick to find
THREE_PASSES = "passes-3,strict,two-piles"


def solve(game="pyramid"):
    return Opened(deal(game, 99), "solve")


def ranks(opened):
    draft = opened.dialog.draft
    return [
        (card := draft.cards[cell]) and card.rank for part in PARTS for cell in draft.cells_in(part)
    ]


def places(opened):
    return [place for part in PARTS for place in opened.children(f"solve-{part}")]
