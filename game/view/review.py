"""The controls of a review: the strip of moves, and the buttons."""

from typing import TYPE_CHECKING

from game.play.table import Table
from game.rules import DRAW
from game.view.attributes import Node, View, enabled_if, present, shown_if

if TYPE_CHECKING:
    from game.play.review import Review


def review_view(table: Table) -> View:
    review = table.review
    if not review:
        return {"review-controls": shown_if(False)}
    back, forward = enabled_if(review.can_step(-1)), enabled_if(review.can_step(1))
    return {
        "review-controls": shown_if(True),
        "review-ticks": {"children": _ticks(review)},
        "review-strip": {
            "max": str(review.last_page),
            "value": str(review.page),
            "aria-valuetext": review.page_name,
        },
        "review-back": back,
        "review-previous": back,
        "review-forward": forward,
        "review-next": forward,
        "review-watch": shown_if(not review.page),
        "review-play-on": shown_if(review.page),
    }


def _ticks(review: "Review") -> list[Node]:
    """One for each move. Draws are shorter, so that runs and long waits show."""
    marks = review.analysis.marks
    ticks: list[Node] = []
    for step, move in enumerate(review.history.moves):
        kind = marks[step].kind if step in marks else None
        ticks.append(("i", {"data-draw": present(move == DRAW), "data-mark": kind}))
    return ticks
