"""Positions, deals and data files that many tests share."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import strategies

from game.deals.numbers import NUMBERS, numbered_deck
from game.rules.deck import CARDS
from game.rules.games import GAMES
from game.rules.position import Position
from game.solve.games import make_solver

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"

each_game = pytest.mark.parametrize("game", GAMES)
deal_numbers = strategies.integers(NUMBERS.start, NUMBERS.stop - 1)


def cards(text):
    return tuple(CARDS[code] for code in text.split())


def position(slots, stock="", waste=""):
    return Position(tuple(CARDS.get(slots.get(n)) for n in range(28)), cards(stock), cards(waste))


def rows(name):
    return [line.split("\t") for line in (DATA / name).read_text().splitlines()]


def solver_for(game, deck):
    return make_solver(GAMES[game], GAMES[game].start(deck))


def random_line(game, number, length=150):
    """Yields (position, move) along one seeded random game, which mostly prefers removals."""
    rules, chance = GAMES[game], Random(number)
    now = rules.start(numbered_deck(number))
    for _ in range(length):
        moves = list(rules.legal_moves(now))
        if not moves or not now.cards_left:
            return
        move = chance.choice(moves if chance.random() < 0.15 else moves[:-1] or moves)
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


def first_losable(game):
    """The first winnable deal number that `losing_line` loses, and that line."""
    for number in NUMBERS:
        solver = solver_for(game, numbered_deck(number))
        if solver.can_win(solver.start) and (line := losing_line(game, number)):
            return number, line
    raise LookupError(game)


def first_unwinnable(game):
    solvers = ((number, solver_for(game, numbered_deck(number))) for number in NUMBERS)
    return next(number for number, solver in solvers if not solver.can_win(solver.start))


def solution(game, number):
    solver = solver_for(game, numbered_deck(number))
    return solver.solution(solver.start)


any_json = strategies.recursive(
    strategies.none()
    | strategies.booleans()
    | strategies.integers()
    | strategies.floats()
    | strategies.text(max_size=12),
    lambda inner: strategies.lists(inner) | strategies.dictionaries(strategies.text(), inner),
    max_leaves=4,
)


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
