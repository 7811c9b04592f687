"""How each kind of goal is said: on the table, in the guide and in Solve."""

from abc import ABC, abstractmethod

from game.rules import Goal, Position, Rules
from game.rules.goal import Kind, Points, RankCards, TableCards, WholeTable
from game.text import guide
from game.text.cards import any_card_of, rank_name, rank_plural
from game.text.language import Counted, Sentence, language, sentences

CLEAR_TABLE = Sentence("Clear the table")
CLEAR_CARDS = Counted("Clear {count} card", "Clear {count} cards")
REACH_SCORE = Sentence("Reach {score} points", "a goal")
# Translators: {card} is like "a 7", and {cards} is like "7s" or "queens".
CLEAR_RANK = {
    1: Sentence("Clear {card}"),
    2: Sentence("Clear two {cards}"),
    3: Sentence("Clear three {cards}"),
    4: Sentence("Clear all four {cards}"),
}

MOST_CARDS = Sentence("Most cards")
BEST_SCORE = Sentence("Best score", "goal")
# Translators: a goal. {cards} is "7s", "queens" and so on.
MOST_OF_RANK = Sentence("Most {cards}")

POINTS = Counted("{count} point", "{count} points")
OF_CARDS = Counted("{got} of {count} card", "{got} of {count} cards")
# Translators: {rank} is "7" or "queen".
OF_RANK = Counted("{count} card of rank {rank}", "{count} cards of rank {rank}")


class Wording(ABC):
    def __init__(self, goal: Goal) -> None:
        self.goal = goal

    @abstractmethod
    def aim(self, target: int) -> str:
        """The goal with a target: "Clear all four 7s"."""

    @abstractmethod
    def option(self) -> str:
        """The goal in Solve's list: "Most 7s"."""

    @abstractmethod
    def amount(self, count: int, start: Position) -> str:
        """What a line from `start` gets: "3 cards of rank 7"."""

    def briefing(self, rules: Rules, start: Position) -> str:
        """What the player needs to be told before the first move, if anything."""
        return ""

    def guide_note(self) -> str:
        """What the guide adds to its account of how a game is won."""
        return guide.OWN_GOAL()

    def guide_scoring(self, rules: Rules, position: Position) -> str:
        """The guide's account of what can still be scored."""
        return guide.scoring(rules, position)


class CardsWording(Wording):
    def aim(self, target: int) -> str:
        return CLEAR_CARDS(target)

    def option(self) -> str:
        return MOST_CARDS()

    def amount(self, count: int, start: Position) -> str:
        return OF_CARDS(start.cards_left, got=count)


class TableWording(CardsWording):
    def aim(self, target: int) -> str:
        return CLEAR_TABLE()

    def option(self) -> str:
        return CLEAR_TABLE()

    def guide_note(self) -> str:
        return ""

    def guide_scoring(self, rules: Rules, position: Position) -> str:
        return sentences(guide.scoring(rules, position), guide.win_scoring(rules, position))


class PointsWording(Wording):
    def aim(self, target: int) -> str:
        return REACH_SCORE(score=language.formats.number(target))

    def option(self) -> str:
        return BEST_SCORE()

    def amount(self, count: int, start: Position) -> str:
        return POINTS(count)

    def briefing(self, rules: Rules, start: Position) -> str:
        return guide.scoring(rules, start)


class RankWording(Wording):
    @property
    def _rank(self) -> int:
        assert self.goal.rank
        return self.goal.rank

    def aim(self, target: int) -> str:
        return CLEAR_RANK[target](card=any_card_of(self._rank), cards=rank_plural(self._rank))

    def option(self) -> str:
        return MOST_OF_RANK(cards=rank_plural(self._rank))

    def amount(self, count: int, start: Position) -> str:
        return OF_RANK(count, rank=rank_name(self._rank))


WORDINGS: dict[type[Kind], type[Wording]] = {
    WholeTable: TableWording,
    TableCards: CardsWording,
    Points: PointsWording,
    RankCards: RankWording,
}


def wording_of(goal: Goal) -> Wording:
    return WORDINGS[type(goal.kind)](goal)
