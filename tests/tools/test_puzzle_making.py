"""The tool that makes puzzles."""

import pytest

from game.deals.lists import read_list
from game.deals.puzzles import book_puzzle, parse_puzzle
from game.rules import CLEAR
from tests.support.helpers import each_game
from tests.support.puzzles import check_position, check_target, odds, prospect
from tools.puzzles import making
from tools.puzzles.__main__ import main
from tools.puzzles.climb import Made
from tools.puzzles.counting import counting_luck
from tools.puzzles.plan import Order
from tools.puzzles.quality import faults, likeliest_solution
from tools.puzzles.search import Search


def order_for(game, goal="clear", odds=4, must_wait=False):
    return Order(game, goal, odds, must_wait, table_size=7, stock_size=3)


@each_game
def test_shipped_puzzles_have_their_known_luck_and_no_fault(game):
    for number in range(8, 301, 7):
        rules, deal = book_puzzle(game, number)
        search, known = Search(rules, deal.cards, deal.goal), prospect(rules, deal)
        root = search.root
        assert root.best == (deal.cards.cards_left if deal.goal == CLEAR else known.best)
        assert (root.luck, root.eased_luck) == pytest.approx((known.luck, known.eased_luck))
        goal = "rank" if deal.goal.rank else deal.goal.name
        between_both_lucks = ((root.luck or root.eased_luck) * root.eased_luck) ** 0.5
        order = order_for(game, goal, 1 / between_both_lucks, must_wait=not root.luck)
        solution = likeliest_solution(search)
        assert not faults(order, search, solution), number
        assert faults(order._replace(odds=2 * order.odds), search, solution)
        assert faults(order._replace(must_wait=not order.must_wait), search, solution)


def test_counting_avoids_a_pair_that_strands_a_card():
    """The only 8 must go with the table's 5, since the waste's 5 need not leave."""
    rules, deal = parse_puzzle("pyramid", f"clear 1 {'5K8':-<28} 5")
    search = Search(rules, deal.cards.after_draw(), deal.goal)
    assert search.root.luck == 1 / 4
    assert counting_luck(search) == 1


@each_game
def test_the_command_makes_puzzles_that_pass_the_books_tests(game, tmp_path):
    main([game, "book", "--count", "1", "--steps", "200", "--workers", "1", "--out", str(tmp_path)])
    (line,) = (tmp_path / f"new-{game}-book.txt").read_text().splitlines()
    puzzle = parse_puzzle(game, line)
    check_position(*puzzle)
    check_target(*puzzle)
    assert 4 <= odds(puzzle) <= 5.8


def test_a_puzzle_that_is_not_new_is_made_again(tmp_path, monkeypatch):
    shipped = read_list("pyramid-book")[20]
    first, mirrored, second, third = (
        f"clear 1 {slots:-<28} Q" for slots in ("58A", "5A8", "K58", "KKA")
    )
    lines = iter([first, mirrored, shipped, second, third])
    monkeypatch.setattr(
        "tools.batch.results", lambda _, tasks, *rest: ((4, next(lines)) for _ in tasks)
    )
    made = making.make_all([order_for("pyramid")] * 3, 1, "", tmp_path / "journal", 1)
    assert [puzzle.line for puzzle in made] == [first, second, third]


def test_puzzles_that_need_waiting_are_sorted_among_themselves():
    orders = [order_for("pyramid", must_wait=waits) for waits in (False, True, False, True)]
    made = [Made(odds, "") for odds in (9, 8, 5, 2)]
    assert [puzzle.odds for puzzle in making.sorted_by_luck(orders, made)] == [5, 2, 9, 8]
