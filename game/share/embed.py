"""The messages between a frame and its host page. They are public: see docs/interface.md."""

from game.deals.deal import Deal, Form
from game.play.change import Change
from game.play.game import Game
from game.play.table import Table
from game.rules import Outcome

ORDER_FIELDS = ("type", "game", "deal", "rules", "puzzle", "challenge")
ORDERS = ("new-game", "restart", "undo")
MOST_EARLY_ORDERS = 20  # held until the game is ready; of more, the latest


def report(game: Game, frame_id: str | None, kind: str) -> dict[str, object]:
    return {
        "source": "cairn-solitaire",
        "id": frame_id,
        "type": kind,
        "game": game.rules.name,
        "rules": game.rules.text,
        "deal": game.deal.number,
        "puzzle": game.deal.puzzle or _named(game.deal, "puzzle"),
        "challenge": _named(game.deal, "challenge"),
        "moves": game.history.cursor,
        "score": game.history.score,
    }


def _named(deal: Deal, form: Form) -> str | None:
    """The value of this link parameter, if it is the one that names the deal."""
    own_form, value = deal.reference
    return value if own_form == form else None


def reports_of(change: Change, table: Table, frame_id: str | None) -> list[dict[str, object]]:
    if not change.is_played:
        return []
    kinds = ["move"] if table.outcome is Outcome.PLAYING else ["move", table.outcome.value]
    return [report(table.game, frame_id, kind) for kind in kinds]
