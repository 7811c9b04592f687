"""The messages between a frame and its host page. They are public: see docs/interface.md."""

from game.deals.deal import numbered_deal
from game.deals.errors import DealError
from game.deals.numbers import read_number
from game.play.session import Session
from game.rules.base import Outcome
from game.rules.games import GAMES


def report(session: Session, kind: str) -> dict[str, object]:
    match = session.match
    return {
        "source": "cairn-solitaire",
        "id": session.link.frame_id,
        "type": kind,
        "game": match.game,
        "deal": match.deal.number,
        "moves": match.history.cursor,
        "score": match.rules.score(match.history.moves[: match.history.cursor]),
    }


def reports_of_change(session: Session) -> list[dict[str, object]]:
    outcome = session.table.outcome
    kinds = ["move"] if outcome is Outcome.PLAYING else ["move", outcome.value]
    return [report(session, kind) for kind in kinds]


def obey(session: Session, message: object) -> None:
    """Anything that is not a well-formed order is ignored."""
    match message:
        case {"type": "restart"}:
            session.table.restart()
        case {"type": "undo"}:
            if session.table.replay:
                session.table.cancel()
            session.table.undo()
        case {"type": "new-game", **details}:
            _new_game(session, details.get("game") or session.match.game, details.get("deal"))


def _new_game(session: Session, game: object, number: object) -> None:
    if not isinstance(game, str) or game not in GAMES:
        return
    try:
        deal = None if number is None else numbered_deal(read_number(str(number)))
    except DealError:
        return
    session.start(game, deal)
