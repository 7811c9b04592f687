"""Computer players, and a game played by one. None of them peeks or undoes."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from random import Random

from game.coach import pyramid, tripeaks
from game.rules.base import Outcome, Rules
from game.rules.position import DRAW, Move, Position
from tools.bench.playouts import playout_wins

GUESSES = 16
DRAW_HANDICAP = 0.4  # of the guesses; with so few, a draw often looks best by luck
MOST_MOVES = 400  # with unlimited resets, a player may circle the stock for ever

Line = list[Move]
Chooser = Callable[[Position], Move | None]
Player = Callable[[Rules, Position, Random], Chooser]  # makes the chooser for one game


def play_out(player: Player, rules: Rules, start: Position, rng: Random) -> tuple[Line, Position]:
    """The moves of one game, and the win or dead end that they lead to. None is checked."""
    choose, line, now = player(rules, start, rng), Line(), start
    while len(line) < MOST_MOVES and rules.outcome(now) is Outcome.PLAYING:
        if not (move := choose(now)):
            break
        line.append(move)
        now = rules.after(now, move)
    return line, now


def whole_game(player: Player, rules: Rules, start: Position, rng: Random) -> list[Position]:
    """Every position of one game, with each move checked by the rules."""
    line, _ = play_out(player, rules, start, rng)
    return list(accumulate(line, rules.play, initial=start))


def coach(rules: Rules, start: Position, _: Random) -> Chooser:
    if rules.name == "tripeaks":
        return partial(tripeaks.coach_move, rules)
    return partial(pyramid.coach_move, rules, pyramid.counting_solver(rules, start))


def careless(rules: Rules, _: Position, rng: Random) -> Chooser:
    """Picks evenly among the removals, and draws only when there is none."""

    def choose(position: Position) -> Move:
        removals = [move for move in rules.distinct_moves(position) if move != DRAW]
        return rng.choice(removals or [DRAW])

    return choose


def sampler(rules: Rules, _: Position, rng: Random) -> Chooser:
    """Tries each move in a few guesses at the hidden cards, and plays each out at random."""

    def choose(position: Position) -> Move:
        moves = rules.distinct_moves(position)
        if len(moves) == 1:
            return moves[0]
        guesses = [_guess(rules, position, rng) for _ in range(GUESSES)]

        def promise(move: Move) -> float:
            wins = sum(playout_wins(rules, rules.after(each, move), rng) for each in guesses)
            return wins - DRAW_HANDICAP * GUESSES * (move == DRAW)

        return max(moves, key=promise)

    return choose


def _guess(rules: Rules, position: Position, rng: Random) -> Position:
    """The same position, with every face-down card shuffled."""
    hidden = tuple(slot for slot in rules.layout.slots if not rules.is_face_up(position, slot))
    unseen = [*position.cards_at(hidden), *position.stock]
    rng.shuffle(unseen)
    tableau = tuple(
        unseen.pop() if slot in hidden else card for slot, card in enumerate(position.tableau)
    )
    return position._replace(tableau=tableau, stock=tuple(unseen))
