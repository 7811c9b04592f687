"""What a result is counted in: moves, points or cards. A measure knows which way is better."""

from abc import ABC, abstractmethod

from game.rules import Position, Rules
from game.text import counters, labels, moves, results, review
from game.text.language import language, sentences


class Measure(ABC):
    name: str
    direction: int  # 1 if more is better, and -1 if less is
    least_notable = 2  # a smaller difference is too little to praise, or to blame on luck

    @abstractmethod
    def of(self, start: Position, end: Position, length: int) -> int:
        """The figure of a line of `length` moves between these positions."""

    @abstractmethod
    def amount(self, count: int) -> str:
        """The figure with its unit, such as "12 moves"."""

    def cost(self, count: int) -> str:
        """What a slip cost, in the unit of the target on the table, such as "2 spare cards"."""
        return self.amount(count)

    def lead(self, figure: int, other: int) -> int:
        """By how much `figure` is better than `other`. It is negative if it is worse."""
        return self.direction * (figure - other)


class WinMeasure(Measure):
    """A measure by which two wins of one deal are compared."""

    @abstractmethod
    def result(self, figure: int) -> str:
        """A win's figure, as a label."""

    @abstractmethod
    def or_better(self, figure: int) -> str:
        """What a stone is for, such as "In 45 moves or fewer"."""

    @abstractmethod
    def friends_result(self, figure: int) -> str:
        """The figure to beat, as a sentence."""

    @abstractmethod
    def against_friend(self, margin: int) -> str:
        """How a win compares with a friend's, which it leads by `margin`, not 0."""

    def shared(self, figure: int, length: int) -> str:
        """A win in a text to share."""
        return labels.WON_IN(length)

    def target(self, count: int) -> str:
        """A figure to reach, as the table shows it."""
        return self.amount(count)

    def explain_target(self, beat: int | None) -> str:
        """Says what the target is: the friend's result `beat`, or else the third stone's."""
        return (counters.TO_BEAT_MEANS if beat else counters.THIRD_STONE_MEANS)()

    def is_missed(self, target: int, position: Position, length: int) -> bool:
        """Whether a game that stands here, after `length` moves, can no longer meet the target."""
        return False

    def gain_shown(self, before: Position, after: Position) -> str:
        """What a move added, to float over the table, or "" if that is not worth telling."""
        return ""

    def gain_spoken(self, before: Position, after: Position) -> str:
        """The same, for a screen reader."""
        return ""


class Moves(WinMeasure):
    name, direction = "moves", -1

    def of(self, start: Position, end: Position, length: int) -> int:
        return length

    def amount(self, count: int) -> str:
        return labels.MOVES(count)

    def result(self, figure: int) -> str:
        return self.amount(figure)

    def or_better(self, figure: int) -> str:
        return results.FOR_SHORT_GAME(figure)

    def friends_result(self, figure: int) -> str:
        return results.FRIEND_WON_IN(figure)

    def against_friend(self, margin: int) -> str:
        return (results.MOVES_AHEAD if margin > 0 else results.MOVES_BEHIND)(abs(margin))

    def is_missed(self, target: int, position: Position, length: int) -> bool:
        return length + bool(position.cards_left) > target


class SpareCards(Moves):
    """TriPeaks' moves, told as the cards that a win leaves in the stock, which a player can see."""

    def __init__(self, start: Position) -> None:
        self._longest = start.cards_left + len(start.stock)  # a win that draws every card

    def result(self, figure: int) -> str:
        return counters.TO_SPARE(self._longest - figure)

    def target(self, count: int) -> str:
        return self.result(count)

    def explain_target(self, beat: int | None) -> str:
        return sentences(super().explain_target(beat), "" if beat else counters.SPARE_MEANS())

    def cost(self, count: int) -> str:
        return review.SPARE_CARDS(count)

    def or_better(self, figure: int) -> str:
        return counters.WITH_SPARE(self._longest - figure)

    def shared(self, figure: int, length: int) -> str:
        return labels.dotted(labels.WON_IN(length), self.result(figure))

    def is_missed(self, target: int, position: Position, length: int) -> bool:
        return length + position.cards_left > target


class Score(WinMeasure):
    name, direction = "score", 1

    def of(self, start: Position, end: Position, length: int) -> int:
        return end.score - start.score

    def amount(self, count: int) -> str:
        return labels.POINTS(count)

    def result(self, figure: int) -> str:
        return results.SCORE(score=language.formats.number(figure))

    def or_better(self, figure: int) -> str:
        return results.FOR_GOOD_SCORE(score=language.formats.number(figure))

    def friends_result(self, figure: int) -> str:
        return results.FRIEND_SCORED(score=language.formats.number(figure))

    def against_friend(self, margin: int) -> str:
        return (results.POINTS_AHEAD if margin > 0 else results.POINTS_BEHIND)(abs(margin))

    def shared(self, figure: int, length: int) -> str:
        return labels.dotted(labels.WON_IN(length), self.result(figure))

    def gain_shown(self, before: Position, after: Position) -> str:
        points = after.score - before.score
        return f"+{language.formats.number(points)}" if points > 0 else ""

    def gain_spoken(self, before: Position, after: Position) -> str:
        points = after.score - before.score
        return moves.POINTS(points) if points > 0 else ""


class Cards(Measure):
    name, direction = "cards", 1
    least_notable = 1

    def of(self, start: Position, end: Position, length: int) -> int:
        return start.cards_left - end.cards_left

    def amount(self, count: int) -> str:
        return review.CARDS(count)


MOVES, SCORE, CARDS = Moves(), Score(), Cards()


def measure_of(rules: Rules, start: Position | None = None) -> WinMeasure:
    """The measure that compares wins. Given a `start`, TriPeaks' moves are told as spare cards."""
    if rules.plays_for_score:
        return SCORE
    return SpareCards(start) if start and not rules.pairs_cards else MOVES
