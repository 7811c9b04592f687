"""The orders that a host page can give to a frame. They are public: see docs/interface.md."""

from contextlib import suppress

from game.deals.deal import numbered_deal
from game.deals.inputs import DealError, read_house_rules
from game.deals.numbers import read_day, read_number
from game.play.change import Change
from game.rules import GAMES
from game.session.commands import open_puzzle
from game.session.session import Session


def obey(session: Session, order: object) -> Change:
    """Carries out an order from the host page. Anything else is ignored."""
    match order:
        case {"type": "restart"}:
            return session.table.restart()
        case {"type": "undo"}:
            return session.table.undo()
        case {"type": "new-game", **details}:
            with suppress(DealError):
                return _order_a_game(session, details)
    return Change()


def _order_a_game(session: Session, details: dict[object, object]) -> Change:
    name = details.get("game") or session.game.rules.name
    words, number, puzzle = details.get("rules"), details.get("deal"), details.get("puzzle")
    if not isinstance(name, str) or name not in GAMES or not isinstance(words, str | None):
        return Change()
    rules = None if words is None else read_house_rules(name, words)
    if number is not None:
        deal = numbered_deal(read_number(str(number)))
        return session.put_on_table(session.games.start(rules or GAMES[name], deal))
    if puzzle is not None:
        return open_puzzle(session, name, str(puzzle))
    if (day := details.get("challenge")) is not None:
        from game.deals.challenges import challenge_of  # kept out of the start

        return session.open_deal(*challenge_of(read_day(str(day).strip(), session.today)))
    return session.new_game(rules or session.settings.rules(name))
