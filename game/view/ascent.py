"""An ascent's bar, which takes the place of the controls, and the panel at its end."""

from game.play.table import Table
from game.rules import DRAW, Move, Position
from game.session.ascent_table import AscentTable
from game.text import ascent as words
from game.text import moves
from game.view.attributes import Node, View, present, shown_if

SLIPS_LEFT = (words.ONE_TO_SPARE, words.NONE_TO_SPARE)


def ascent_view(table: Table) -> View:
    if not isinstance(table, AscentTable):
        hidden = shown_if(False)
        return {"ascent-bar": hidden, "ascent-end": hidden, "height": {"data-counter": None}}
    ascent, has_ending = table.ascent, table.is_over and not table.replay
    slips = words.IS_OVER if ascent.is_over else SLIPS_LEFT[ascent.slips]
    return {
        "ascent-bar": shown_if(True),
        "height": {"text": str(ascent.height), "data-counter": "height"},
        "best-height": {"text": str(ascent.best)},
        "ascent-slips": {"text": slips(), "data-slipped": present(ascent.slips)},
        "ascent-end": shown_if(has_ending),
        **(_ending(table) if has_ending else {}),
    }


def _ending(table: AscentTable) -> View:
    ascent, position, steps = table.ascent, table.history.position, []
    for move in table.missed_line:
        steps.append(_step(table, position, move))
        position = table.rules.after(position, move)
    is_record = ascent.height > ascent.earlier_best
    return {
        "ascent-height": {"text": words.ENDED_AT(number=ascent.height)},
        "ascent-best": {"text": words.NEW_BEST() if is_record else words.BEST(number=ascent.best)},
        "ascent-climb": {"style": f"--climbed:{ascent.height / max(ascent.best, 1):.2f}"},
        "ascent-line": {"children": steps},
    }


def _step(table: Table, position: Position, move: Move) -> Node:
    """A move of the missed line: the ranks that it takes, or a card's back for a draw."""
    cards = () if move == DRAW else position.cards_at(move)
    ranks = "+".join(card.code[0].replace("T", "10") for card in cards)
    parts = [
        ("span", {"text": ranks, "aria-hidden": "true"}),
        ("span", {"text": moves.instruction(table.rules, position, move), "class": "unseen"}),
    ]
    return "li", {"data-draw": present(move == DRAW), "children": parts}
