"""How hard a deal is: how often a simple player, who never peeks, wins it."""

from random import Random

from game.rules.deck import deck_text
from game.rules.position import Position
from game.solve.base import Solver

TRIALS = 30


def is_in_band(solver: type[Solver], start: Position, band: range) -> bool:
    """Seeded by the cards, so a deal always has the same level. Stops once the answer is sure."""
    chance = Random(int(deck_text(start.stock, ""), 36))
    wins = 0
    for still_to_play in reversed(range(TRIALS)):
        wins += solver.simple_player_wins(start, chance)
        if wins >= band.stop or wins + still_to_play < band.start:
            return False
        if wins in band and wins + still_to_play in band:
            break
    return True
