"""Everything around the cards: counters, offers, controls and the win panel."""

from game.deals.deal import Kind
from game.play.table import Table
from game.play.view.attributes import View, shown_if, true_or_absent
from game.play.wording import coaching, labels
from game.rules.base import Outcome
from game.rules.games import GAMES


def surrounding_view(table: Table, *, show_verdict: bool) -> View:
    outcome = table.outcome
    verdict = table.match.solver.can_win(table.shown.position) if show_verdict else None
    tabs: View = {
        f"tab-{game}": {"aria-current": true_or_absent(game == table.match.game)} for game in GAMES
    }
    return {
        **tabs,
        **_counters(table),
        **_par(table, may_spoil=show_verdict or outcome is not Outcome.PLAYING),
        **_verdict(verdict),
        **_offers(table, is_lost=outcome is Outcome.STUCK or table.known_lost or verdict is False),
        **_controls(table),
        "win": shown_if(outcome is Outcome.WON and not table.replay),
        "win-result": {"text": labels.result(table.match) if outcome is Outcome.WON else ""},
    }


def _counters(table: Table) -> View:
    shown, deal = table.shown, table.match.deal
    score = table.rules.score(shown.moves[: shown.cursor])
    return {
        "moves": {"text": str(shown.cursor)},
        "score-counter": shown_if(score is not None),
        "score": {"text": str(score or 0), "data-counter": None if score is None else "score"},
        "run-counter": shown_if(not bool(table.rules.playable_piles)),
        "run": {"text": "0" if bool(table.rules.playable_piles) else str(shown.run_length)},
        "deal-number": {"text": labels.number(deal)},
        "deal-kind": {"text": labels.kind(deal)},
    }


def _par(table: Table, *, may_spoil: bool) -> View:
    """A par would tell the player that a Random deal can be won, so there it waits."""
    match = table.match
    par = match.par if may_spoil or match.deal.kind is not Kind.RANDOM else None
    return {
        "par-label": {"text": labels.BEST_FOUND if par and not match.par_proven else labels.PAR},
        "par": {"text": str(par or labels.NO_NUMBER)},
    }


def _verdict(winnable: bool | None) -> View:
    if winnable is None:
        return {"verdict": {"hidden": "", "data-verdict": None, "text": ""}}
    name = "winnable" if winnable else "lost"
    return {"verdict": {"hidden": None, "data-verdict": name, "text": coaching.VERDICTS[winnable]}}


def _offers(table: Table, *, is_lost: bool) -> View:
    is_lost, is_known = is_lost and not table.replay, table.known_lost or table.match.is_over
    return {
        "offer-rewind": shown_if(is_lost and table.match.last_winnable_step() is not None),
        "offer-review": shown_if(is_lost and is_known and table.history.cursor),
        "offer-take-back": shown_if(table.take_back and not table.replay and not is_lost),
    }


def _controls(table: Table) -> View:
    replay, shown = table.replay, table.shown
    at_start, at_end = true_or_absent(not shown.cursor), true_or_absent(not shown.next_move)
    return {
        "play-controls": shown_if(not replay),
        "undo": {"aria-disabled": at_start},
        "redo": {"aria-disabled": at_end},
        "review-controls": shown_if(replay and replay.is_review),
        "previous-step": {"aria-disabled": at_start},
        "next-step": {"aria-disabled": at_end},
        "turning-point": shown_if(replay and replay.turning_point is not None),
        "watch-controls": shown_if(replay and not replay.is_review),
        "pause": {
            "aria-disabled": at_end,
            "data-running": true_or_absent(replay and replay.is_running),
        },
        "pause-label": {"text": labels.PAUSE if replay and replay.is_running else labels.RESUME},
    }
