"""The controls of a review."""

from game.play.table import Table
from game.view.attributes import View, enabled_if, shown_if


def review_view(table: Table) -> View:
    review = table.review
    if not review:
        return {"review-controls": shown_if(False)}
    return {
        "review-controls": shown_if(True),
        "review-previous": enabled_if(review.can_step(-1)),
        "review-next": enabled_if(review.can_step(1)),
        "turning-point": shown_if(review.turning_point is not None),
    }
