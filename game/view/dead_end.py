"""The panel of a game that is known to be lost: how near it was, and what to do next."""

from game.play.game import Game
from game.rules import Outcome
from game.rules.goal import Points, WholeTable
from game.session.session import Session
from game.text import endings
from game.text.language import Counted
from game.view.attributes import View, present, shown_if

SHORT_BY: dict[type, Counted] = {
    WholeTable: endings.CARDS_SHORT,
    Points: endings.POINTS_SHORT_OF_GOAL,
}


def dead_end_view(session: Session) -> View:
    table, game = session.table, session.game
    is_shown = not table.replay and table.is_known_lost
    is_stuck = is_shown and game.outcome is Outcome.STUCK
    may_help = is_shown and not session.link.is_only
    may_retry = is_shown and game.mode.way_out == "retry"
    may_rewind = (
        may_help and game.mode.way_out == "rewind" and game.solver.verdict(game.start) is not False
    )
    return {
        # While cards can still be played, the panel shrinks to its buttons and keeps clear of them.
        "dead-end": shown_if(is_shown) | {"data-stuck": present(is_stuck)},
        **(_nearness(game) if is_stuck else {"dead-end-title": {"text": ""}}),
        "offer-rewind": shown_if(may_rewind),
        "offer-retry": shown_if(may_retry),
        "offer-review": shown_if(may_help and table.history.cursor),
        "offer-next": {
            **shown_if(is_shown and not (may_retry or may_rewind)),
            "data-command": game.mode.next_command,
            "text": game.mode.wording.next_game(),
        },
        "dead-end-way-back": shown_if(is_shown and table.way_back),
    }


def _nearness(game: Game) -> View:
    goal = game.history.goal
    needed = goal.still_to_get(game.rules, game.start, game.start)
    missing = goal.still_to_get(game.rules, game.start, game.history.position)
    short_by = SHORT_BY.get(type(goal.kind), endings.CARDS_SHORT_OF_GOAL)
    return {
        "dead-end-title": {"text": short_by(missing)},
        "dead-end-climb": {"style": f"--climbed:{1 - missing / needed:.2f}"},
    }
