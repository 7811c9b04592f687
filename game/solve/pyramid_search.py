"""Whether a Pyramid position can gain enough of a goal, by a depth-first search that can pause.

Drawing only moves the clock on. So cards that are lost at one clock are lost at every later
one, and cards that are won at one clock are won at every earlier one. Throwing a reserve king away
never hurts, so it goes as soon as it can; if the goal does not count kings, they are left out.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.rules import KING, WASTE, Place, Position
from game.rules.pyramid import Pyramid
from game.solve.pyramid_counter import GoalCounter
from game.solve.pyramid_pairings import KIND, KIND_BITS, Pairings, pairings_of, pairs_missed
from game.solve.pyramid_steps import NEVER, PASS, PyramidSteps, State, Steps, usable_run
from game.solve.pyramid_verdicts import UnlimitedResets
from game.solve.tallies import Worth

MOST_DEAD_ENDS = 75_000  # then they are forgotten, which costs only time

Cards = tuple[int, bytes]  # a state without its clock
# A state being tried: the draws that led to it, the gain wanted, and the steps not tried yet.
PathEntry = tuple[int, State, int, "Tries"]
Tries = Iterator[PathEntry | None]  # None wherever the search may pause


class Aim(NamedTuple):
    """What stays the same through one search."""

    spare: int  # how much of the goal may be missed
    must_clear: bool
    slot_bits: dict[Place, int]  # each pyramid card's bits in the pairings


@lru_cache(1024)
def _shared_loss(clock: int, wanted: int) -> tuple[int, int]:
    """The two as a tuple. Many dead ends share one, to save memory."""
    return clock, wanted


class GoalSearch:
    def __init__(self, rules: Pyramid, start: Position, worth: Worth) -> None:
        self.steps = PyramidSteps(rules, start.tableau)
        self.unlimited = UnlimitedResets(rules, start.tableau)
        self.counter = GoalCounter(self.steps, self.unlimited, worth)
        self.most_dead_ends = MOST_DEAD_ENDS
        # These only ever hold what is proven, so a search can be dropped at any step.
        self._won_until: dict[tuple[int, bytes, int], int] = {}  # the clock, by cards and gain
        self._lost_from: dict[Cards, tuple[int, int]] = {}  # the clock, and the gain out of reach
        self._lost_questions: set[tuple[State, int]] = set()  # these are never forgotten

    @property
    def states_held(self) -> int:
        return len(self._lost_from) + len(self.counter.limits)

    def verdict(self, position: Position, wanted: int) -> bool | None:
        """Whether this much more can be gained, if that is known."""
        outline, reserve, clock = state = self._state_of(position)
        if self._is_won(outline, reserve, clock, wanted):
            return True
        if not position.cards_left or (state, wanted) in self._lost_questions:
            return False
        if wanted > self.counter.left(outline, reserve):
            return False
        cards, clock = self._in_play(*state, self._must_clear(state, wanted))
        loss = self._lost_from.get(cards)
        return False if loss and clock >= loss[0] and wanted >= loss[1] else None

    def search(self, position: Position, wanted: int) -> Iterator[None]:
        if self.verdict(position, wanted) is None:
            yield from self._search(self._state_of(position), wanted)
        if not self.verdict(position, wanted):
            self._lost_questions.add((self._state_of(position), wanted))

    def _search(self, start: State, wanted: int) -> Iterator[None]:
        """Keeps the path in a list, because deep recursion would overflow a browser's stack."""
        outline, reserve, _ = start
        spare = self.counter.left(outline, reserve) - wanted
        must_leave = self.counter.must_leave(outline, spare)
        pairings, slot_bits, reserve_bits = pairings_of(self.steps, start, must_leave)
        aim = Aim(spare, self._must_clear(start, wanted), slot_bits)
        slack = self.counter.most_with(outline, reserve, pairings) - wanted
        tries = self._tries(aim, start, pairings, reserve_bits, slack)
        path: list[PathEntry] = [(0, start, wanted, tries)]
        while path:
            for entry in path[-1][3]:
                yield
                if entry:
                    path.append(entry)
                    _, (outline, reserve, clock), wanted, _ = entry
                    if self._is_won(outline, reserve, clock, wanted):
                        self._keep_win(path)
                        return
                    break
            else:
                path.pop()

    def _tries(
        self, aim: Aim, state: State, pairings: Pairings, reserve_bits: list[int], slack: int
    ) -> Tries:
        """Each step that may win. To ask for the next is to say that the last one failed.

        `slack` is how much more the pairings could gain than is wanted.
        """
        counter, facts, lost_from = self.counter, self.steps.facts, self._lost_from
        spare, must_clear, slot_bits = aim
        only_clear = must_clear and not counter.counted
        for draws, move, (outline, reserve, clock) in self._steps_from(state):
            first = clock % PASS  # a step leaves the clock where its reserve cards were
            end = first + len(state[1]) - len(reserve)
            one = reserve_bits[first] if end > first else slot_bits[move[0]]
            other = reserve_bits[end - 1] if end > first + 1 else slot_bits.get(move[-1], 0)
            if_taken = if_refused = slack
            if pair := one & other:
                if not pairings & pair:
                    continue
                if_taken, if_refused = self._slack_after(pairings, one, other, slack)
            ranks = facts(outline).ranks
            if if_taken >= 0:
                clock = self._clock_that_matters(clock)
                wanted = len(ranks) if only_clear else counter.left(outline, reserve) - spare
                cards, its_clock = self._in_play(outline, reserve, clock, must_clear)
                loss = lost_from.get(cards)
                if loss and its_clock >= loss[0] and wanted >= loss[1]:
                    pass
                elif must_clear and not self.unlimited.can_win(outline, ranks, cards[1]):
                    if draws and self._loses_by(state, clock + (WASTE in move)):
                        return  # the steps that are left draw even more
                elif (
                    only_clear
                    or wanted <= 0
                    or (ranks and (yield from counter.limit(*cards)) >= wanted)
                ):
                    after, bits = (
                        (outline, reserve, clock),
                        reserve_bits[:first] + reserve_bits[end:],
                    )
                    tries = self._tries(aim, after, pairings & ~(one | other), bits, if_taken)
                    yield draws, after, wanted, tries
                    if len(lost_from) >= self.most_dead_ends:
                        lost_from.clear()
                    lost_from[cards] = _shared_loss(its_clock, wanted)
            if ranks:  # taking the last card ends the game, so that may be better left for later
                pairings, slack = pairings ^ pair, if_refused
                if slack < 0:
                    return

    def _slack_after(self, pairings: Pairings, one: int, other: int, slack: int) -> tuple[int, int]:
        """The slack if these two cards leave together now, and if they never do."""
        shift = ((one & other).bit_length() - 1) // KIND_BITS * KIND_BITS
        kind, worth = pairings >> shift & KIND, self.counter.pair_worth[shift]
        if_taken, if_refused = pairs_missed(kind, one >> shift, other >> shift)
        return (
            -1 if if_taken is None else slack - worth * if_taken,
            -1 if if_refused is None else slack - worth * if_refused,
        )

    def _is_won(self, outline: int, reserve: bytes, clock: int, wanted: int) -> bool:
        return wanted <= 0 or clock <= self._won_until.get((outline, reserve, wanted), -1)

    def _must_clear(self, state: State, wanted: int) -> bool:
        """Whether the gain is out of reach unless the top card goes."""
        return self.counter.left(state[0], state[1]) - wanted < self.counter.top_bonus

    def _loses_by(self, state: State, clock: int) -> bool:
        """Whether drawing on to this clock leaves too few cards to clear the pyramid."""
        (outline, usable), _ = self._in_play(state[0], state[1], clock, must_clear=True)
        return not self.unlimited.can_win(outline, self.steps.facts(outline).ranks, usable)

    def _steps_from(self, state: State) -> Steps:
        return self._steps_to_first_king(state) if KING in state[1] else self.steps.steps(state)

    def _steps_to_first_king(self, state: State) -> Steps:
        """The steps as far as the first that throws a reserve king away: none draws past it."""
        for draws, move, after in self.steps.steps(state):
            yield draws, move, after
            if len(move) == 1 and after[0] == state[0]:
                return

    def _state_of(self, position: Position) -> State:
        outline, reserve, clock = self.steps.state_of(position)
        if KING not in self.counter.counted:
            clock -= reserve.count(KING, 0, len(position.waste))
            reserve = reserve.replace(bytes([KING]), b"")
        return outline, reserve, self._clock_that_matters(clock)

    def _clock_that_matters(self, clock: int) -> int:
        """The clock, or 0 if resets are unlimited: then every clock is as good as the first."""
        return 0 if self.steps.last_pass == NEVER else clock

    def _in_play(
        self, outline: int, reserve: bytes, clock: int, must_clear: bool
    ) -> tuple[Cards, int]:
        """The state without the reserve cards that the last pass can no longer use."""
        steps = self.steps
        if clock < steps.last_pass:
            return (outline, reserve), clock
        buried, end = steps.buried(outline, reserve, clock - steps.last_pass), len(reserve)
        _, _, _, usable, last_partner = steps.facts(outline)
        if must_clear and last_partner and not steps.plays_from_stock:
            # The top card goes last, so whatever is drawn after its partner must leave before it.
            end = reserve.rfind(last_partner) + 1
            end += usable_run(reserve[end:], usable)
        return (outline, reserve[buried:end]), clock - buried

    def _keep_win(self, path: list[PathEntry]) -> None:
        """Records each state of a winning path as won, through the draws up to its removal."""
        for (_, (outline, reserve, clock), wanted, _), (draws, *_) in pairwise(path):
            resets, turned = divmod(clock % PASS + draws, len(reserve) + 1)
            until = (clock // PASS + resets) * PASS + turned
            won = outline, reserve, wanted
            self._won_until[won] = max(until, self._won_until.get(won, 0))
