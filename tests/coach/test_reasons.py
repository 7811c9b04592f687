"""Reads each sentence back, and checks what it claims through the rules alone."""

import re
from itertools import combinations
from random import Random
from typing import NamedTuple

from game.coach.advice import advise, blame, hint
from game.deals.numbers import numbered_deck
from game.rules.base import Rules
from game.rules.deck import RANKS
from game.rules.games import read_rules
from game.rules.position import DRAW, Move, Position
from game.solve.base import Solver
from game.solve.games import make_solver
from game.text import reasons
from game.text.cards import any_card_of, rank_name
from game.text.language import Counted, Sentence

NAMES = {name(rank): rank for rank in RANKS for name in (rank_name, reasons.several, any_card_of)}
SENTENCES = {
    name: [each.english] if isinstance(each, Sentence) else list(each)
    for name, each in vars(reasons).items()
    if isinstance(each, Sentence | Counted) and name != "SEVERAL_OF_A_NUMBER"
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
        return any(self.now.cards_left - end.cards_left == count for end in self.run_ends())

    def takers(self, rank):
        covered = tuple(set(range(28)) - set(self.exposed(self.now)))
        to_come = [*self.now.stock, *self.now.cards_at(covered)]
        return sum(card.rank in self.rules.partner_ranks(rank) for card in to_come)

    def fits(self, rank):
        return [other for other in self.others if other.ranks == [rank]]

    def shows(self, position, rank):
        return any(self.rules.is_face_up(self.now, slot) for slot in slots(position, rank))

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
    now = c.now
    while now.cards_left == c.now.cards_left:
        before, move = now, hint(c.solver, now).move
        now = c.rules.play(now, move)
    return {card.rank for card in before.cards_at(move)}


def lost_without_passes(c):
    rules = type(c.rules)(*(word for word in c.rules.words if "passes" not in word))
    return not make_solver(rules, c.now).can_win(c.after)


CLAIMS = {
    "HIDDEN_CARD": hidden_card_decides,
    "CLEARS_THE_TABLE": lambda c: not c.after.cards_left,
    "UNCOVERS_ONE": lambda c: c.uncovered == 1,
    "UNCOVERS_TWO": lambda c: c.uncovered == 2,
    "NOTHING_FITS": lambda c: c.move == DRAW and not c.removals,
    "ONLY_FIT": lambda c: c.removals == [c.move],
    "WINNING_RUN": lambda c: c.has_run_of(c.now.cards_left),
    "STARTS_RUN": lambda c, count: c.has_run_of(count),
    "EXTENDS_RUN": lambda c, count: (
        c.has_run_of(count) and c.now.waste[-1] in c.solver.start.tableau
    ),
    "TURNS_UP_ONE": lambda c: turned_up(c, c.after) == 1,
    "TURNS_UP_TWO": lambda c: turned_up(c, c.after) == 2,
    "LEADS_TO_TURNING_UP": lambda c, count: count in (turned_up(c, end) for end in c.run_ends()),
    "KEEPS_FOR": lambda c, rank, other: (
        c.fits(rank) and other in c.rules.partner_ranks(rank) and c.shows(c.after, other)
    ),
    "WRAPS": lambda c: {*c.ranks, c.now.waste[-1].rank} == {1, 13},
    "CLEARS_PEAK": lambda c: c.move[0] in (0, 1, 2),
    "LAST_CHANCE": lambda c, rank: c.ranks == [rank] and not c.takers(rank),
    "FEW_CHANCES": lambda c, count, rank: c.ranks == [rank] and c.takers(rank) == count,
    "FEWER_CHANCES": lambda c, rank: any(c.takers(rank) < c.takers(*o.ranks) for o in c.others),
    "BLOCKS_MORE": lambda c: any(len(c.under(*c.move)) > len(c.under(*o.move)) for o in c.others),
    "HAS_TWIN": lambda c, rank: c.ranks == [rank] and c.shows(c.after, rank),
    "SAVES_A_DRAW": lambda c: c.move != DRAW,
    "UNCOVERS_NOTHING": lambda c, rank: any(not other.uncovered for other in c.fits(rank)),
    "CAN_WAIT": lambda c, rank: c.move == DRAW and c.fits(rank),
    "KING_ALONE": lambda c: c.ranks == [13],
    "KEEPS_FOR_ANOTHER": lambda c, rank, other: any(
        set(trap.ranks) == {rank, other} and lost_without_passes(trap) for trap in c.others
    ),
    "NONE_IN_RESERVE": lambda c, rank, other: (
        set(c.ranks) == {rank, other} and not reserve(c.now, other)
    ),
    "FEW_IN_RESERVE": lambda c, others: reserve(c.now, others) < len(slots(c.now, 13 - others)),
    "CHILD_AND_PARENT": lambda c: c.move[1] in c.rules.layout.parents[c.move[0]],
    "TWO_AT_ONCE": lambda c: c.now.cards_left - c.after.cards_left == 2,
    "MAKE_THIRTEEN": lambda c, rank, other: c.ranks == [rank, other],
    "LOOKS_FOR": lambda c, card, rank: (
        next_pair(c) == {card, rank} and set(slots(c.now, rank)) & set(c.exposed(c.now))
    ),
    "NOTHING_PAIRS": lambda c: c.move == DRAW and not c.removals,
    "KEEPS_THE_WIN": lambda c: c.move == DRAW and c.solver.can_win(c.after),
    "UNDER_EVERY": lambda c, rank, other: (
        not reserve(c.after, other)
        and set(slots(c.after, rank)).intersection(*map(c.under, slots(c.after, other)))
    ),
    "ON_EVERY": lambda c, rank, other: (
        not reserve(c.after, other)
        and any(set(slots(c.after, other)) <= c.under(slot) for slot in slots(c.after, rank))
    ),
    "BOTH_NEED": lambda c, ranks, other: len(slots(c.after, ranks)) == 2 and c.starves(ranks, 2),
    "ANOTHER_NEEDS": lambda c, rank, other: (
        other in c.ranks and any(c.starves(rank, size) for size in (1, 2, 3))
    ),
    "CANNOT_ALL_MEET": lambda c, ranks, others: (
        len(slots(c.after, ranks)) > reserve(c.after, others) and lost_without_passes(c)
    ),
    "OUT_OF_PASSES": lambda c: c.rules.most_resets is not None and not lost_without_passes(c),
}


def checked(sentence, case):
    """Which sentence it is."""
    name, found = next(
        (name, found) for name, pattern in PATTERNS if (found := pattern.fullmatch(sentence))
    )
    fields = {
        field: int(text) if field == "count" else NAMES[text]
        for field, text in found.groupdict().items()
    }
    assert CLAIMS[name](case, **fields), (sentence, case)
    assert len(sentence) <= 45
    return name


def things_said(rules, number):
    """Along one winning game that sometimes strays from the hints."""
    now, rng = rules.start(numbered_deck(number)), Random(number)
    solver = make_solver(rules, now)
    while advice := hint(solver, now):
        winning = [m for m in rules.legal_moves(now) if solver.can_win(rules.after(now, m))]
        for each in (advice, advise(rules, now)):
            yield each.reason, Case(rules, solver, now, each.move)
        for move in rules.legal_moves(now):
            if move not in winning:
                verdict = blame(solver, now, move)
                assert verdict.better.move in winning
                yield verdict.better.reason, Case(rules, solver, now, verdict.better.move)
                if verdict.why:
                    yield verdict.why, Case(rules, solver, now, move)
                if rules.name == "pyramid" and rules.most_resets is None:
                    assert verdict.is_slip and verdict.why
        now = rules.play(now, rng.choice(winning) if rng.random() < 0.2 else advice.move)


GAMES_READ = {
    ("tripeaks", "classic"): range(1, 12),
    ("tripeaks", "no-wrap,open"): (1, 2, 19),
    ("pyramid", "classic"): (3, 8, 10),
    ("pyramid", "strict,two-piles"): range(1, 5),
    ("pyramid", "passes-3"): range(1, 3),
}


def test_every_reason_is_given_and_is_true_of_its_position():
    given = {
        checked(sentence, case)
        for variant, numbers in GAMES_READ.items()
        for number in numbers
        for sentence, case in things_said(read_rules(*variant), number)
    }
    # That one is a last resort, which no deal is known to need.
    assert given | {"KEEPS_THE_WIN"} == set(SENTENCES)
