"""What `solve` finds for one deal: a win, the best line for a goal, or the coach's game."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from game.coach.tripeaks import coach_move
from game.deals.inputs import DealError
from game.deals.typed import Reading
from game.deals.unknown import unknown_on_show
from game.rules import Goal, Move, Position
from game.rules.goal import Kind, Points, RankCards, TableCards
from game.rules.tripeaks import TriPeaks
from game.solve.base import BestLine
from game.solve.games import best_lines, make_solver

# The flags that say which line to search for, when the goal is to clear the table.
SHORTEST, BEST_SCORE, NO_PEEKING = "--shortest", "--best-score", "--no-peeking"
SECONDS_FOR_A_LOST_DEAL = 2  # the default time to find how many of its cards can be cleared

# What a line gets of each kind of goal. The command speaks only English.
GAINS: dict[type[Kind], Callable[[Goal, int], str]] = {
    TableCards: lambda goal, count: f"clears {_counted(count, 'card')}",
    RankCards: lambda goal, count: f"clears {_counted(count, 'card')} of rank {goal.name}",
    Points: lambda goal, count: f"scores {count}",
}


class Question(NamedTuple):
    reading: Reading
    search: str | None
    goal: Goal
    seconds: float | None


class Answer(ABC):
    """A verdict and a line. Each subclass finds its own line, and says what that shows."""

    lost_verdict = "cannot be won"

    def __init__(self, question: Question) -> None:
        self.reading, self.search, self.goal, self.seconds = question
        self.rules, self.start = self.reading.rules, self.reading.start
        self._solver = make_solver(self.rules, self.start)
        # None while any card is unknown.
        self.winnable = None if self.reading.unknown else self._solver.can_win(self.start)
        # `proven` says that no line is better. It is None if the best was not asked for.
        self.moves, self.proven = self._find_line()
        self.end = self.rules.play_all(self.start, self.moves)

    @abstractmethod
    def _find_line(self) -> tuple[list[Move], bool | None]: ...

    @abstractmethod
    def finding(self) -> str:
        """The sentence about the deal, without its subject or its full stop."""

    def fields(self) -> dict[str, object]:
        """What the JSON object says about the line."""
        return {
            **({} if self.proven is None else {"proven": self.proven}),
            **({} if self._score is None else {"score": self._score}),
        }

    @property
    def _score(self) -> int | None:
        return self.end.score if self.rules.plays_for_score else None

    @property
    def _scoring(self) -> str:
        return "" if self._score is None else f", scoring {self._score}"

    @property
    def _length(self) -> str:
        return _counted(len(self.moves), "move")

    @property
    def _under_rules(self) -> str:
        return f"under {self.rules.text if self.rules.words else 'Classic'} rules"

    @property
    def _verdict(self) -> str:
        verdicts = {
            True: "is winnable",
            False: self.lost_verdict,
            None: "has unknown cards, so it has no verdict",
        }
        return f"{verdicts[self.winnable]} {self._under_rules}."


class Win(Answer):
    """Any win, the shortest, or the one with the best score."""

    def _find_line(self) -> tuple[list[Move], bool | None]:
        solver, proven = self._solver, None
        moves: list[Move] = []
        if self.search and self.winnable:
            wins = solver.shorter_solutions if self.search == SHORTEST else solver.better_solutions
            moves, proven = BestLine(wins()).within(self.seconds)
        # Any win will do if no search was asked for, or if time ran out before its first line.
        return moves or solver.solution(self.start) or [], proven

    def finding(self) -> str:
        if not self.winnable:
            return f"{self._verdict}\n{self._most_cards()}"
        how_good = "possible" if self.proven else "found in time"
        fewest = f", the fewest {how_good}," if self.search == SHORTEST else ""
        most = f", the most {how_good}" if self.search == BEST_SCORE else ""
        return f"is winnable in {self._length}{fewest} {self._under_rules}{self._scoring}{most}"

    def _most_cards(self) -> str:
        rules, start = self.rules, self.start
        search = BestLine(best_lines(rules, start, Goal("cards")))
        moves, proven = search.within(self.seconds or SECONDS_FOR_A_LOST_DEAL)
        most = start.cards_left - rules.play_all(start, moves).cards_left
        if proven and not most:
            return "No card can be cleared"
        count = f"{'At most' if proven else 'At least'} {most} of {start.cards_left} cards"
        return f"{count} can be cleared: add --goal cards for that line"


class BestForGoal(Answer):
    """The line that gets the most of a goal."""

    lost_verdict = "cannot be cleared"

    def _find_line(self) -> tuple[list[Move], bool | None]:
        return BestLine(best_lines(self.rules, self.start, self.goal)).within(self.seconds)

    def finding(self) -> str:
        best = "The best line" if self.proven else "The best line found in time"
        gain = GAINS[type(self.goal.kind)](self.goal, self._reached)
        return f"{self._verdict} {best} {gain}" + (f", in {self._length}" if self._reached else "")

    def fields(self) -> dict[str, object]:
        return {"reached": self._reached, **super().fields()}

    @property
    def _reached(self) -> int:
        return self.goal.progress(self.rules, self.start, self.end)


class CoachsGame(Answer):
    """The coach's moves, up to the first unknown card. It never peeks, so no stand-in sways it."""

    def _find_line(self) -> tuple[list[Move], bool | None]:
        rules, position, moves = self.rules, self.start, []
        while not self._shows_unknown(position) and (move := coach_move(rules, position)):
            moves.append(move)
            position = rules.play(position, move)
        return moves, None

    def finding(self) -> str:
        if self._won is None:
            ending = "The coach plays this, and the last move turns up an unknown card"
            return f"{self._verdict} {ending}"
        ending = "wins in" if self._won else "is stuck after"
        return f"{self._verdict} Without peeking, the coach {ending} {self._length}{self._scoring}"

    def fields(self) -> dict[str, object]:
        return {**super().fields(), "won": self._won}

    @property
    def _won(self) -> bool | None:
        """Whether the moves clear the table, or None if they stop at an unknown card."""
        return None if self._shows_unknown(self.end) else not self.end.cards_left

    def _shows_unknown(self, position: Position) -> bool:
        return unknown_on_show(self.rules, position, self.reading.unknown) is not None


def find_answer(question: Question) -> Answer:
    """Picks the kind of answer and finds it. Raises DealError if there can be none."""
    reading, search, goal, _ = question
    if not goal.kind.must_clear:
        _refuse_impossible(reading, f"--goal {goal.name}", goal)
        return BestForGoal(question)
    _refuse_impossible(reading, search, Goal("score") if search == BEST_SCORE else goal)
    return CoachsGame(question) if reading.unknown or search == NO_PEEKING else Win(question)


def check_flags(search: str | None, goal: Goal | None) -> None:
    """Raises DealError if the search does not go with the goal."""
    if search and goal and not goal.kind.must_clear:
        raise DealError(f"{search} is for clearing the table, so leave out --goal.")


def _refuse_impossible(reading: Reading, asked: str | None, counted: Goal) -> None:
    """Raises DealError unless the rules and the known cards allow the flag that was `asked`."""
    rules, is_tripeaks = reading.rules, isinstance(reading.rules, TriPeaks)
    if asked == NO_PEEKING and not is_tripeaks:
        raise DealError(f"{asked} is for TriPeaks only.")
    if not counted.kind.suits(rules):
        advice = f"add --rules {rules.scoring_word}"
        raise DealError(f"{asked} needs a house rule that keeps score: {advice}.")
    if count := len(reading.unknown):
        unknown = "1 card is unknown" if count == 1 else f"{count} cards are unknown"
        if not is_tripeaks:
            raise DealError(f"{unknown}. Go through the stock once, and give every card.")
        if asked and asked != NO_PEEKING:
            raise DealError(f"{unknown}. {asked} needs every card, the face-down ones too.")


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
