"""The controls of a review, a solution or a led game, and the pad of ranks that Solve shares."""

from collections.abc import Container

from game.play.replay import Replay, Solution
from game.play.table import Table
from game.rules import RANK_GOALS, RANK_LETTERS
from game.text import coaching
from game.text import review as words
from game.text.cards import RANK_WORDS, rank_name
from game.view.attributes import Node, View, button, enabled_if, shown_if, true_or_absent

# "1" does not name a rank, so that typing "10" enters one ten, by its "0".
RANK_KEYS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, start=1)} | {"0": 10}
MARK_BUTTONS = 3  # in static/review.html


def review_view(table: Table) -> View:
    review = table.review
    if not review:
        return {"review-controls": shown_if(False)}
    is_open, mark = not review.awaits_consent, review.mark
    is_answered = review.has_moved or review.is_told
    view = {
        f"review-mark-{page}": shown_if(False) | {"data-mark": None} for page in range(MARK_BUTTONS)
    }
    for page, step in enumerate(review.moments):
        kind = review.analysis.marks[step].kind
        view[f"review-mark-{page}"] = shown_if(True) | {
            "data-mark": kind,
            "aria-current": true_or_absent(page == review.page),
            "children": [
                ("b", {"text": words.MARK_NAMES[kind]()}),
                ("span", {"text": words.MOVE(number=step + 1)}),
            ],
        }
    return view | {
        "review-controls": shown_if(True),
        "review-marks": shown_if(is_open),
        "review-summary": {"aria-current": true_or_absent(not mark)},
        "review-end-label": {"text": (words.END_REVIEW if is_open else words.NOT_NOW)()},
        "review-agree": shown_if(not is_open),
        "review-play-on": shown_if(mark),
        "review-show": shown_if(mark),
        "review-watch": shown_if(is_open and not mark),
        "review-next": shown_if(is_open)
        | enabled_if(review.can_step(1))
        | {"class": "tool primary" if is_answered else "tool"},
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
