"""The benchmark's quick model of the Classic games agrees with the rules."""

from random import Random

from game.deals.numbers import numbered_deck
from game.rules import GAMES
from game.solve.games import make_solver
from tests.support.helpers import each_game
from tools.bench.players import careless, whole_game
from tools.bench.playouts import playout_wins


@each_game
def test_playouts_never_win_a_lost_position_and_win_most_others(game):
    rules, rng = GAMES[game], Random(1)
    wins = {True: [], False: []}  # by the solver's verdict
    for number in range(1, 21):
        start = rules.start(numbered_deck(number))
        solver = make_solver(rules, start)
        for now in whole_game(careless, rules, start, rng)[::5]:
            wins[solver.can_win(now)].append(any(playout_wins(rules, now, rng) for _ in range(30)))
    assert len(wins[False]) > 20 and not any(wins[False])
    assert sum(wins[True]) > 0.8 * len(wins[True])
