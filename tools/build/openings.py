"""Tables that the boot script can paint before Python has loaded and with nothing stored."""

from random import Random

from game.deals.deal import Deal, Kind
from game.deals.dealer import new_deal
from game.play.match import Match
from game.play.table import Table
from game.play.view.attributes import View
from game.play.view.cards import card_view, face_down_view
from game.play.view.snapshot import lasting_parts
from game.play.view.surroundings import surrounding_view
from game.play.wording import moves
from game.rules.games import GAMES

DEALS_A_GAME = 48


def openings() -> dict[str, object]:
    return {game: _openings(game) for game in GAMES}


def _openings(game: str) -> dict[str, object]:
    """What all of a game's opening views share, and what each deal adds to that."""
    chance = Random(f"openings of {game}")
    deals = [new_deal(GAMES[game], Kind.EASY, chance) for _ in range(DEALS_A_GAME)]
    views = {deal.number: _view(game, deal) for deal in deals}
    first, *others = views.values()
    shared = {
        element: {
            name: value
            for name, value in attributes.items()
            if all(other[element][name] == value for other in others)
        }
        for element, attributes in first.items()
    }
    return {
        "shared": shared,
        "greeting": moves.tip(GAMES[game]),
        "backs": face_down_view(GAMES[game]),
        "deals": {number: _less(view, shared) for number, view in views.items()},
    }


def _view(game: str, deal: Deal) -> View:
    table = Table(Match("", game, deal))
    cards = card_view(table, mark_playable=False)
    return lasting_parts(cards | surrounding_view(table, show_verdict=False))


def _less(view: View, shared: View) -> View:
    own = {
        element: {name: value for name, value in attributes.items() if name not in shared[element]}
        for element, attributes in view.items()
    }
    return {element: attributes for element, attributes in own.items() if attributes}
