"""Reads each of the coach's sentences back, and checks what it claims through the rules alone."""

import re
from itertools import accumulate, combinations, takewhile
from typing import NamedTuple

from game.coach.advice import blame, hint
from game.coach.tripeaks_advice import advise
from game.rules.base import Rules
from game.rules.deck import RANKS
from game.rules.goal import CLEAR
from game.rules.position import DRAW, NEXT, WASTE, Move, Position
from game.solve.base import Solver
from game.text import reasons
from game.text.cards import any_card_of, rank_name, rank_plural
from game.text.language import Counted, Sentence

NAMES = {name(rank): rank for rank in RANKS for name in (rank_name, rank_plural, any_card_of)}
SENTENCES = {
    name: [each.english] if isinstance(each, Sentence) else list(each)
    for name, each in vars(reasons).items()
    if isinstance(each, Sentence | Counted)
}
PATTERNS = [
    (name, re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>(?:an? )?\\w+)", form)))
    for name, forms in SENTENCES.items()
    for form in forms
]


class Case(NamedTuple):
    rules: Rules
    solver: Solver
    now: Position
    move: Move
    named: Move = ()
    line: tuple[Move, ...] = ()  # what follows: hint after hint, or the line of a review
    worse: Move = ()  # in a review

    @property
    def run(self):
        """The cards that the line really plays before it draws."""
        return [move[0] for move in takewhile(lambda move: move != DRAW, self.line)]

    @property
    def steps(self):
        """Each move of the line, as the cards that it removes."""
        positions = accumulate(self.line, self.rules.play, initial=self.now)
        return [now.cards_at(move) for now, move in zip(positions, self.line, strict=False)]

    @property
    def named_ranks(self):
        return [card.rank for card in self.now.cards_at(self.named)]

    def reaches_goal(self, moves):
        end = self.rules.play_all(self.now, moves)
        return self.solver.goal.is_reached(self.rules, self.solver.start, end)

    @property
    def after(self):
        return self.rules.play(self.now, self.move)

    @property
    def ranks(self):
        return [card.rank for card in self.now.cards_at(self.move)]

    @property
    def others(self):
        return [self._replace(move=m) for m in self.removals if set(m) != set(self.move)]

    @property
    def removals(self):
        return [move for move in self.rules.legal_moves(self.now) if move != DRAW]

    @property
    def uncovered(self):
        return len(set(self.exposed(self.after)) - set(self.exposed(self.now)))

    def exposed(self, position):
        return self.rules.layout.exposed(position.tableau)

    def under(self, slot):
        return {each for up in self.rules.layout.parents[slot] for each in (up, *self.under(up))}

    def run_ends(self, position=None):
        """Where a run can end, after the move and further plays of cards that are face up now."""
        position = position or self.after
        yield position
        for move in self.rules.legal_moves(position):
            if move != DRAW and self.rules.is_face_up(self.now, move[0]):
                yield from self.run_ends(self.rules.after(position, move))

    def has_run_of(self, count):
        is_kept = not self.line or len(self.run) >= count
        return is_kept and any(
            self.now.cards_left - end.cards_left == count for end in self.run_ends()
        )

    def fits(self, rank):
        return [other for other in self.others if other.ranks == [rank]]

    def starves(self, rank, size):
        """Whether so many pyramid cards of this rank have too few partners out of their way."""

        def apart(one, other):
            upper, lower = sorted((one, other))
            may_touch = self.rules.pairs_with_parent and upper in self.rules.layout.parents[lower]
            return may_touch or upper not in self.under(lower)

        partners = slots(self.after, 13 - rank)
        return any(
            sum(any(apart(slot, partner) for slot in group) for partner in partners)
            < size - reserve(self.after, 13 - rank)
            for group in combinations(slots(self.after, rank), size)
        )


def slots(position, rank):
    return [slot for slot, card in enumerate(position.tableau) if card and card.rank == rank]


def reserve(position, rank):
    return sum(card.rank == rank for card in position.stock + position.waste)


def hidden_card_decides(c):
    hidden = c.now.stock or not all(c.rules.is_face_up(c.now, slot) for slot in range(28))
    moves = c.rules.legal_moves(c.now)
    return hidden and any(not c.solver.can_win(c.rules.after(c.now, move)) for move in moves)


def next_pair(c):
    cards = next(step for step in c.steps if set(step) & set(c.now.tableau))
    return {card.rank for card in cards}


def marks_its_run(c, count):
    return c.has_run_of(count) and (not c.line or list(c.named) == c.run[1:count])


def keeps_for_a_run(c, rank, other):
    """Whether the first card marked fits now and is kept, and the second one marked fits it."""
    kept, onward = c.named
    fits = (kept,) in c.removals and other in c.rules.partner_ranks(rank)
    return fits and c.named_ranks == [rank, other] and kept not in c.move and onward != kept


def keeps_for_a_pair(c, rank, other):
    """Whether the first card marked could be paired now, but gets another partner later."""
    kept = c.now.card_at(c.named[0])
    partners = [card for step in c.steps[1:] if kept in step for card in step if card != kept]
    pairs = [c.now.cards_at(move) for move in c.removals if c.named[0] in move]
    return (
        [kept.rank, *(card.rank for card in partners)] == [rank, other]
        and any(partners[0] not in pair for pair in pairs)
        and c.now.cards_at(c.named[1:]) in (partners, [])
        and partners[0] not in c.now.cards_at(c.worse)
    )


def later_run(c):
    """The length of the line's run that holds the card marked."""
    index = c.line.index(c.named)
    sides = reversed(c.line[:index]), c.line[index:]
    return sum(len(list(takewhile(lambda move: move != DRAW, side))) for side in sides)


CLAIMS = {
    "SOLVER_LOOKED": hidden_card_decides,
    "REACHES_GOAL": lambda c: c.reaches_goal([c.move]),
    "COUNTS_FOR_GOAL": lambda c, ranks: ranks == c.solver.goal.rank and ranks in c.ranks,
    "DIGS_FOR_GOAL": lambda c, rank: (
        [rank] == [c.solver.goal.rank] == c.named_ranks
        and any(c.named[0] in c.under(place) for place in c.move if isinstance(place, int))
    ),
    "HIDDEN_RUN": lambda c, length: (
        len(c.run) == length and not all(c.rules.is_face_up(c.now, slot) for slot in c.run)
    ),
    "KEEPS_FOR_RUN": lambda c, rank, length: (
        c.named_ranks == [rank] != c.ranks and c.named[0] not in c.run and later_run(c) == length
    ),
    "CLEARS_THE_TABLE": lambda c: not c.after.cards_left and c.solver.goal == CLEAR,
    "UNCOVERS_ONE": lambda c: c.uncovered == 1,
    "UNCOVERS_TWO": lambda c: c.uncovered == 2,
    "NOTHING_FITS": lambda c: c.move == DRAW and not c.removals,
    "ONLY_FIT": lambda c: c.removals == [c.move],
    "WINNING_RUN": lambda c: c.has_run_of(c.now.cards_left) and c.solver.goal == CLEAR,
    "STARTS_RUN": lambda c, count: marks_its_run(c, count) and not c.now.run,
    "EXTENDS_RUN": lambda c, count: marks_its_run(c, count) and c.now.run,
    "KEEPS_FOR": lambda c, rank, other: keeps_for_a_run(c, rank, other) and rank not in c.ranks,
    "KEEPS_TWIN_FOR": lambda c, rank, other: keeps_for_a_run(c, rank, other) and rank in c.ranks,
    "CLEARS_PEAK": lambda c: c.move[0] in (0, 1, 2) and c.rules.name == "tripeaks",
    "SAVES_A_DRAW": lambda c: c.now.cards_left - c.after.cards_left == 1,
    "UNCOVERS_NOTHING": lambda c, rank: any(
        other.move == c.named and not other.uncovered for other in c.fits(rank)
    ),
    "KING_ALONE": lambda c: c.ranks == [13] and c.rules.pairs_cards,
    "KEEPS_FOR_ANOTHER": lambda c, rank, other: (
        keeps_for_a_pair(c, rank, other) and rank not in c.ranks
    ),
    "KEEPS_THE_OTHER": lambda c, rank, other: keeps_for_a_pair(c, rank, other) and rank in c.ranks,
    "TWO_AT_ONCE": lambda c: c.now.cards_left - c.after.cards_left == 2,
    "MAKE_THIRTEEN": lambda c, rank, other: c.ranks == [rank, other],
    "LOOKS_FOR": lambda c, card, rank: (
        next_pair(c) == {card, rank} and c.named_ranks[0] == rank and c.named[0] in c.exposed(c.now)
    ),
    "DRAW_IS_BETTER": lambda c: c.move == DRAW and c.removals,
    "USES_THE_WASTE": lambda c, rank: WASTE in c.move and c.now.waste[-1].rank == rank,
    "UNDER_EVERY": lambda c, rank, other: (
        not reserve(c.after, other)
        and slots(c.after, other)
        and set(c.named).intersection(slots(c.after, rank), *map(c.under, slots(c.after, other)))
        and c.starves(rank, 1)
    ),
    "ANOTHER_NEEDS": lambda c, rank, other: (
        other in c.ranks and set(c.named_ranks) == {rank} and c.starves(rank, len(c.named))
    ),
}


def checked(sentence, case):
    """Asserts that the reason is true in this case, and returns the name of its sentence."""
    name, found = next(
        (name, found) for name, pattern in PATTERNS if (found := pattern.fullmatch(sentence))
    )
    fields = {
        field: int(text) if field in ("count", "length") else NAMES[text]
        for field, text in found.groupdict().items()
    }
    assert CLAIMS[name](case, **fields), (sentence, case[2:])
    assert len(sentence) <= 45
    assert all(
        place in (WASTE, NEXT) or case.rules.is_face_up(case.now, place) for place in case.named
    )
    return name


def hints_said(solver, knows_stock=False):
    """Yields each hint's reason and case, along the game that hints alone play."""
    rules, positions, hints = solver.rules, [solver.start], []
    while advice := hint(solver, positions[-1], knows_stock):
        hints.append(advice)
        positions.append(rules.play(positions[-1], advice.move))
    line = tuple(advice.move for advice in hints)
    for step, (move, reason, named) in enumerate(hints):
        yield reason, Case(rules, solver, positions[step], move, named, line[step:])


def losses_explained(solver, rng, knows_stock=False):
    """Yields the reasons against every losing move, along a winning game that wanders."""
    rules, now = solver.rules, solver.start
    while line := solver.solution(now):
        winning = [m for m in rules.legal_moves(now) if solver.can_win(rules.after(now, m))]
        for worse in set(rules.legal_moves(now)) - set(winning):
            yield from explained(solver, now, worse, line, knows_stock)
        if rules.name == "tripeaks" and not knows_stock:  # the coach alone, as Solve asks it
            move, reason, named = advise(rules, now)
            yield reason, Case(rules, solver, now, move, named)
        now = rules.play(now, rng.choice(winning) if rng.random() < 0.2 else line[0])


def explained(solver, now, worse, line, knows_stock=False):
    is_slip, (move, reason, named), harm = blame(solver, now, worse, [line], knows_stock)
    assert move == line[0] and (is_slip or not knows_stock)
    yield reason, Case(solver.rules, solver, now, move, named, tuple(line), worse)
    if harm:
        yield harm.text, Case(solver.rules, solver, now, worse, harm.named)
