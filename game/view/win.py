"""The panel after a win."""

from game.measures import SCORE
from game.play.game import Game
from game.records.trail import Trail, trail_at
from game.session import rewards
from game.session.session import Session
from game.session.today import day_to_play
from game.text import endings, labels, today
from game.text import trail as words
from game.text.language import language, sentences
from game.view.attributes import Attributes, Node, View, present, shown_if
from game.view.cairn import cairn_picture
from game.view.effects import STONES_LAND


def win_view(session: Session) -> View:
    game = session.game
    if not game.is_won or session.table.replay:
        # Without its command, the `data-command` hook finds only the button under the cards.
        return {"win": shown_if(False), "win-next": {"data-command": None, "text": ""}}
    stones = session.ledger.stones(game)
    is_perfect = game.deal.has_par and game.figure == game.par
    title = endings.PERFECT if is_perfect else game.mode.wording.won
    # Earned stones go at the bottom of the pile, so that none rests on a missing one.
    earned_first = sorted(stones, key=lambda purpose: not stones[purpose])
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
        **_cairn(session),
        "win-next": {"data-command": None, "data-opens": None} | _next_button(session),
        "win-way-back": shown_if(session.table.way_back),
        "win-sound": shown_if(rewards.offers_sound(session)),
    }


def _next_button(session: Session) -> Attributes:
    """Leads to the day's next task, to Today once all are done, or else to another game."""
    game, step = session.game, rewards.after_daily_win(session)
    if step == rewards.ENDING:
        return {
            "text": today.SEE_THE_DAY(),
            "data-opens": "today",
            "data-topic": str(game.deal.day),
        }
    if step:
        day = day_to_play(session)
        is_today = day == game.deal.day == session.today
        task = labels.dotted(
            today.task_name(step), "" if is_today else language.formats.short_day(day)
        )
        return {"text": today.NEXT_TASK(task=task), "data-command": "next-today"}
    return {"text": game.mode.wording.next_game(), "data-command": "new-game"}


def _result(game: Game) -> str:
    """The figure that the game is measured by, and the score if that is another."""
    has_other_score = game.rules.keeps_score and game.measure is not SCORE
    score = SCORE.result(game.history.score or 0) if has_other_score else ""
    return labels.dotted(game.measure.result(game.figure), score)


def _best_possible(game: Game) -> str:
    if game.mode.is_set_task or not game.par:
        return ""
    return endings.BEST_POSSIBLE(result=game.measure.result(game.par))


def _cairn(session: Session) -> View:
    """The cairn that this win's new stones land on. One that they finish is shown whole."""
    if session.link.is_only or not session.reading.is_done:
        return {"win-cairn": shown_if(False), "win-opened": shown_if(False)}
    total, before = session.cairn.total, session.stones_before_win
    if before is None or not 0 <= total - before <= len(STONES_LAND):  # as after a restore
        before = total
    start, now = trail_at(before), trail_at(total)
    is_finished = now.finished > start.finished
    shown = start._replace(stones=start.size) if is_finished else now
    pile = cairn_picture(shown)
    for (_, stone), seconds in zip(pile[start.stones : shown.stones], STONES_LAND, strict=False):
        stone |= {"data-new": "", "style": f"{stone['style']};--lands:{seconds}s"}
    return {
        "win-cairn": shown_if(True),
        "win-pile": {"children": pile},
        "win-total": {"text": words.IN_ALL(count=language.formats.number(total))},
        "win-opened": shown_if(is_finished) | {"text": _finished(start) if is_finished else ""},
    }


def _finished(trail: Trail) -> str:
    """Says that this cairn is finished, and which design that opens."""
    reward = trail.next_reward
    opened = words.OPENED[reward.setting](name=words.NAMES[reward.name]()) if reward else ""
    return sentences(words.CAIRN_FINISHED(), opened)


def _stone(purpose: str, is_earned: bool, lands_after: float) -> Node:
    spoken = (endings.EARNED if is_earned else endings.NOT_EARNED)(stone=purpose)
    parts = [
        ("span", {"text": purpose, "class": "purpose", "aria-hidden": "true"}),
        ("span", {"text": spoken, "class": "unseen"}),
    ]
    timing = f"--lands:{lands_after}s"
    return "li", {"data-earned": present(is_earned), "style": timing, "children": parts}
