"""Reads each sentence back, and checks what it claims through the rules alone."""

import re
from itertools import accumulate, combinations, product, takewhile
from random import Random
from typing import NamedTuple

from game.coach.advice import blame, hint
from game.coach.tripeaks_advice import advise
from game.deals.numbers import numbered_deck
from game.deals.puzzles import book_puzzle
from game.rules.base import Rules
from game.rules.deck import RANKS
from game.rules.games import GAMES, read_rules
from game.rules.goal import CLEAR, Goal
from game.rules.position import DRAW, NEXT, WASTE, Move, Position
from game.solve.base import Solver
from game.solve.games import make_solver
from game.text import reasons
from game.text.cards import any_card_of, rank_name, rank_plural
from game.text.language import Counted, Sentence
from tests.support.helpers import position
from tests.support.searches import best_solution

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
FOR_PUZZLES = {"REACHES_GOAL", "RUN_REACHES_GOAL", "COUNTS_FOR_GOAL", "LEADS_TO", "KEEPS_TWIN_FOR"}
FOR_PUZZLES |= {"NOTHING_PAIRS"}  # in a deal, every draw is on its way to a pyramid card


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
        """After the move and any further plays of cards that are face up now."""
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

    def takers(self, rank):
        covered = tuple(set(range(28)) - set(self.exposed(self.now)))
        to_come = [*self.now.stock, *self.now.cards_at(covered)]
        return sum(card.rank in self.rules.partner_ranks(rank) for card in to_come)

    def fits(self, rank):
        return [other for other in self.others if other.ranks == [rank]]

    def starves(self, rank, size):
        """So many pyramid cards of this rank are left with too few partners out of their way."""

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


def turned_up(c, end):
    return sum(not c.rules.is_face_up(c.now, slot) for slot in c.exposed(end))


def next_pair(c):
    cards = next(step for step in c.steps if set(step) & set(c.now.tableau))
    return {card.rank for card in cards}


def marks_its_run(c, count):
    return c.has_run_of(count) and (not c.line or list(c.named) == c.run[1:count])


def keeps_for_a_run(c, rank, other):
    fits = (c.named[0],) in c.removals and other in c.rules.partner_ranks(rank)
    return fits and c.named_ranks == [rank, other] and c.named[0] not in c.move


def keeps_for_a_pair(c, rank, other):
    """The first card marked could be paired now, and is not. Any others are its partners."""
    kept, *partners = c.named_ranks
    traps = [trap for trap in c.others if c.named[0] in trap.move]
    card = c.now.card_at(c.named[0])
    goes_elsewhere = any(card in step and step != c.now.cards_at(c.worse) for step in c.steps[1:])
    return (
        (kept, kept + other) == (rank, 13)
        and set(partners) <= {other}
        and not set(c.named) & set(c.move)
        and (any(map(lost_without_passes, traps)) or (traps and goes_elsewhere))
    )


def later_run(c):
    """The length of the line's run that holds the worse move."""
    index = c.line.index(c.worse)
    sides = reversed(c.line[:index]), c.line[index:]
    return sum(len(list(takewhile(lambda move: move != DRAW, side))) for side in sides)


def lost_without_passes(c):
    rules = type(c.rules)(*(word for word in c.rules.words if "passes" not in word))
    return not make_solver(rules, c.now).can_win(c.after)


CLAIMS = {
    "SOLVER_LOOKED": hidden_card_decides,
    "REACHES_GOAL": lambda c: c.reaches_goal([c.move]),
    "RUN_REACHES_GOAL": lambda c: c.reaches_goal([(slot,) for slot in c.run]),
    "COUNTS_FOR_GOAL": lambda c, ranks: ranks == c.solver.goal.rank and ranks in c.ranks,
    "LEADS_TO": lambda c, rank: c.named_ranks == [c.solver.goal.rank] and c.named[0] in c.run,
    "HIDDEN_RUN": lambda c, length: (
        len(c.run) == length and not all(c.rules.is_face_up(c.now, slot) for slot in c.run)
    ),
    "KEEPS_FOR_RUN": lambda c, rank, length: (
        c.named_ranks == [rank] != c.ranks and later_run(c) == length
    ),
    "TWIN_FOR_RUN": lambda c, rank, length: (
        c.named_ranks == [rank] == c.ranks and later_run(c) == length
    ),
    "CLEARS_THE_TABLE": lambda c: not c.after.cards_left and c.solver.goal == CLEAR,
    "UNCOVERS_ONE": lambda c: c.uncovered == 1,
    "UNCOVERS_TWO": lambda c: c.uncovered == 2,
    "NOTHING_FITS": lambda c: c.move == DRAW and not c.removals,
    "ONLY_FIT": lambda c: c.removals == [c.move],
    "WINNING_RUN": lambda c: c.has_run_of(c.now.cards_left) and c.solver.goal == CLEAR,
    "STARTS_RUN": lambda c, count: marks_its_run(c, count) and not c.now.run,
    "EXTENDS_RUN": lambda c, count: marks_its_run(c, count) and c.now.run,
    "TURNS_UP_ONE": lambda c: turned_up(c, c.after) == 1,
    "TURNS_UP_TWO": lambda c: turned_up(c, c.after) == 2,
    "LEADS_TO_TURNING_UP": lambda c, count: count in (turned_up(c, end) for end in c.run_ends()),
    "KEEPS_FOR": lambda c, rank, other: keeps_for_a_run(c, rank, other) and rank not in c.ranks,
    "KEEPS_TWIN_FOR": lambda c, rank, other: keeps_for_a_run(c, rank, other) and rank in c.ranks,
    "WRAPS": lambda c: {*c.ranks, c.now.waste[-1].rank} == {1, 13},
    "CLEARS_PEAK": lambda c: c.move[0] in (0, 1, 2),
    "NO_CHANCE": lambda c, rank: c.ranks == [rank] and not c.takers(rank),
    "FEW_CHANCES": lambda c, count, rank: c.ranks == [rank] and c.takers(rank) == count,
    "FEWER_CHANCES": lambda c, rank: any(c.takers(rank) < c.takers(*o.ranks) for o in c.others),
    "BLOCKS_MORE": lambda c: any(len(c.under(*c.move)) > len(c.under(*o.move)) for o in c.others),
    "HAS_TWIN": lambda c, rank: c.ranks == c.named_ranks == [rank] and c.named != c.move,
    "SAVES_A_DRAW": lambda c: c.move != DRAW,
    "UNCOVERS_NOTHING": lambda c, rank: any(
        other.move == c.named and not other.uncovered for other in c.fits(rank)
    ),
    "CAN_WAIT": lambda c, rank: c.move == DRAW and c.fits(rank) and c.named_ranks == [rank],
    "KING_ALONE": lambda c: c.ranks == [13],
    "KEEPS_FOR_ANOTHER": lambda c, rank, other: (
        keeps_for_a_pair(c, rank, other) and rank not in c.ranks
    ),
    "KEEPS_THE_OTHER": lambda c, rank, other: keeps_for_a_pair(c, rank, other) and rank in c.ranks,
    "NONE_IN_RESERVE": lambda c, rank, other: (
        set(c.ranks) == {rank, other} and not reserve(c.now, other)
    ),
    "FEW_IN_RESERVE": lambda c, others: reserve(c.now, others) < len(slots(c.now, 13 - others)),
    "CHILD_AND_PARENT": lambda c: c.move[1] in c.rules.layout.parents[c.move[0]],
    "TWO_AT_ONCE": lambda c: c.now.cards_left - c.after.cards_left == 2,
    "MAKE_THIRTEEN": lambda c, rank, other: c.ranks == [rank, other],
    "LOOKS_FOR": lambda c, card, rank: (
        next_pair(c) == {card, rank} and c.named_ranks == [rank] and c.named[0] in c.exposed(c.now)
    ),
    "NOTHING_PAIRS": lambda c: c.move == DRAW and not c.removals,
    "DRAW_IS_BETTER": lambda c: c.move == DRAW and c.removals,
    "USES_THE_WASTE": lambda c, rank: WASTE in c.move and c.now.waste[-1].rank == rank,
    "THEN_THE_WASTE": lambda c, rank: (
        c.named_ranks[0] == rank
        and any(c.now.waste[-1] in step for step in c.steps[1 : len(c.run)])
    ),
    "CAN_STAY": lambda c, rank: (
        c.named_ranks == [rank] and not any(c.now.card_at(*c.named) in step for step in c.steps)
    ),
    "MORE_TO_SCORE": lambda c: (
        c.rules.play_all(c.now, c.line).score > c.rules.play(c.now, c.worse).score
    ),
    "UNDER_EVERY": lambda c, rank, other: (
        not reserve(c.after, other)
        and set(slots(c.after, rank)).intersection(*map(c.under, slots(c.after, other)))
    ),
    "ON_EVERY": lambda c, rank, other: (
        not reserve(c.after, other)
        and any(set(slots(c.after, other)) <= c.under(slot) for slot in slots(c.after, rank))
    ),
    "BOTH_NEED": lambda c, ranks, other: c.named_ranks == [ranks] * 2 and c.starves(ranks, 2),
    "ANOTHER_NEEDS": lambda c, rank, other: (
        other in c.ranks and set(c.named_ranks) == {rank} and c.starves(rank, len(c.named))
    ),
    "CANNOT_ALL_MEET": lambda c, ranks, others: (
        len(slots(c.after, ranks)) > reserve(c.after, others) and lost_without_passes(c)
    ),
}


def checked(sentence, case):
    """Which sentence it is."""
    name, found = next(
        (name, found) for name, pattern in PATTERNS if (found := pattern.fullmatch(sentence))
    )
    fields = {
        field: int(text) if field in ("count", "length") else NAMES[text]
        for field, text in found.groupdict().items()
    }
    assert CLAIMS[name](case, **fields), (sentence, case)
    assert len(sentence) <= 45
    assert all(
        place in (WASTE, NEXT) or case.rules.is_face_up(case.now, place) for place in case.named
    )
    return name


def hints_said(solver, knows_stock=False):
    """Along the game that hints alone play."""
    rules, positions, hints = solver.rules, [solver.start], []
    while advice := hint(solver, positions[-1], knows_stock):
        hints.append(advice)
        positions.append(rules.play(positions[-1], advice.move))
    line = tuple(advice.move for advice in hints)
    for step, (move, reason, named) in enumerate(hints):
        yield reason, Case(rules, solver, positions[step], move, named, line[step:])


def losses_explained(solver, rng, knows_stock=False):
    """Every losing move, along a winning game that wanders."""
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
    if reason:
        yield reason, Case(solver.rules, solver, now, move, named, tuple(line), worse)
    if harm:
        yield harm.text, Case(solver.rules, solver, now, worse, harm.named)


def rare_things_said():
    for words, now, worse in (
        ("points", position({0: "8C"}, stock="KD", waste="5D"), (WASTE, 0)),
        ("classic", position({0: "8C"}, stock="5D", waste="KD"), (WASTE,)),
        ("classic", position({0: "8C"}, stock="2D", waste="5D"), DRAW),
        ("classic", position({0: "8C", 1: "KC"}, stock="2D", waste="5D"), DRAW),
        ("points", position({1: "8C", 2: "5C", 0: "KC"}, stock="KD"), (1, 2)),
    ):
        solver = make_solver(read_rules("pyramid", words), now)
        line = [DRAW, (WASTE,), worse, (0,)] if worse == (1, 2) else best_solution(solver)
        yield from explained(solver, now, worse, line)


GAMES_READ = {
    ("tripeaks", "classic"): (*range(1, 12), 24, 145),
    ("tripeaks", "no-wrap,open"): (1, 2, 19),
    ("pyramid", "classic"): (3, 8, 10),
    ("pyramid", "strict,two-piles"): range(1, 5),
    ("pyramid", "passes-3"): (1,),
}


def test_every_reason_for_a_deal_is_given_and_is_true_of_its_position():
    given = {checked(*said) for said in rare_things_said()}
    for variant, numbers in GAMES_READ.items():
        for rules, number in ((read_rules(*variant), number) for number in numbers):
            solver = make_solver(rules, rules.start(numbered_deck(number)))
            for said in (*hints_said(solver), *losses_explained(solver, Random(number))):
                given.add(checked(*said))
    assert set(SENTENCES) - given <= FOR_PUZZLES
    assert not given & {"REACHES_GOAL", "RUN_REACHES_GOAL", "COUNTS_FOR_GOAL", "LEADS_TO"}


def test_every_reason_for_a_puzzle_is_true_of_its_goal_and_speaks_of_no_hidden_card():
    sevens = position({0: "6C", 1: "7C", 2: "7D"}, stock="8D", waste="5H")
    solver = make_solver(read_rules("tripeaks", "open"), sevens, Goal("7", 2))
    given = {checked(*said) for said in hints_said(solver, True)}
    king = position({0: "6C"}, stock="2D KD")
    solver = make_solver(GAMES["pyramid"], king, Goal("K", 1))
    given |= {checked(*said) for said in hints_said(solver, True)}
    for game, number in product(GAMES, range(3, 300, 11)):
        rules, deal = book_puzzle(game, number)
        solver = make_solver(rules, deal.cards, deal.goal)
        for said in (*hints_said(solver, True), *losses_explained(solver, Random(number), True)):
            given.add(checked(*said))
    assert given >= FOR_PUZZLES
    assert not given & {"SOLVER_LOOKED", "HIDDEN_RUN", "KEEPS_FOR_RUN", "TWIN_FOR_RUN"}
