"""The panel after a win."""

from game.rules.games import GAMES
from game.session import rewards
from game.session.session import Session
from game.text import labels, results
from game.text.language import language
from game.view.attributes import Node, View, present, shown_if


def win_view(session: Session) -> View:
    if not session.game.is_won or session.table.replay:
        return {"win": shown_if(False)}
    win, other = rewards.win_of(session), rewards.other_daily(session)
    stones, number = rewards.stones_of(win), language.formats.number
    result = labels.dotted(
        labels.MOVES(session.game.history.cursor),
        results.SCORE(score=number(win.score)) if win.score else "",
        results.PAR(par=number(win.par)) if win.par else "",
    )
    offer = results.OTHER_DAILY(game=labels.title(GAMES[other])) if other else ""
    return {
        "win": shown_if(True),
        "win-cairn": {"data-stones": str(sum(stone.is_earned for stone in stones))},
        "win-title": {"text": (results.PERFECT if rewards.is_perfect(win) else results.YOU_WON)()},
        "win-result": {"text": result},
        "win-stones": {"children": [_stone(stone) for stone in stones]},
        "win-news": {"text": "\n".join(rewards.news_of(session, win))},
        "win-other-daily": shown_if(other) | {"text": offer},
        "win-next": {"class": None if other else "primary"},
    }


def _stone(stone: rewards.Stone) -> Node:
    spoken = (results.EARNED if stone.is_earned else results.NOT_EARNED)(stone=stone.purpose)
    parts = [
        ("span", {"text": stone.purpose, "aria-hidden": "true"}),
        ("span", {"text": spoken, "class": "unseen"}),
    ]
    return "li", {"data-earned": present(stone.is_earned), "children": parts}
