"""What is said when a game comes to the table."""

from game.play.change import Message
from game.play.game import Game
from game.text import ascent, challenges, labels, moves, notices, puzzles
from game.text.goals import wording_of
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
    if deal.mode.states_rules:
        return Message(challenges.task(rules, deal.goal), spoken)
    lesson = _lesson(game)
    briefing = wording_of(deal.goal).briefing(rules, game.start)
    tip = moves.TIPS[rules.name]() if wants_tip else ""
    if deal.step and deal.step.number == 1:
        return Message(ascent.RULES(), spoken)
    friend = game.measure.friends_result(game.beat) if game.beat else ""
    return Message(lesson or sentences(friend, tip) or briefing, spoken)


def _lesson(game: Game) -> str:
    """What a puzzle of the book teaches. A lesson may name ranks, so a return has none."""
    if not game.deal.puzzle:
        return ""
    from game.deals.puzzles import is_returning  # kept out of the start

    is_original = not is_returning(game.rules, game.deal)
    return puzzles.lesson(game.rules.name, game.deal.puzzle) if is_original else ""
