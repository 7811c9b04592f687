"""Pyramid's verdicts when passes are limited, by a depth-first search that can pause.

Drawing only moves the clock on. So cards that are lost at one clock are lost at every later
one, and cards that are won at one clock are won at every earlier one. Reserve kings are left out,
since throwing one away never hurts.
"""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.position import Position
from game.solve.pyramid_steps import PASS, PyramidSteps, State, Step
from game.solve.pyramid_verdicts import PyramidVerdicts

MOST_DEAD_ENDS = 100_000  # then they are forgotten, which costs only time
NEVER = 100 * PASS
CardsInPlay = tuple[int, bytes]  # a state without its clock


class PassSearch:
    def __init__(self, steps: PyramidSteps, unlimited: PyramidVerdicts) -> None:
        self._steps = steps
        self._unlimited = unlimited
        # These only ever hold what is proven, so a search can be dropped at any step.
        self._won_until: dict[CardsInPlay, int] = {}
        self._lost_from: dict[CardsInPlay, int] = {}
        self._answers: dict[CardsInPlay, int] = {}  # the part of _lost_from that is never forgotten

    def verdict(self, position: Position) -> bool | None:
        return self._verdict(self._state_of(position))

    def search(self, position: Position) -> Iterator[None]:
        start = self._state_of(position)
        # The states being tried, each with the draws that led to it and its untried steps.
        path = [(0, start, self._steps.steps(start))] if self._verdict(start) is None else []
        while path:
            yield
            _, state, untried = path[-1]
            for draws, _, after in untried:
                verdict = self._verdict(after)
                if verdict is not False:
                    path.append((draws, after, self._steps.steps(after)))
                    if verdict:
                        self._keep_win(path)
                        return
                    break
            else:
                path.pop()
                if len(self._lost_from) >= MOST_DEAD_ENDS + len(self._answers):
                    self._lost_from = self._answers.copy()
                self._keep_loss(state, self._lost_from)
        if self._verdict(start) is False:
            self._keep_loss(start, self._answers)

    def _state_of(self, position: Position) -> State:
        outline, reserve, clock = self._steps.state_of(position)
        kings = self._steps.kings
        in_waste = sum(reserve.count(king, 0, len(position.waste)) for king in kings)
        return outline, reserve.translate(None, kings), clock - in_waste

    def _verdict(self, state: State) -> bool | None:
        outline, reserve, clock = state
        ranks = self._steps.offers[outline].ranks
        if not ranks or clock <= self._won_until.get((outline, reserve), -1):
            return True
        cards, clock = self._in_play(state)
        if clock >= self._lost_from.get(cards, NEVER):
            return False
        return None if self._unlimited.can_win(outline, ranks, cards[1]) else False

    def _in_play(self, state: State) -> tuple[CardsInPlay, int]:
        """On the last pass, buried cards are as good as gone."""
        outline, reserve, clock = state
        gone = self._steps.buried(state) if clock // PASS == self._steps.rules.most_resets else 0
        return (outline, reserve[gone:]), clock - gone

    def _keep_win(self, path: list[tuple[int, State, Iterator[Step]]]) -> None:
        """Each state is won until its removal, so that the draws on the way are known too."""
        for (_, state, _), (draws, _, _) in pairwise(path):
            outline, reserve, clock = state
            resets, turned = divmod(clock % PASS + draws, len(reserve) + 1)
            until = (clock // PASS + resets) * PASS + turned
            cards = outline, reserve
            self._won_until[cards] = max(until, self._won_until.get(cards, 0))

    def _keep_loss(self, state: State, lost_from: dict[CardsInPlay, int]) -> None:
        cards, clock = self._in_play(state)
        lost_from[cards] = min(clock, lost_from.get(cards, NEVER))
