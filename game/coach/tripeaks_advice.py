"""TriPeaks hints and reviews: the coach's choices, checked by the solver, and their reasons."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from game.coach.base import FACE_DOWN, Advice, Blame, Reason, sight_of
from game.coach.runs import Run, Survey
from game.coach.terms import PEAKS, UNDER
from game.coach.tripeaks import POINT, best_runs, score
from game.rules import ACE, CLEAR, DRAW, KING, Goal, Move, Place, Position, Rules
from game.solve.base import Solver
from game.text import reasons
from game.text.cards import rank_name

CLEAR_LEAD = 20 * POINT  # a move this far behind costs about three wins in a hundred
LONG_RUN = 3
FEW_TAKERS = 2  # a taker is a card still to come on which this one could be played


def advise(rules: Rules, position: Position) -> Advice | None:
    """The coach's own move, which may lose. None once the game is won or stuck."""
    seen = Explainer(rules, position, knows_stock=False)
    runs = best_runs(seen)
    return (
        Advice(runs[0].move, *seen.reason(runs[0], runs)) if runs and position.cards_left else None
    )


def hint(solver: Solver, position: Position, knows_stock: bool) -> Advice:
    rules, seen = solver.rules, Explainer(solver.rules, position, knows_stock)
    runs, hints = best_runs(seen), _hinted_line(solver, position, knows_stock)
    if not seen.hides_a_card:
        runs.sort(key=lambda run: solver.can_win(rules.after(position, run.move)))
        return seen.advice_from_line(solver.goal, list(hints), runs)
    run = seen.visible_run(hints)
    if run.move != runs[0].move:
        return Advice(run.move, reasons.SOLVER_LOOKED())
    return Advice(run.move, *seen.reason(run, runs))


def blame(
    solver: Solver, position: Position, worse: Move, lines: list[list[Move]], knows_stock: bool
) -> Blame:
    """With cards hidden, it is a slip if the coach clearly prefers the better move."""
    seen = Explainer(solver.rules, position, knows_stock)
    runs = {run.move: run for run in best_runs(seen)}
    line, rival = max(lines, key=lambda each: score(seen, runs[each[0]])), runs[worse]
    if not seen.hides_a_card:
        return Blame(True, seen.advice_from_line(solver.goal, line, [rival]))
    run = seen.visible_run(line)
    # The coach plays to win. For a score, a longer run in plain sight is better too.
    longest = max(len(each.slots) for each in seen.runs() if each.move == worse)
    scores_more = solver.rules.plays_for_score and len(run.slots) > longest
    if scores_more or score(seen, runs[run.move]) - score(seen, rival) >= CLEAR_LEAD:
        return Blame(True, Advice(run.move, *seen.reason(run, [rival])))
    return Blame(False, Advice(run.move, *seen.hindsight(run, line, rival)))


def _hinted_line(solver: Solver, position: Position, knows_stock: bool) -> Iterator[Move]:
    """The moves that one hint after another will give, so that a reason promises no other."""
    rules = solver.rules
    while not solver.goal.is_reached(rules, solver.start, position):
        seen, moves = Explainer(rules, position, knows_stock), list(rules.legal_moves(position))
        if seen.hides_a_card and len(moves) > 1:
            moves = [run.move for run in best_runs(seen)]
        move = next(move for move in moves if solver.can_win(rules.after(position, move)))
        yield move
        position = rules.after(position, move)


class Explainer(Survey):
    """What the player can see of a position, and the reasons for a move that it offers."""

    def __init__(self, rules: Rules, position: Position, knows_stock: bool) -> None:
        super().__init__(rules, sight_of(rules, position, shows_stock=knows_stock))
        self._run_sentence = reasons.EXTENDS_RUN if position.run else reasons.STARTS_RUN

    def visible_run(self, line: Iterable[Move]) -> Run:
        """The start of the line, as far as a draw or a card that is face down."""
        run = self.no_run
        for (slot,) in line:
            if not isinstance(slot, int) or self.ranks[slot] == FACE_DOWN:
                break
            run = self.extended(run, slot)
        return run

    def reason(self, run: Run, others: list[Run]) -> Reason:
        """Why the run is better than the first of the others that plays a different card."""
        rival = next((other for other in others if other.move not in (DRAW, run.move)), self.no_run)
        if run.slots:
            return next(self._reasons_to_play(run, rival))
        if not rival.slots:
            return Reason(reasons.NOTHING_FITS())
        wait = reasons.CAN_WAIT if self._freed(rival) else reasons.UNCOVERS_NOTHING
        waiting = Reason(wait(rank=self._name(rival.slots[0])), rival.move)
        return self._keeping(run, rival.slots[0], sorted(run.left)) or waiting

    def advice_from_line(self, goal: Goal, line: list[Move], others: list[Run]) -> Advice:
        """With nothing hidden, a reason may tell what happens later in the line."""
        run, rival = self.visible_run(line), others[0]
        if goal != CLEAR and DRAW not in line:
            return Advice(run.move, reasons.RUN_REACHES_GOAL(), run.slots[1:])
        onwards = dict(pairwise(line[1:])).get(rival.move, ()) if run.left and rival.slots else ()
        if onwards and (keeping := self._keeping(run, rival.slots[0], onwards)):
            return Advice(run.move, *keeping)
        for slot in run.slots[1:]:
            if self.ranks[slot] == goal.rank:
                return Advice(run.move, reasons.LEADS_TO(rank=self._name(slot)), (slot,))
        return Advice(run.move, *self.reason(run, others))

    def hindsight(self, run: Run, line: list[Move], rival: Run) -> Reason:
        """What the hidden cards do for `line`, of which only `run` could be seen."""
        first, *later = [list(moves) for _, moves in groupby(line, lambda move: move == DRAW)]
        if run.slots and len(first) > len(run.slots) and len(first) >= LONG_RUN:
            return Reason(reasons.HIDDEN_RUN(length=len(first)))
        for moves in later:
            if rival.slots and rival.move in moves and len(moves) > 1:
                kept = rival.slots[0]
                text = reasons.TWIN_FOR_RUN if self._is_twin(run, kept) else reasons.KEEPS_FOR_RUN
                return Reason(text(rank=self._name(kept), length=len(moves)), (kept,))
        return self.reason(run, [rival])

    def _reasons_to_play(self, run: Run, rival: Run) -> Iterator[Reason]:
        """Every reason to prefer the run to the rival, the most convincing first."""
        slot, rest, length = run.slots[0], run.slots[1:], len(run.slots)
        if not run.left:
            yield Reason(reasons.WINNING_RUN() if rest else reasons.CLEARS_THE_TABLE())
        if length >= LONG_RUN and length > len(rival.slots):
            yield Reason(self._run_sentence(length), rest)
        if not rival.slots and {self.ranks[slot], self.no_run.top} == {KING, ACE}:
            yield Reason(reasons.WRAPS())
        if (freed := self._freed(run)) > self._freed(rival):
            if run.turned_up:
                yield Reason(reasons.TURNS_UP_TWO() if freed == 2 else reasons.TURNS_UP_ONE())
            yield Reason(reasons.UNCOVERS_TWO() if freed == 2 else reasons.UNCOVERS_ONE())
        if length > max(1, len(rival.slots)):
            yield Reason(self._run_sentence(length), rest)
        if len(run.turned_up) > len(rival.turned_up):
            yield Reason(reasons.LEADS_TO_TURNING_UP(len(run.turned_up)), rest)
        if slot in PEAKS and PEAKS.isdisjoint(rival.slots):
            yield Reason(reasons.CLEARS_PEAK())
        if rival.slots:
            yield from self._reasons_between_cards(run, rival.slots[0])
            yield from self._reasons_to_play(run, self.no_run)  # the two are much alike
        yield from self._few_takers(slot)
        is_alone = len(self.fitting(self.no_run)) == 1
        yield Reason(reasons.ONLY_FIT() if is_alone else reasons.SAVES_A_DRAW())

    def _reasons_between_cards(self, run: Run, kept: int) -> Iterator[Reason]:
        slot, rank, other = run.slots[0], self.ranks[run.slots[0]], self.ranks[kept]
        if is_harder := self.takers[rank] < self.takers[other]:
            yield from self._few_takers(slot)
        onwards = (
            run.slots[run.slots.index(kept) + 1 :][:1] if kept in run.slots else sorted(run.left)
        )
        if rank != other and (keeping := self._keeping(run, kept, onwards)):
            yield keeping
        if len(UNDER[slot]) > len(UNDER[kept]):
            yield Reason(reasons.BLOCKS_MORE())
        if is_harder:
            yield Reason(reasons.FEWER_CHANCES(rank=self._name(slot)))
        if twins := tuple(each for each in run.exposed if self.ranks[each] == rank):
            yield Reason(reasons.HAS_TWIN(rank=self._name(slot)), twins[:1])

    def _few_takers(self, slot: int) -> Iterator[Reason]:
        if not (takers := self.takers[self.ranks[slot]]):
            yield Reason(reasons.NO_CHANCE(rank=self._name(slot)))
        elif takers <= FEW_TAKERS:
            yield Reason(reasons.FEW_CHANCES(takers, rank=self._name(slot)))

    def _keeping(self, run: Run, kept: int, onwards: Sequence[Place]) -> Reason | None:
        """Says that the card not played leads on to the first of these that fits it."""
        sentence = reasons.KEEPS_TWIN_FOR if self._is_twin(run, kept) else reasons.KEEPS_FOR
        for slot in onwards:
            if isinstance(slot, int) and self.ranks[slot] in self.near[self.ranks[kept]]:
                return Reason(sentence(rank=self._name(kept), other=self._name(slot)), (kept, slot))
        return None

    def _is_twin(self, run: Run, slot: int) -> bool:
        return bool(run.slots) and self.ranks[run.slots[0]] == self.ranks[slot]

    def _freed(self, run: Run) -> int:
        """How many cards the run's first move uncovers."""
        return len(self.freed_by(run.slots[0], self.no_run.left)) if run.slots else 0

    def _name(self, slot: int) -> str:
        return rank_name(self.ranks[slot])
