"""What is said when a game comes to the table, and when a move sets a record."""

from game.play.change import Message
from game.play.game import Game
from game.records.results import Results
from game.records.statistics import is_personal_best
from game.text import guide, labels, moves, notices, puzzles, results
from game.text.language import language, sentences

NOTABLE_RUN = 5


def greeting(game: Game, *, is_new: bool, wants_tip: bool) -> Message:
    rules, deal, history = game.rules, game.deal, game.history
    spoken = notices.RESUMED(history.cursor, game=labels.title(rules))
    if is_new:
        goal = labels.goal_name(deal.goal) if deal.shows_stock else labels.house_rules(rules)
        described = labels.dotted(deal.label, goal)
        spoken = notices.DEALT(game=labels.title(rules), deal=described)
    if history.moves:
        return Message("", spoken)
    lesson = puzzles.lesson(rules.name, deal.puzzle) if deal.puzzle else ""
    scoring = guide.scoring(rules, game.start, deal.goal) if deal.goal.name == "score" else ""
    tip = moves.TIPS[rules.name]() if wants_tip else ""
    return Message(lesson or sentences(_friends_result(game), tip) or scoring, spoken)


def _friends_result(game: Game) -> str:
    if not game.beat:
        return ""
    if game.rules.plays_for_score:
        return results.FRIEND_SCORED(score=language.formats.number(game.beat))
    return results.FRIEND_WON_IN(game.beat)


def best_run(game: Game, stored: Results) -> str:
    """News of a longest run. A first game under some rules has nothing to beat."""
    run = game.history.position.run
    others = (result.run for result in stored.of_others(game))
    own = stored.get(game.id) if run >= NOTABLE_RUN else None
    is_best = own and run > (own.run or 0) and is_personal_best(run, others)
    return results.BEST_RUN(length=run) if is_best else ""
