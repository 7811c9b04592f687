"""The panel after a win."""

from game.play.game import PUZZLE_TABLE, Game
from game.rules import GAMES
from game.session import rewards
from game.session.session import Session
from game.text import labels, results
from game.text.language import language
from game.view.attributes import Node, View, present, shown_if


def win_view(session: Session) -> View:
    game = session.game
    if not game.is_won or session.table.replay:
        return {"win": shown_if(False)}
    stones, other = rewards.stones(session), rewards.other_daily(session)
    title = results.PERFECT if game.figure == game.par else results.YOU_WON
    return {
        "win": shown_if(True),
        "win-cairn": shown_if(stones) | {"data-stones": str(sum(stones.values()))},
        "win-title": {"text": results.PUZZLE_WON() if game.is_puzzle else title()},
        "win-result": {"text": game.deal.label if game.is_puzzle else _figures(game)},
        "win-stones": {"children": [_stone(*stone) for stone in stones.items()]},
        "win-news": {"text": "\n".join(rewards.news(session))},
        "win-other-daily": shown_if(other) | {"text": _daily_name(other) if other else ""},
        "win-next": {
            "class": None if other else "primary",
            "text": (results.NEXT_PUZZLE if game.is_puzzle else results.NEXT_DEAL)(),
        },
    }


def _figures(game: Game) -> str:
    number = language.formats.number
    own = labels.MOVES(game.figure)
    if game.rules.plays_for_score:
        own = results.SCORE(score=number(game.figure))
    return labels.dotted(own, results.PAR(par=number(game.par)) if game.par else "")


def _daily_name(table_name: str) -> str:
    if table_name == PUZZLE_TABLE:
        return results.TODAYS_PUZZLE()
    return results.OTHER_DAILY(game=labels.title(GAMES[table_name]))


def _stone(purpose: str, is_earned: bool) -> Node:
    spoken = (results.EARNED if is_earned else results.NOT_EARNED)(stone=purpose)
    parts = [
        ("span", {"text": purpose, "aria-hidden": "true"}),
        ("span", {"text": spoken, "class": "unseen"}),
    ]
    return "li", {"data-earned": present(is_earned), "children": parts}
