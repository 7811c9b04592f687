"""What `solve` finds for one deal."""

from time import monotonic
from typing import NamedTuple

from game.coach.tripeaks import coach_move
from game.deals.inputs import DealError
from game.deals.typed import Reading
from game.deals.unknown import unknown_on_show
from game.rules import CLEAR, Goal, Move, Position
from game.rules.tripeaks import TriPeaks
from game.solve.base import Improvements
from game.solve.games import best_lines, make_solver

# The flags that say which line to search for, when the goal is to clear the table.
SHORTEST, BEST_SCORE, NO_PEEKING = "--shortest", "--best-score", "--no-peeking"


class Answer(NamedTuple):
    reading: Reading
    search: str | None
    goal: Goal
    winnable: bool | None  # None while any card is unknown
    moves: list[Move]
    proven: bool | None = None  # that no line is better; None where that was not asked

    @property
    def end(self) -> Position:
        return self.reading.rules.play_all(self.reading.start, self.moves)

    @property
    def reached(self) -> int:
        return self.goal.progress(self.reading.rules, self.reading.start, self.end)

    @property
    def won(self) -> bool | None:
        """Whether the moves clear the table, or None if they stop at an unknown card."""
        return None if _shows_unknown(self.reading, self.end) else not self.end.cards_left


def find_answer(reading: Reading, search: str | None, goal: Goal, seconds: float | None) -> Answer:
    _refuse_impossible(reading, search, goal)
    rules, start = reading.rules, reading.start
    solver = make_solver(rules, start)
    winnable = None if reading.unknown else solver.can_win(start)
    if reading.unknown or search == NO_PEEKING:
        return Answer(reading, NO_PEEKING, goal, winnable, _coachs_moves(reading))
    moves, proven = None, None
    if goal != CLEAR:
        moves, proven = best_within(best_lines(rules, start, goal), seconds)
    elif search and winnable:
        lines = solver.shorter_solutions() if search == SHORTEST else solver.better_solutions()
        moves, proven = best_within(lines, seconds)
    if moves is None:  # any win will do, or time ran out before the first line
        moves = solver.solution(start) or []
    return Answer(reading, search, goal, winnable, moves, proven)


def best_within(lines: Improvements, seconds: float | None) -> tuple[list[Move] | None, bool]:
    """The last line that a search finds in time, and whether the search ran to its end."""
    best, began = None, monotonic()
    for line in lines:
        best = best if line is None else line
        if seconds is not None and monotonic() - began > seconds:
            return best, False
    return best, True


def _refuse_impossible(reading: Reading, search: str | None, goal: Goal) -> None:
    is_tripeaks = isinstance(reading.rules, TriPeaks)
    asked = search or ("" if goal == CLEAR else f"--goal {goal.name}")
    if search == NO_PEEKING and not is_tripeaks:
        raise DealError(f"{search} is for TriPeaks only.")
    if (search == BEST_SCORE or goal.name == "score") and not reading.rules.plays_for_score:
        scoring = "streaks" if is_tripeaks else "points"
        raise DealError(f"{asked} needs a house rule that keeps score: add --rules {scoring}.")
    if count := len(reading.unknown):
        unknown = "1 card is unknown" if count == 1 else f"{count} cards are unknown"
        if not is_tripeaks:
            raise DealError(f"{unknown}. Go through the stock once, and give every card.")
        if asked and search != NO_PEEKING:
            raise DealError(f"{unknown}. {asked} needs every card, the face-down ones too.")


def _coachs_moves(reading: Reading) -> list[Move]:
    """The coach never peeks, so no unknown card's stand-in can sway it until it is turned up."""
    rules, position, moves = reading.rules, reading.start, []
    while not _shows_unknown(reading, position) and (move := coach_move(rules, position)):
        moves.append(move)
        position = rules.play(position, move)
    return moves


def _shows_unknown(reading: Reading, position: Position) -> bool:
    return unknown_on_show(reading.rules, position, reading.unknown) is not None
