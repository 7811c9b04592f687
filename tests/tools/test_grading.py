"""The tool that grades deals, and its players."""

from itertools import accumulate, chain, repeat
from random import Random

import pytest

from game.deals.deal import Origin, numbered_deal
from game.deals.dealer import is_winnable, listed_numbers
from game.rules.tripeaks import TRIPEAKS, TriPeaks
from tests.support.helpers import each_variant
from tools.bench.players import careless, whole_game
from tools.levels.__main__ import main
from tools.levels.grading import RECIPES, Recipe, suits, wins_between
from tools.levels.players import CAREFUL_PLAYERS, explorer

RECIPE_NAMED = {recipe.name: recipe for recipe in RECIPES}


@pytest.mark.parametrize(("wins", "expected"), [(10, False), (11, True), (17, True), (18, False)])
def test_a_range_of_wins_includes_both_ends(wins, expected):
    assert wins_between(chain([True] * wins, repeat(False)), 11, 17) == expected


def test_no_game_is_played_once_the_answer_is_sure():
    assert wins_between([], 0, 32)
    assert not wins_between([False], 32, 32)


@each_variant
def test_the_explorer_keeps_to_every_set_of_rules(rules):
    positions = whole_game(explorer, rules, numbered_deal(1).start(rules), Random(0))
    assert positions[-1].cards_left < positions[0].cards_left


def test_each_careful_player_wins_hard_deals_that_the_careless_one_loses():
    starts = [numbered_deal(n).start(TRIPEAKS) for n in listed_numbers("tripeaks-hard")[:20]]

    def wins(player):
        rng = Random(0)
        return sum(not whole_game(player, TRIPEAKS, start, rng)[-1].cards_left for start in starts)

    assert wins(careless) <= 5
    assert min(map(wins, CAREFUL_PLAYERS)) >= 13


def test_a_careful_player_does_not_peek():
    for number in range(1, 21):
        start = numbered_deal(number).start(TRIPEAKS)
        other = start._replace(
            tableau=start.tableau[17::-1] + start.tableau[18:], stock=start.stock[::-1]
        )
        for player in CAREFUL_PLAYERS:
            assert len({player(TRIPEAKS, each, Random(0))(each) for each in (start, other)}) == 1


@pytest.mark.parametrize("game", ["tripeaks", "pyramid"])
def test_shipped_easy_deals_are_graded_easy_and_hard_ones_are_not(game):
    easy, hard = (listed_numbers(f"{game}-{level}")[:8] for level in ("easy", "hard"))
    assert sum(suits(RECIPE_NAMED[f"{game}-easy"], number) for number in easy) >= 4
    assert not any(suits(RECIPE_NAMED[f"{game}-easy"], number) for number in hard)
    assert not any(suits(RECIPE_NAMED[f"{game}-hard"], number) for number in easy)


def test_a_new_house_rule_needs_no_change_to_the_tool():
    class SameRankToo(TriPeaks):
        def partner_ranks(self, rank):
            return (rank, *super().partner_ranks(rank))

    def listed(rules):
        return sum(suits(Recipe(rules, Origin.EASY, (28, 32)), n) for n in range(1, 21))

    assert listed(SameRankToo("same-rank")) > listed(TRIPEAKS) + 5


def test_a_winnable_list_holds_only_deals_that_can_be_won():
    recipe = RECIPE_NAMED["pyramid-winnable"]
    listed = {number for number in range(1, 16) if suits(recipe, number)}
    winnable = {n for n in range(1, 16) if is_winnable(recipe.rules, numbered_deal(n))}
    assert 5 < len(listed) <= len(winnable) < 15
    assert listed <= winnable


def test_the_command_adds_to_a_copy_of_a_list(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("tools.levels.__main__.DEALS_COMPARED", 2)
    monkeypatch.setattr("tools.levels.grading.DEALS_IN_A_TASK", 2)
    main(["pyramid-easy", "--extend", "--count", "3", "--workers", "1", "--out", str(tmp_path)])
    numbers = list(accumulate(map(int, (tmp_path / "pyramid-easy.txt").read_text().split())))
    assert numbers[:-3] == listed_numbers("pyramid-easy")
    assert numbers == sorted(set(numbers))
    assert all(suits(RECIPE_NAMED["pyramid-easy"], number) for number in numbers[-3:])
    assert "2 new deals: coach 100%, careless " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("argument", "error"),
    [("pyramid-tough", "no list pyramid-tough"), ("--workers=0", "0 is not a whole number")],
)
def test_a_bad_argument_is_named(argument, error, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([argument, "--out", str(tmp_path)])
    assert error in capsys.readouterr().err
