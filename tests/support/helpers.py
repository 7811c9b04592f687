"""Positions, deals and data files that many tests share."""

from datetime import date
from functools import cache, reduce
from random import Random

import pytest
from hypothesis import strategies

from game.deals.numbers import NUMBERS, numbered_deck
from game.deals.puzzles import book_puzzle
from game.deals.reader import read_known_cards
from game.rules.deck import CARDS
from game.rules.games import GAMES, variants
from game.rules.position import Position
from game.solve.games import make_solver
from tools.build.files import ROOT as ROOT
from tools.harness.known_deals import DATA as DATA
from tools.harness.known_deals import cards
from tools.harness.known_deals import rows as rows

each_game = pytest.mark.parametrize("game", GAMES)
VARIANTS = [rules for game in GAMES for rules in variants(game)]
each_variant = pytest.mark.parametrize("rules", VARIANTS, ids=repr)
deal_numbers = strategies.integers(NUMBERS.start, NUMBERS.stop - 1)


def position(slots, stock="", waste=""):
    return Position(tuple(CARDS.get(slots.get(n)) for n in range(28)), cards(stock), cards(waste))


def score_of(rules, moves):
    """What these moves would score on a full table, whether or not their cards fit."""
    return reduce(rules.after, moves, rules.start(numbered_deck(1))).score


def solver_for(game, deck):
    return make_solver(GAMES[game], GAMES[game].start(deck))


def random_line(game, number, length=150):
    return random_game(GAMES[game], number, length)


def random_game(rules, number, length=150):
    """Yields (position, move) along one seeded random game, which mostly prefers removals."""
    rng = Random(number)
    now = rules.start(numbered_deck(number))
    for _ in range(length):
        moves = list(rules.legal_moves(now))
        if not moves or not now.cards_left:
            return
        move = rng.choice(moves if rng.random() < 0.15 else moves[:-1] or moves)
        yield now, move
        now = rules.play(now, move)


def losing_line(game, number):
    """Moves from the start of a winnable deal to a dead end, or None if random play wins."""
    moves = []
    for now, move in random_line(game, number, 400):
        moves.append(move)
        if GAMES[game].outcome(GAMES[game].after(now, move)) == "stuck":
            return moves
    return None


@cache
def first_losable(game):
    """The first winnable deal number that `losing_line` loses, and that line."""
    for number in NUMBERS:
        solver = solver_for(game, numbered_deck(number))
        if solver.can_win(solver.start) and (line := losing_line(game, number)):
            return number, line
    raise LookupError(game)


@cache
def first_unwinnable(game):
    solvers = ((number, solver_for(game, numbered_deck(number))) for number in NUMBERS)
    return next(number for number, solver in solvers if not solver.can_win(solver.start))


def solution(game, number):
    solver = solver_for(game, numbered_deck(number))
    return solver.solution(solver.start)


def puzzle_solution(game, number):
    rules, deal = book_puzzle(game, number)
    return make_solver(rules, deal.cards, deal.goal).solution(deal.cards)


any_json = strategies.recursive(
    strategies.none()
    | strategies.booleans()
    | strategies.integers()
    | strategies.floats()
    | strategies.text(max_size=12),
    lambda inner: strategies.lists(inner) | strategies.dictionaries(strategies.text(), inner),
    max_leaves=4,
)


@cache
def first_winnable(game):
    """A deal number and its solution."""
    return next((number, line) for number in NUMBERS if (line := solution(game, number)))


def first_with_move(game, is_wanted):
    """A deal number, and a move of this kind that is legal in its first position."""
    rules = GAMES[game]
    for number in NUMBERS:
        for move in rules.legal_moves(rules.start(numbered_deck(number))):
            if is_wanted(move):
                return number, move
    raise LookupError(game)


def ending(rules, seed, cards_left=8):
    """A seeded late position, small enough to search move by move. Its cards pair up."""
    rng = Random(seed)
    now = rules.start(numbered_deck(seed + 1))
    while now.cards_left > cards_left:
        now = now.without(rng.choice(rules.layout.exposed(now.tableau)))
    if not rules.playable_piles:
        return now._replace(stock=now.stock[: rng.randint(4, 14)])
    spare = [card for card in numbered_deck(seed + 1) if card not in now.tableau]
    reserve = spare[-rng.randint(1, 3) :]
    unpaired = [*filter(None, now.tableau), *reserve]
    while unpaired:
        for rank in rules.partner_ranks(unpaired.pop().rank):
            if partners := [card for card in unpaired if card.rank == rank]:
                unpaired.remove(partners[0])
            else:
                reserve += [card for card in spare if card.rank == rank and card not in reserve][:1]
    rng.shuffle(reserve)
    turned = rng.choice([0, rng.randint(0, len(reserve))])
    resets = rng.randint(0, rules.most_resets or 0)
    return Position(now.tableau, tuple(reserve[turned:]), tuple(reserve[:turned]), resets)


def read_deal(text, rules=GAMES["tripeaks"]):
    return read_known_cards(text, rules, date(2026, 12, 25))[1]
