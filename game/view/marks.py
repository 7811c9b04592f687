"""Marks on the cards: a hint and what it names, the move under review, unknown and playable."""

from game.play.table import Table
from game.rules import DRAW, Place
from game.text import places
from game.view.attributes import Attributes

UNMARKED: Attributes = dict.fromkeys(("data-hint", "data-named", "data-played", "data-playable"))


def add_marks(table: Table, described: dict[Place, Attributes]) -> None:
    replay, review, position = table.replay, table.review, table.shown.position

    def mark(place: Place, attributes: Attributes) -> None:
        described[place] = described[place] | attributes

    for place in replay.marked if replay else table.hint:
        mark(place, {"data-hint": ""})
    for place in replay.named if replay else table.named:
        mark(place, {"data-named": ""})
    if review:
        for place in review.outlined:
            mark(place, {"data-played": "worse" if review.mark else ""})
    if replay and replay.unknown:
        for place, attributes in described.items():
            if attributes.get("data-card") and position.card_at(place) in replay.unknown:
                mark(place, {"data-card": None, "data-shows": "unknown"})
    if table.is_on("mark-playable") and not replay and position.cards_left:
        moves = (move for move in table.rules.legal_moves(position) if move != DRAW)
        for place in {place for move in moves for place in move}:
            label = places.PLAYABLE(place=described[place]["aria-label"])
            mark(place, {"data-playable": "", "aria-label": label})
