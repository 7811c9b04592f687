"""Marks on the cards: a hint, the move under review, unknown cards and playable ones."""

from game.play.review import Review
from game.play.table import Table
from game.rules.position import DRAW, Place
from game.text import places
from game.view.attributes import Attributes

UNMARKED: Attributes = {"data-hint": None, "data-played": None, "data-playable": None}


def add_marks(table: Table, described: dict[Place, Attributes]) -> None:
    replay, position = table.replay, table.shown.position

    def mark(place: Place, attributes: Attributes) -> None:
        described[place] = described[place] | attributes

    hint = replay.marked if replay else table.hint
    for place in hint:
        mark(place, {"data-hint": ""})
    played = replay.history.next_move if isinstance(replay, Review) else None
    for place in played or ():
        mark(place, {"data-played": "lost" if hint else ""})
    if replay and replay.unknown:
        for place, attributes in described.items():
            if attributes.get("data-card") and position.card_at(place) in replay.unknown:
                mark(place, {"data-card": None, "data-shows": "unknown"})
    if table.is_on("mark-playable") and not replay and position.cards_left:
        moves = (move for move in table.rules.legal_moves(position) if move != DRAW)
        for place in {place for move in moves for place in move}:
            label = places.PLAYABLE(place=described[place]["aria-label"])
            mark(place, {"data-playable": "", "aria-label": label})
