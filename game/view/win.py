"""The panel after a win."""

from game.deals.modes import PUZZLE_TABLE
from game.play.game import Game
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
    stones, other = session.ledger.stones(game), rewards.other_daily(session)
    is_perfect = game.deal.has_par and game.figure == game.par
    title = results.PERFECT if is_perfect else game.mode.wording.won
    return {
        "win": shown_if(True),
        "win-cairn": shown_if(stones) | {"data-stones": str(sum(stones.values()))},
        "win-title": {"text": title()},
        "win-result": {"text": game.deal.label if game.mode.is_set_task else _figures(game)},
        "win-stones": {"children": [_stone(*stone) for stone in stones.items()]},
        "win-news": {"text": "\n".join(rewards.news(session))},
        "win-other-daily": shown_if(other) | {"text": _daily_name(other) if other else ""},
        "win-next": {
            "class": None if other else "primary",
            "text": game.mode.wording.next_game(),
        },
    }


def _figures(game: Game) -> str:
    par = results.PAR(par=language.formats.number(game.par)) if game.par else ""
    return labels.dotted(game.measure.result(game.figure), par)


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
