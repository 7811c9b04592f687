"""What a challenge is called, and what it asks."""

from datetime import date

from game.rules import Goal, Position, Rules
from game.text import labels
from game.text.language import Sentence, language, sentences

NAME = Sentence("Challenge, {day}")
TOO_EARLY = Sentence("There is no challenge before {day}.")
# Translators: {goal} is "Clear all four 7s" or "Reach 18,000 points".
AIM = Sentence("{goal}.")
# Translators: which time through the stock this is.
PASS = Sentence("Pass {number} of {total}")
DIFFERENCES = {
    "no-wrap": Sentence("King and ace are not neighbours."),
    "open": Sentence("The whole table is face up."),
    "streaks": Sentence("Long runs and peaks score more."),
    "passes-1": Sentence("One pass through the stock."),
    "passes-2": Sentence("Two passes through the stock."),
    "passes-3": Sentence("Three passes through the stock."),
    "points": Sentence("Pairs, kings and emptied rows score."),
    "strict": Sentence("A card cannot pair with one that it covers."),
    "two-piles": Sentence("The stock's top card can be played too."),
}


def name(day: date) -> str:
    return NAME(day=language.formats.short_day(day))


def terms(rules: Rules, position: Position) -> str:
    """The house rules in a few words, or after a reset, how far the passes have come."""
    if position.resets and rules.most_resets:
        return PASS(number=position.resets + 1, total=rules.most_resets + 1)
    return labels.house_rules(rules)


def task(rules: Rules, goal: Goal) -> str:
    """The goal, and then what each house rule changes."""
    differences = (DIFFERENCES[word]() for word in sorted(rules.words))
    return sentences(AIM(goal=labels.goal_name(goal)), *differences)
