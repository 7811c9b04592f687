"""What is said when a game comes to the table."""

from game.play.change import Message
from game.play.game import Game
from game.text import guide, labels, moves, notices, puzzles
from game.text.language import sentences


def greeting(game: Game, *, is_new: bool, wants_tip: bool) -> Message:
    rules, deal, history = game.rules, game.deal, game.history
    spoken = notices.RESUMED(history.cursor, game=labels.title(rules))
    if is_new:
        chosen = deal.chosen_rules(rules)
        terms = labels.house_rules(chosen) if chosen else labels.goal_name(deal.goal)
        described = labels.dotted(deal.label, terms)
        spoken = notices.DEALT(game=labels.title(rules), deal=described)
    if history.moves:
        return Message("", spoken)
    lesson = puzzles.lesson(rules.name, deal.puzzle) if deal.puzzle else ""
    scoring = guide.scoring(rules, game.start, deal.goal) if deal.goal.name == "score" else ""
    tip = moves.TIPS[rules.name]() if wants_tip else ""
    friend = game.measure.friends_result(game.beat) if game.beat else ""
    return Message(lesson or sentences(friend, tip) or scoring, spoken)
