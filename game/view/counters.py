"""The figures and labels above the cards."""

from game.deals.deal import Origin
from game.play.table import LIVE_VERDICT, Table
from game.rules.base import Outcome, Rules
from game.rules.games import GAMES
from game.text import labels
from game.view.attributes import View, shown_if, true_or_absent

RUN_SIZES = (2, 5, 9)  # the lengths at which a run shows, and grows


def rules_view(rules: Rules) -> View:
    """What depends on the rules alone."""
    has_score, has_resets = rules.keeps_score, rules.most_resets is not None
    return {
        "page": {"data-rules": rules.text.replace(",", " ")},
        **{f"tab-{name}": {"aria-current": true_or_absent(name == rules.name)} for name in GAMES},
        "score-counter": shown_if(has_score),
        "resets-counter": shown_if(has_resets),
    }


def counters_view(table: Table) -> View:
    shown, game = table.shown, table.game
    is_ours = shown.is_same_deal(game.history)
    score, resets = shown.score, shown.rules.resets_left(shown.position)
    run = shown.run_length if shown.rules.has_runs else 0
    size = sum(run >= least for least in RUN_SIZES) if shown.position.cards_left else 0
    return {
        "moves": {"text": str(shown.cursor)},
        "score": {"text": str(score or 0), "data-counter": None if score is None else "score"},
        "resets": {"text": str(resets or 0), "data-counter": None if resets is None else "resets"},
        "run-counter": shown_if(size) | {"data-size": str(size)},
        "run": {"text": str(run)},
        "par": {"text": _par(table) if is_ours else labels.NO_NUMBER},
        "deal-label": {
            "text": labels.origin(game.deal.origin, game.deal.day)
            if is_ours
            else labels.YOUR_CARDS()
        },
        "deal-rules": {"text": labels.house_rules(shown.rules)},
    }


def _par(table: Table) -> str:
    """A par would tell the player that a Random deal can be won, so there it waits."""
    game = table.game
    would_spoil = game.deal.origin is Origin.RANDOM and not table.is_on(LIVE_VERDICT)
    if not game.best_found or (would_spoil and game.outcome is Outcome.PLAYING):
        return labels.NO_NUMBER
    bound = "" if game.par else "≥" if game.rules.plays_for_score else "≤"
    return f"{bound}{game.best_found}"
