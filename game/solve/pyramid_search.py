"""Whether a Pyramid position can gain enough of a goal, by a depth-first search that can pause.

Drawing only moves the clock on. So cards that are lost at one clock are lost at every later
one, and cards that are won at one clock are won at every earlier one. Throwing a reserve king away
never hurts, so it goes as soon as it can; if the goal does not count kings, they are left out.
"""

from collections.abc import Generator, Iterator
from functools import cache
from itertools import pairwise

from game.rules import KING, RANKS, WASTE, Goal, Position
from game.rules.pyramid import TOTAL, Pyramid
from game.solve.pyramid_steps import NEVER, PASS, PyramidSteps, State, Steps, usable_run
from game.solve.pyramid_verdicts import UnlimitedResets
from game.solve.tallies import tally_of

MOST_DEAD_ENDS = 75_000  # then they are forgotten, which costs only time

Cards = tuple[int, bytes]  # a state without its clock
# A state being tried: the draws that led to it, the gain wanted, and the steps not tried yet.
PathEntry = tuple[int, State, int, Steps]


class GoalSearch:
    def __init__(self, rules: Pyramid, start: Position, goal: Goal) -> None:
        self.steps = PyramidSteps(rules, start.tableau)
        self.unlimited = UnlimitedResets(rules, start.tableau)
        self.counter = GoalCounter(self.steps, self.unlimited, goal)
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
        if wanted <= 0 or clock <= self._won_until.get((outline, reserve, wanted), -1):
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
        counter, facts, lost_from = self.counter, self.steps.facts, self._lost_from
        spare = counter.left(start[0], start[1]) - wanted  # how much of the goal may be missed
        must_clear = self._must_clear(start, wanted)
        only_clear = must_clear and not counter.counted
        path: list[PathEntry] = [(0, start, wanted, self._steps_from(start))]
        in_play = [self._in_play(*start, must_clear)]  # for each state on the path
        while path:
            _, state, _, untried = path[-1]
            for draws, move, after in untried:
                outline, reserve, clock = after
                ranks = facts(outline).ranks
                wanted = len(ranks) if only_clear else counter.left(outline, reserve) - spare
                cards, its_clock = self._in_play(outline, reserve, clock, must_clear)
                loss = lost_from.get(cards)
                if loss and its_clock >= loss[0] and wanted >= loss[1]:
                    continue
                if must_clear and not self.unlimited.can_win(outline, ranks, cards[1]):
                    if draws and self._loses_by(state, clock + (WASTE in move)):
                        untried.close()  # the steps that are left draw even more
                    continue
                if wanted <= 0 or clock <= self._won_until.get((outline, reserve, wanted), -1):
                    self._keep_win([*path, (draws, after, wanted, untried)])
                    return
                if only_clear or (ranks and (yield from counter.limit(*cards)) >= wanted):
                    path.append((draws, after, wanted, self._steps_from(after)))
                    in_play.append((cards, its_clock))
                    yield
                    break
            else:
                if len(lost_from) >= self.most_dead_ends:
                    lost_from.clear()
                cards, its_clock = in_play.pop()
                lost_from[cards] = its_clock, path.pop()[2]

    def _must_clear(self, state: State, wanted: int) -> bool:
        """Whether the gain is out of reach unless the top card goes."""
        return self.counter.left(state[0], state[1]) - wanted < self.counter.top_bonus

    def _loses_by(self, state: State, clock: int) -> bool:
        """Whether drawing on to this clock leaves too few cards to clear the pyramid."""
        (outline, usable), _ = self._in_play(state[0], state[1], clock, must_clear=True)
        return not self.unlimited.can_win(outline, self.steps.facts(outline).ranks, usable)

    def _steps_from(self, state: State) -> Steps:
        if KING in state[1] or self.steps.last_pass == NEVER:
            return self._steps_to_first_king(state)
        return self.steps.steps(state)

    def _steps_to_first_king(self, state: State) -> Steps:
        """The steps as far as the first that throws a reserve king away: none draws past it."""
        for draws, move, (outline, reserve, clock) in self.steps.steps(state):
            yield draws, move, (outline, reserve, self._clock_that_matters(clock))
            if len(move) == 1 and outline == state[0]:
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


class GoalCounter:
    """What a goal counts, and the most of it that a state could still gain.

    Every count follows from the cards that are left, whatever the way there. The limit comes from
    an easier game, in which the reserve is a *bag*: any of its cards may be played at any time.
    """

    def __init__(self, steps: PyramidSteps, unlimited: UnlimitedResets, goal: Goal) -> None:
        self._steps = steps
        self._unlimited = unlimited
        self.counted, self._points, self._bonuses = tally_of(goal).pyramid_worth(steps.rules)
        self.top_bonus = self._bonuses[0][1] if self._bonuses else 0  # the top card's own
        self._uncounted = bytes(rank for rank in RANKS if rank not in self.counted)
        self._bonus_left = cache(self._sum_bonuses)
        self.limits: dict[tuple[int, bytes], int] = {}  # by outline and sorted bag

    def left(self, outline: int, reserve: bytes) -> int:
        """What the goal would gain if all of these cards were removed."""
        counted = (self._steps.facts(outline).ranks + reserve).translate(None, self._uncounted)
        return self._bonus_left(outline) + self._points * len(counted)

    def limit(self, outline: int, reserve: bytes) -> Generator[None, None, int]:
        """The most that can be gained with the reserve as a bag. It recurses for each removal."""
        bag = bytes(sorted(reserve))
        if (outline, bag) not in self.limits:
            yield
            ranks, left = self._steps.facts(outline).ranks, self.left(outline, bag)
            if_cleared = self._bonus_left(outline) + self._most_from_pairs(ranks, bag)
            can_clear = self._unlimited.can_win(outline, ranks, bag)
            most = if_cleared if can_clear else self._most_from_pairs(b"", bag)
            for _, _, (after, rest, _) in self._steps.steps((outline, bag, 0)):
                if most == if_cleared:
                    break
                if after != outline:  # removals within the bag are counted where the line ends
                    gain = left - self.left(after, rest)
                    most = max(most, gain + (yield from self.limit(after, rest)))
            self.limits[outline, bag] = most
        return self.limits[outline, bag]

    def _most_from_pairs(self, pyramid_ranks: bytes, bag: bytes) -> int:
        """What the counted cards earn if all that have a partner go, and the kings."""
        cards, removals = pyramid_ranks + bag, 0
        for rank in self.counted:
            partner = TOTAL - rank
            if rank == KING:
                removals += cards.count(KING)
            elif self._steps.plays_from_stock:
                removals += min(cards.count(rank), cards.count(partner))
            else:  # every pair takes a card from the pyramid
                in_pyramid = pyramid_ranks.count(rank) + pyramid_ranks.count(partner)
                removals += min(cards.count(rank), cards.count(partner), in_pyramid)
        return self._points * removals

    def _sum_bonuses(self, outline: int) -> int:
        cards = self._steps.cards_in(outline)
        return sum(bonus for slots, bonus in self._bonuses if any(cards[slot] for slot in slots))
