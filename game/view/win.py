"""The panel after a win."""

from game.deals.modes import PUZZLE_TABLE
from game.measures import SCORE
from game.play.game import Game
from game.rules import GAMES
from game.session import rewards
from game.session.session import Session
from game.text import endings, labels
from game.view.attributes import Node, View, present, shown_if
from game.view.effects import STONES_LAND


def win_view(session: Session) -> View:
    game = session.game
    if not game.is_won or session.table.replay:
        # Without its command, the `data-command` hook finds only the button under the cards.
        return {"win": shown_if(False), "win-next": {"data-command": None, "text": ""}}
    stones, other = session.ledger.stones(game), rewards.other_daily(session)
    is_perfect = game.deal.has_par and game.figure == game.par
    title = endings.PERFECT if is_perfect else game.mode.wording.won
    earned_first = sorted(stones, key=lambda purpose: not stones[purpose])  # so that none floats
    piled = [
        _stone(purpose, stones[purpose], seconds)
        for purpose, seconds in zip(earned_first, STONES_LAND, strict=False)
    ]
    return {
        "win": shown_if(True),
        "win-stones": shown_if(stones) | {"children": piled},
        "win-title": {"text": title()},
        "win-result": {"text": game.deal.label if game.mode.is_set_task else _result(game)},
        "win-best": {"text": _best_possible(game)},
        "win-news": {"text": "\n".join(rewards.news(session))},
        "win-other-daily": shown_if(other) | {"text": _daily_name(other) if other else ""},
        "win-next": {
            "class": None if other else "primary",
            "data-command": "new-game",
            "text": game.mode.wording.next_game(),
        },
        "win-way-back": shown_if(session.table.way_back),
        "win-sound": shown_if(rewards.offers_sound(session)),
    }


def _result(game: Game) -> str:
    """The figure that the game is measured by, and the score if that is another."""
    has_other_score = game.rules.keeps_score and game.measure is not SCORE
    score = SCORE.result(game.history.score or 0) if has_other_score else ""
    return labels.dotted(game.measure.result(game.figure), score)


def _best_possible(game: Game) -> str:
    if game.mode.is_set_task or not game.par:
        return ""
    return endings.BEST_POSSIBLE(result=game.measure.result(game.par))


def _daily_name(table_name: str) -> str:
    if table_name == PUZZLE_TABLE:
        return endings.TODAYS_PUZZLE()
    return endings.OTHER_DAILY(game=labels.title(GAMES[table_name]))


def _stone(purpose: str, is_earned: bool, lands_after: float) -> Node:
    spoken = (endings.EARNED if is_earned else endings.NOT_EARNED)(stone=purpose)
    parts = [
        ("span", {"text": purpose, "class": "purpose", "aria-hidden": "true"}),
        ("span", {"text": spoken, "class": "unseen"}),
    ]
    timing = f"--lands:{lands_after}s"
    return "li", {"data-earned": present(is_earned), "style": timing, "children": parts}
