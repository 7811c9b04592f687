"""The view of the whole page outside the dialogs, derived afresh after every change."""

from game.play.table import LIVE_VERDICT, Table
from game.session.session import Session
from game.text import coaching
from game.view.ascent import ascent_view
from game.view.attributes import View, enabled_if, present, shown_if
from game.view.cards import board_view, card_view
from game.view.counters import counters_view, rules_view
from game.view.dead_end import dead_end_view
from game.view.replay import review_view, solution_view
from game.view.today import today_view
from game.view.win import win_view

# Settings that the style sheets or the boot script act on.
LOOKS = (
    "theme",
    "scene",
    "back",
    "counters",
    "four-colour",
    "large-print",
    "left-handed",
    "show-values",
    "steady-taps",
)
VERDICTS = {
    True: ("winnable", coaching.WINNABLE),
    False: ("lost", coaching.LOST),
    None: (None, coaching.CHECKING),
}


def table_view(session: Session) -> View:
    table, replay = session.table, session.table.replay
    page = {
        **{f"data-{name}": session.settings[name] for name in LOOKS},
        "data-suitless": present(replay and not replay.has_suits),
        "data-no-help": present(not table.game.mode.allows_help),
        "data-state": table.outcome.value,
    }
    rules, board = rules_view(table.shown.rules), board_view(table)
    return {
        **rules,
        **board,
        **card_view(table),
        **counters_view(table),
        **_verdict(table),
        **_offers(session),
        **_controls(table),
        **solution_view(replay),
        **review_view(table),
        **win_view(session),
        **today_view(session),
        **dead_end_view(session),
        **ascent_view(table),
        "page": rules["page"] | board["page"] | page,
    }


def _verdict(table: Table) -> View:
    game, replay = table.game, table.replay
    is_shown = table.is_on(LIVE_VERDICT) and (
        replay.is_winnable is not None if replay else not game.is_won
    )
    winnable = None
    if is_shown:
        winnable = replay.is_winnable if replay else game.solver.verdict(game.history.position)
        is_shown = winnable is not None or not table.is_search_stopped
    name, words = VERDICTS[winnable]
    attributes = {
        "data-verdict": name,
        "data-checking": present(is_shown and winnable is None),
        "text": words() if is_shown else "",
    }
    return {"verdict": shown_if(is_shown) | attributes}


def _offers(session: Session) -> View:
    table = session.table
    may_help = not table.replay and not session.link.is_only
    has_ending = table.game.is_won or table.is_known_lost  # each has its own way back
    return {
        "offer-saving-move": shown_if(may_help and table.is_rewound and not table.hint),
        "offer-way-back": shown_if(table.way_back and not table.replay and not has_ending),
    }


def _controls(table: Table) -> View:
    game, wording = table.game, table.game.mode.wording
    return {
        # `data-question` names the puzzle on the table. static/boot/taps.js ignores the second tap
        # of a double tap if it has changed, so a double tap on Next puzzle does not skip a puzzle.
        "play-controls": shown_if(not table.replay)
        | {"data-question": game.deal.label if game.mode.table else None},
        "new-game-label": {"text": wording.new_game()},
        "restart-label": {"text": wording.restart()},
        "undo": enabled_if(table.history.cursor),
        "redo": enabled_if(table.history.next_move),
    }
