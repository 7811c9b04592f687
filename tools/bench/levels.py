"""How often a sampling player wins at each level. It is not the player that grades the deals."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from game.deals.deal import LEVELS, Kind
from game.deals.dealer import new_deal
from game.rules.base import Outcome, Rules
from game.rules.games import GAMES
from game.rules.position import DRAW, Move, Position
from game.solve.base import Solver
from game.solve.games import SOLVERS
from tools.bench.common import heading, row

DEALS, MOST_MOVES = 300, 400
GUESSES = 16
DRAW_HANDICAP = 0.4  # of the guesses; with so few, a draw often looks best by luck


def report() -> None:
    heading(f"Level ({DEALS} deals each)", *(rules.title for rules in GAMES.values()))
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            wins = [sum(pool.map(partial(_wins, game, level), range(DEALS))) for game in GAMES]
            row(level.title(), *(f"{won / DEALS:.0%}" for won in wins))


def _wins(game: str, level: Kind, seed: int) -> bool:
    solver, chance = SOLVERS[game], Random(f"{game} {level} {seed}")
    position = solver.rules.start(new_deal(game, level, chance).deck)
    for _ in range(MOST_MOVES):
        if solver.rules.outcome(position) is not Outcome.PLAYING:
            break
        position = solver.rules.play(position, _best_move(solver, position, chance))
    return not position.cards_left


def _best_move(solver: type[Solver], position: Position, chance: Random) -> Move:
    """Tries each move in several guesses at the hidden cards, and plays each out at random."""
    rules = solver.rules
    moves = list({frozenset(move): move for move in rules.legal_moves(position)}.values())
    if len(moves) == 1:
        return moves[0]
    guesses = [_guess(rules, position, chance) for _ in range(GUESSES)]

    def promise(move: Move) -> float:
        wins = sum(solver.simple_player_wins(rules.after(each, move), chance) for each in guesses)
        return wins - DRAW_HANDICAP * GUESSES * (move == DRAW)

    return max(moves, key=promise)


def _guess(rules: Rules, position: Position, chance: Random) -> Position:
    """The same position, with every face-down card shuffled."""
    hidden = tuple(slot for slot in rules.layout.slots if not rules.is_face_up(position, slot))
    unseen = [*position.cards_at(hidden), *position.stock]
    chance.shuffle(unseen)
    tableau = tuple(
        unseen.pop() if slot in hidden else card for slot, card in enumerate(position.tableau)
    )
    return position._replace(tableau=tableau, stock=tuple(unseen))
