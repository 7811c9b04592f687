"""The controls of a review, a solution or a led game, and the pad of ranks that Solve shares."""

from collections.abc import Container

from game.play.replay import Replay, Solution
from game.play.table import Table
from game.rules import DRAW, RANK_GOALS, RANK_LETTERS
from game.text import coaching
from game.text.cards import RANK_WORDS, rank_name
from game.view.attributes import Node, View, button, enabled_if, present, shown_if, true_or_absent

# "1" does not name a rank, so that typing "10" enters one ten, by its "0".
RANK_KEYS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, start=1)} | {"0": 10}


def review_view(table: Table) -> View:
    review = table.review
    if not review:
        return {"review-controls": shown_if(False)}
    back, forward = enabled_if(review.can_step(-1)), enabled_if(review.can_step(1))
    kinds = {step: mark.kind for step, mark in review.analysis.marks.items()}
    ticks = [
        ("i", {"data-draw": present(move == DRAW), "data-mark": kinds.get(step)})
        for step, move in enumerate(review.history.moves)
    ]
    return {
        "review-controls": shown_if(True),
        "review-ticks": {"children": ticks},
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


def solution_view(replay: Replay | None) -> View:
    if not isinstance(replay, Solution):
        return {"solution-controls": shown_if(False), "pad-controls": shown_if(False)}
    is_asking, has_next = replay.asked is not None, replay.history.next_move
    running = {"data-running": true_or_absent(replay.is_running)}
    return {
        "solution-controls": shown_if(not is_asking),
        "solution-previous": enabled_if(replay.can_step(-1)),
        "solution-next": enabled_if(replay.can_step(1)),
        "solution-list": shown_if(replay.has_whole_line),
        "solution-restart": shown_if(not replay.has_whole_line) | enabled_if(replay.cursor),
        "pause": shown_if(replay.has_whole_line) | enabled_if(has_next) | running,
        "pause-label": {"text": (coaching.PAUSE if replay.is_running else coaching.AUTOPLAY)()},
        "pad-controls": shown_if(is_asking),
        "table-ranks": {
            "children": rank_buttons(replay.possible_ranks) if is_asking else [],
            "data-question": str(replay.asked),
        },
    }


def rank_buttons(enabled: Container[int]) -> list[Node]:
    def key(name: str, rank: int) -> Node:
        label = rank_name(rank) if rank in RANK_WORDS else None
        return button(
            "rank", rank, {"text": name, "aria-label": label} | enabled_if(rank in enabled)
        )

    return [key(name, rank) for name, rank in RANK_GOALS.items()]
