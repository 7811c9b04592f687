"""What a game starts from."""

from datetime import date
from enum import StrEnum
from typing import Literal, NamedTuple

from game.deals.modes import ASCENT, CHALLENGE, DEAL, HALF_PLAYED, PUZZLE, Mode
from game.deals.numbers import numbered_deck
from game.rules import DEFAULT_GOAL, Deck, Goal, Position, Rules, deck_text
from game.rules.notation import position_text
from game.text import ascent, challenges, labels, results

Form = Literal["cards", "deal", "daily", "puzzle", "challenge"]
# If a link has several, the first of these counts.
DEAL_PARAMETERS: tuple[Form, ...] = ("cards", "deal", "daily", "puzzle", "challenge")


class Origin(StrEnum):
    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    RANDOM = "random"
    DAILY = "daily"
    PUZZLE = "puzzle"
    CHALLENGE = "challenge"
    ASCENT = "ascent"
    CHOSEN = "chosen"  # by number, by link or by its cards


LEVELS = (Origin.WINNABLE, Origin.EASY, Origin.MEDIUM, Origin.HARD, Origin.RANDOM)
# Any other origin gives a plain deal.
MODE_OF = {Origin.PUZZLE: PUZZLE, Origin.CHALLENGE: CHALLENGE, Origin.ASCENT: ASCENT}


class Step(NamedTuple):
    """A puzzle's place in an ascent."""

    run: int
    number: int  # from 1


class Deal(NamedTuple):
    """The cards that a game starts with, its goal, and where they came from."""

    cards: Deck | Position  # a whole deck, or a game that is half played
    number: int | None = None  # of a numbered deal
    origin: Origin = Origin.CHOSEN
    day: date | None = None  # of a daily deal, a daily puzzle or a challenge
    goal: Goal = DEFAULT_GOAL
    puzzle: int | None = None  # its number in the book
    step: Step | None = None  # in an ascent

    @property
    def is_whole(self) -> bool:
        return not isinstance(self.cards, Position)

    @property
    def mode(self) -> Mode:
        return MODE_OF.get(self.origin) or (DEAL if self.is_whole else HALF_PLAYED)

    @property
    def has_par(self) -> bool:
        """Whether wins are compared: with the best possible, and with a friend's."""
        return self.goal.has_par and not self.mode.is_set_task

    @property
    def own_goal(self) -> Goal | None:
        """The goal, unless it is the default."""
        return None if self.goal == DEFAULT_GOAL else self.goal

    @property
    def stated_goal(self) -> Goal | None:
        """The goal, unless it goes without saying."""
        return None if self.has_par else self.goal

    @property
    def reference(self) -> tuple[Form, str]:
        """The link parameter that names it, and its value."""
        if self.step:
            return "puzzle", Origin.ASCENT.value
        if self.origin is Origin.PUZZLE:
            return "puzzle", str(self.day or self.puzzle)
        if self.origin is Origin.CHALLENGE:
            return "challenge", str(self.day)
        if self.day:
            return "daily", self.day.isoformat()
        if self.number:
            return "deal", str(self.number)
        return "cards", self.link_text

    def chosen_rules(self, rules: Rules) -> Rules | None:
        """The rules in force if the player chose them, or None if they came with the deal."""
        return None if self.mode.is_set_task else rules

    def table_name(self, rules: Rules) -> str:
        """The table that it is played on: its game's, unless its mode has one of its own."""
        return self.mode.table or rules.name

    @property
    def text(self) -> str:
        cards = self.cards
        return position_text(cards) if isinstance(cards, Position) else deck_text(cards)

    @property
    def link_text(self) -> str:
        """The cards as a link has them: a whole deck needs no spaces."""
        return self.text.replace(" ", "") if self.is_whole else self.text

    @property
    def label(self) -> str:
        """A puzzle's or challenge's name, or the deal's number with its level or day."""
        if self.step:
            return labels.dotted(ascent.ASCENT(), ascent.STEP(number=self.step.number))
        if self.origin is Origin.PUZZLE:
            return results.puzzle_name(self.puzzle, self.day)
        if self.origin is Origin.CHALLENGE and self.day:
            return challenges.name(self.day)
        origin = "" if self.origin is Origin.CHOSEN else labels.origin(self.origin, self.day)
        return labels.dotted(labels.deal_name(self.number), origin)

    @property
    def short_label(self) -> str:
        """Its name above the cards: just its level or day, if it has one."""
        is_named = self.mode.is_set_task or self.origin is Origin.CHOSEN
        return self.label if is_named else labels.origin(self.origin, self.day)

    def is_ahead_of(self, today: date) -> bool:
        """Whether it belongs to a day that is still to come."""
        return self.day is not None and self.day > today

    def start(self, rules: Rules) -> Position:
        return self.cards if isinstance(self.cards, Position) else rules.start(self.cards)


def numbered_deal(number: int, origin: Origin = Origin.CHOSEN, day: date | None = None) -> Deal:
    return Deal(numbered_deck(number), number, origin, day)
