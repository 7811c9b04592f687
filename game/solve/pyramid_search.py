"""Whether a Pyramid position can gain enough of a goal, by a depth-first search that can pause.

Drawing only moves the clock on. So cards that are lost at one clock are lost at every later
one, and cards that are won at one clock are won at every earlier one. Throwing a reserve king away
never hurts, so it goes as soon as it can; if the goal does not count kings, they are left out.
"""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.deck import KING
from game.rules.goal import Goal
from game.rules.position import Position
from game.rules.pyramid import Pyramid
from game.solve.pyramid_goal import Tally
from game.solve.pyramid_steps import PASS, PyramidSteps, State, Step
from game.solve.pyramid_verdicts import PyramidVerdicts

MOST_DEAD_ENDS = 100_000  # then they are forgotten, which costs only time

CardsInPlay = tuple[int, bytes]  # a state without its clock
Losses = dict[CardsInPlay, tuple[int, int]]  # from this clock on, the cards cannot gain this much


class GoalSearch:
    def __init__(self, rules: Pyramid, start: Position, goal: Goal) -> None:
        self.steps = PyramidSteps(rules, start.tableau)
        self.unlimited = PyramidVerdicts(rules, start.tableau)
        self.tally = Tally(self.steps, self.unlimited, start.tableau, goal)
        self.most_dead_ends = MOST_DEAD_ENDS
        # These only ever hold what is proven, so a search can be dropped at any step.
        self._won_until: dict[tuple[int, bytes, int], int] = {}
        self._lost: Losses = {}
        self._refused: set[tuple[State, int]] = set()  # lost questions, which are never forgotten

    @property
    def states_held(self) -> int:
        return len(self._lost) + len(self.tally.limits)

    def verdict(self, position: Position, wanted: int) -> bool | None:
        """Whether this much more can be gained, if that is known."""
        state = self._state_of(position)
        return False if (state, wanted) in self._refused else self._verdict(state, wanted)

    def search(self, position: Position, wanted: int) -> Iterator[None]:
        if self.verdict(position, wanted) is None:
            yield from self._search(self._state_of(position), wanted)
        if self.verdict(position, wanted) is False:
            self._refused.add((self._state_of(position), wanted))

    def _search(self, start: State, wanted: int) -> Iterator[None]:
        may_stay = self.tally.left(*start[:2]) - wanted
        # The states being tried: the draws that led to each, its gain wanted, its untried steps.
        path = [(0, start, wanted, self._steps_from(start))]
        while path:
            yield
            for draws, _, after in path[-1][3]:
                rest = self.tally.left(after[0], after[1]) - may_stay
                verdict = self._verdict(after, rest)
                if verdict is None:
                    (outline, reserve), _ = self._in_play(after)
                    if not (yield from self.tally.could_gain(outline, reserve, rest)):
                        continue
                if verdict is not False:
                    path.append((draws, after, rest, self._steps_from(after)))
                    if verdict:
                        self._keep_win(path)
                        return
                    break
            else:
                _, state, rest, _ = path.pop()
                if len(self._lost) >= self.most_dead_ends:
                    self._lost.clear()
                cards, clock = self._in_play(state)
                self._lost[cards] = clock, rest

    def _steps_from(self, state: State) -> Iterator[Step]:
        for step in self.steps.steps(state):
            draws, move, (outline, reserve, _) = step
            if self.steps.rules.most_resets is None:
                step = draws, move, (outline, reserve, 0)
            yield step
            if len(move) == 1 and outline == state[0]:
                return

    def _state_of(self, position: Position) -> State:
        outline, reserve, clock = self.steps.state_of(position)
        if KING not in self.tally.counted:
            clock -= reserve.count(KING, 0, len(position.waste))
            reserve = reserve.replace(bytes([KING]), b"")
        return outline, reserve, 0 if self.steps.rules.most_resets is None else clock

    def _verdict(self, state: State, wanted: int) -> bool | None:
        outline, reserve, clock = state
        if wanted <= 0 or clock <= self._won_until.get((outline, reserve, wanted), -1):
            return True
        if not self.steps.offers[outline].ranks:
            return False
        cards, clock = self._in_play(state)
        loss = self._lost.get(cards)
        return False if loss and clock >= loss[0] and wanted >= loss[1] else None

    def _in_play(self, state: State) -> tuple[CardsInPlay, int]:
        """On the last pass, buried cards are as good as gone."""
        outline, reserve, clock = state
        gone = self.steps.buried(state) if clock // PASS == self.steps.rules.most_resets else 0
        return (outline, reserve[gone:]), clock - gone

    def _keep_win(self, path: list[tuple[int, State, int, Iterator[Step]]]) -> None:
        """Each state is won until its removal, so that the draws on the way are known too."""
        for (_, (outline, reserve, clock), wanted, _), (draws, *_) in pairwise(path):
            resets, turned = divmod(clock % PASS + draws, len(reserve) + 1)
            until = (clock // PASS + resets) * PASS + turned
            cards = outline, reserve, wanted
            self._won_until[cards] = max(until, self._won_until.get(cards, 0))
