"""The daily challenge: a whole deal, its rules and a goal. A date means the same one for ever.

tools/challenges writes data/challenges.txt, one day a line from `FIRST_DAY`: a deal's number, the
house rules, the goal and its target. docs/challenges.md has an example.
"""

from datetime import date

from game.deals.deal import Deal, Origin
from game.deals.disguise import mirrored_slots, other_ranks, renamed_goal
from game.deals.inputs import DealError
from game.deals.lists import read_list
from game.deals.numbers import numbered_deck
from game.rules import Goal, Rules, read_rules
from game.text import challenges
from game.text.language import language

FIRST_DAY = date(2026, 12, 25)
DAYS_LISTED = 378  # whole fortnights, so that a line keeps its weekday and its game
GAMES_IN_TURN = ("pyramid", "tripeaks")  # on even and odd days: never the daily puzzle's game


def game_of(day: date) -> str:
    return GAMES_IN_TURN[day.toordinal() % len(GAMES_IN_TURN)]


def challenge_of(day: date) -> tuple[Rules, Deal]:
    """The challenge of this day. When the list starts again, it is mirrored and reranked."""
    if day < FIRST_DAY:
        raise DealError(challenges.TOO_EARLY(day=language.formats.day(FIRST_DAY)))
    lap, line_number = divmod((day - FIRST_DAY).days, DAYS_LISTED)
    number, words, goal, target = read_list("challenges")[line_number].split()
    rules, deck = read_rules(game_of(day), words), numbered_deck(int(number))
    if lap:
        ranks = other_ranks(rules, lap, numbered_deck(day.toordinal()))
        goal = renamed_goal(goal, ranks)
        deck = tuple(card._replace(rank=ranks[card.rank - 1]) for card in deck)
    if lap % 2:
        deck = (*(deck[slot] for slot in mirrored_slots(rules)), *deck[rules.layout.size :])
    return rules, Deal(deck, origin=Origin.CHALLENGE, day=day, goal=Goal(goal, int(target)))


def sentence(rules: Rules, deal: Deal) -> str:
    """The goal, and everything in which the rules differ from Classic."""
    return challenges.task(rules, deal.goal)
