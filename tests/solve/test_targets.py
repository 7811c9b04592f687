"""TriPeaks targets on whole deals, as challenges set them."""

import pytest

from game.deals.numbers import numbered_deck
from game.rules import Goal, read_rules
from game.solve.games import best_lines, make_solver
from tools.harness.searches import last_line

RULES = read_rules("tripeaks", "streaks")


def most(goal, start, position):
    end = RULES.play_all(position, last_line(best_lines(RULES, position, goal)))
    return goal.progress(RULES, start, end)


@pytest.mark.parametrize("name", ["score", "cards", "7"])
@pytest.mark.parametrize("number", [700_001, 700_002, 700_003])
def test_a_target_is_winnable_up_to_exactly_what_the_best_line_gets(name, number):
    start = position = RULES.start(numbered_deck(number))
    for _ in range(4):
        best = most(Goal(name), start, position)
        assert make_solver(RULES, start, Goal(name, best)).can_win(position)
        assert not make_solver(RULES, start, Goal(name, best + 1)).can_win(position)
        for _ in range(7):
            position = RULES.play(position, next(RULES.legal_moves(position)))


def test_a_score_is_searched_with_pauses_and_then_each_next_move_is_known():
    start = RULES.start(numbered_deck(700_001))
    solver = make_solver(RULES, start, Goal("score", most(Goal("score"), start, start)))
    assert solver.verdict(start) is None
    assert len(list(solver.search(start))) > 20
    assert solver.verdict(start) is True
    assert None not in [solver.verdict(RULES.after(start, it)) for it in RULES.legal_moves(start)]
