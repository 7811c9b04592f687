"""What `solve` finds for one deal."""

from enum import StrEnum
from time import monotonic
from typing import NamedTuple

from game.cli.errors import CommandError
from game.coach.tripeaks import coach_game, coach_move
from game.deals.typed import Reading
from game.deals.unknown import face_up_cards
from game.rules.goal import CLEAR, Goal
from game.rules.position import Move
from game.rules.tripeaks import TriPeaks
from game.solve.base import Improvements
from game.solve.games import make_solver
from game.solve.goals import best_lines


class Search(StrEnum):
    """Which line to look for, when the goal is to clear the table. Each value is its flag."""

    SHORTEST = "--shortest"
    BEST_SCORE = "--best-score"
    NO_PEEKING = "--no-peeking"


class Answer(NamedTuple):
    reading: Reading
    search: Search | None
    goal: Goal
    moves: list[Move]
    winnable: bool | None  # None while any card is unknown
    proven: bool | None = None  # that no line is better; None where that was not asked

    @property
    def reached(self) -> int:
        rules, start = self.reading.rules, self.reading.start
        return self.goal.progress(rules, start, rules.play_all(start, self.moves))

    @property
    def score(self) -> int:
        return self._replace(goal=Goal("score")).reached

    @property
    def won(self) -> bool | None:
        """Whether the moves clear the table, or None if they stop at an unknown card."""
        rules = self.reading.rules
        end = rules.play_all(self.reading.start, self.moves)
        is_waiting = self.reading.unknown.intersection(face_up_cards(rules, end))
        return None if is_waiting else not end.cards_left


def find_answer(
    reading: Reading, search: Search | None, goal: Goal, seconds: float | None
) -> Answer:
    _refuse_impossible(reading, search, goal)
    rules, start = reading.rules, reading.start
    if reading.unknown:
        return Answer(reading, Search.NO_PEEKING, goal, _moves_until_unknown(reading), None)
    solver = make_solver(rules, start)
    answer = Answer(reading, search, goal, [], solver.can_win(start))
    if goal != CLEAR:
        lines = best_lines(rules, start, goal)
    elif search is Search.NO_PEEKING:
        return answer._replace(moves=coach_game(rules, start))
    elif search and answer.winnable:
        is_shortest = search is Search.SHORTEST
        lines = solver.shorter_solutions() if is_shortest else solver.better_solutions()
    else:
        return answer._replace(moves=solver.solution(start) or [])
    moves, proven = best_within(lines, seconds)
    if moves is None:  # time ran out before the first line
        moves = solver.solution(start)
    return answer._replace(moves=moves or [], proven=proven)


def best_within(lines: Improvements, seconds: float | None) -> tuple[list[Move] | None, bool]:
    """The last line that a search finds in time, and whether the search ran to its end."""
    best, began = None, monotonic()
    for line in lines:
        best = best if line is None else line
        if seconds is not None and monotonic() - began > seconds:
            return best, False
    return best, True


def _refuse_impossible(reading: Reading, search: Search | None, goal: Goal) -> None:
    rules = reading.rules
    is_tripeaks = isinstance(rules, TriPeaks)
    asked = search or ("" if goal == CLEAR else f"--goal {goal.name}")
    if search is Search.NO_PEEKING and not is_tripeaks:
        raise CommandError(f"{search} is for TriPeaks only.")
    if (search is Search.BEST_SCORE or goal.name == "score") and not rules.plays_for_score:
        scoring = "streaks" if is_tripeaks else "points"
        raise CommandError(f"{asked} needs a house rule that keeps score: add --rules {scoring}.")
    if count := len(reading.unknown):
        unknown = "1 card is unknown" if count == 1 else f"{count} cards are unknown"
        if not is_tripeaks:
            raise CommandError(f"{unknown}. Go through the stock once, and give every card.")
        if asked and search is not Search.NO_PEEKING:
            raise CommandError(f"{unknown}. {asked} needs every card, the face-down ones too.")


def _moves_until_unknown(reading: Reading) -> list[Move]:
    """The coach never peeks, so no stand-in can sway it until one is turned up."""
    rules, position, moves = reading.rules, reading.start, []
    while reading.unknown.isdisjoint(face_up_cards(rules, position)) and (
        move := coach_move(rules, position)
    ):
        moves.append(move)
        position = rules.play(position, move)
    return moves
