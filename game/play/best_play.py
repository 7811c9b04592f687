"""How a game would end with the best play from a position, and so what a move costs."""

from collections.abc import Generator

from game.measures import CARDS, Measure
from game.play.game import Game
from game.rules import Goal, Move, Position, Rules
from game.solve.base import PAGE_STATES, BestLine
from game.solve.games import best_lines

THE_WIN = 10**9  # the cost of a move that loses the win: above any in moves, points or cards


def most_cards(rules: Rules, position: Position) -> Generator[None, None, tuple[list[Move], bool]]:
    """The line that clears the most cards, and whether that is proven."""
    return BestLine(best_lines(rules, position, Goal("cards"), PAGE_STATES)).steps()


class BestPlay:
    """Searches the positions of one game, each only once. A step is the number of moves made."""

    def __init__(self, game: Game, positions: list[Position], *, was_winnable: bool) -> None:
        self._game = game
        self._positions = positions  # at each step
        self._was_winnable = was_winnable
        self.measure: Measure = game.measure if was_winnable else CARDS  # of every cost
        self.found: dict[Position, tuple[list[Move], bool]] = {}  # a line, and if it is proven

    @property
    def is_quick(self) -> bool:
        """Whether moves that were not played can be searched too. In Pyramid it takes seconds."""
        return self._game.rules.name == "tripeaks"

    @property
    def was_too_big(self) -> bool:
        return not all(is_proven for _, is_proven in self.found.values())

    def line_from(self, position: Position) -> list[Move]:
        """The best line found from a position that has been searched."""
        line, _ = self.found[position]
        return line

    def loses_win(self, after: Position) -> bool:
        """Whether a move to this position gives up a win that there was."""
        return self._was_winnable and not self._game.solver.can_win(after)

    def result(
        self, step: int, position: Position | None = None
    ) -> Generator[None, None, int | None]:
        """How the game ends from this step; lower is better. None if unproven.

        `position` is where another move would have led, in place of the game's own.
        """
        game, position = self._game, position or self._positions[step]
        if position not in self.found:
            if self._was_winnable:
                search = game.solver.better_solutions(PAGE_STATES, position)
                self.found[position] = yield from BestLine(search).steps()
            else:
                self.found[position] = yield from most_cards(game.rules, position)
        line, is_proven = self.found[position]
        if not is_proven:
            return None
        end = game.rules.play_all(position, line)
        return -self.measure.direction * self.measure.of(game.start, end, step + len(line))

    def cost(
        self, first: int, last: int, position: Position | None = None
    ) -> Generator[None, None, int | None]:
        """How much worse the result is at step `last` than at `first`. None if unproven.

        `position` stands in for the game's own at `last`.
        """
        before = yield from self.result(first)
        after = yield from self.result(last, position)
        return None if before is None or after is None else after - before
