from random import Random
from statistics import median

import pytest

from game.deals.ascent import EASY_STEPS, ascent_puzzle, choices, disguised
from game.deals.deal import Step
from game.deals.puzzles import book_puzzle
from game.records.help import ranks_of
from game.rules import GAMES
from tests.support.puzzles import check_position, check_target, odds, prospect

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_each_puzzle_keeps_its_target_in_disguise_and_is_not_solved_by_just_any_clearing(game):
    chance = Random(1)
    for number in sorted({number for step in range(1, 40) for number in choices(game, step)}):
        rules, deal = disguised(game, number, chance)
        original = book_puzzle(game, number)[1]
        assert deal.goal.target == original.goal.target
        assert deal.cards != original.cards
        check_position(rules, deal)
        check_target(rules, deal)


def test_the_first_steps_are_small_and_often_solved_without_a_plan(game):
    for step in range(1, EASY_STEPS + 1):
        for number in choices(game, step):
            rules, deal = book_puzzle(game, number)
            assert deal.goal.name == "clear"
            assert deal.cards.cards_left <= 10
            assert prospect(rules, deal).luck >= 1 / 13


def test_the_steps_get_harder_and_share_no_puzzle(game):
    pools = [choices(game, step) for step in (1, 5, 6, 10, 15)]
    hardness = [median(odds(book_puzzle(game, number)) for number in pool) for pool in pools]
    assert hardness == sorted(hardness)
    assert hardness[-1] > 5 * hardness[0]
    numbers = [number for step in range(1, 25) for number in choices(game, step)]
    assert len(numbers) == len(set(numbers))


def test_a_run_always_has_the_same_puzzles_and_other_runs_have_others(game):
    assert ascent_puzzle(game, Step(7, 3)) == ascent_puzzle(game, Step(7, 3))
    firsts = {ranks_of(ascent_puzzle(game, Step(run, 1))[1].cards) for run in range(20)}
    assert len(firsts) > 10
