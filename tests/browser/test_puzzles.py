"""Puzzles in the built site, from the book's entry to the stones."""

import pytest
from playwright.sync_api import expect

from game.deals.puzzles import book_puzzle, returning_puzzle
from game.play.game import Game
from game.records.store import PREFIX
from game.rules.games import GAMES
from game.rules.position import DRAW
from game.text.cards import card_name
from tests.support.early_play import store
from tests.support.helpers import puzzle_solution
from tools.build.site import SITE


@pytest.fixture
def phone_player(new_player):
    return new_player(size=(360, 640), has_touch=True, is_mobile=True, reduced_motion="reduce")


def test_the_first_three_of_each_book_are_solved_by_touch(phone_player, host):
    """tests/session/test_book.py goes on to the tenth."""
    player = phone_player.open(f"{host.address}?deal=617")
    player.play([DRAW])
    for name, rules in GAMES.items():
        player.open_dialog("puzzles")
        player.page.get_by_role("radio", name=rules.title).check()
        player.press("Play puzzle 1")
        for number in range(1, 4):
            for move in puzzle_solution(name, number):
                assert (player.state, player.counter("goal") > 0) == ("playing", True)
                player.touch_quickly(*player.points(*move), pause=400)
            assert (player.state, player.counter("goal")) == ("won", 0)
            player.page.click("#win-next")
    player.open_dialog("puzzles")
    expect(player.page.locator("#puzzles-solved")).to_have_text("3 of 300 solved · 9 stones")
    player.press("Close")
    player.touch_quickly(*[player.centre(player.button("Next puzzle"))] * 2)
    expect(player.page.locator("#deal-label")).to_have_text("Puzzle 5")
    player.press("TriPeaks")
    assert (player.deal_number, player.counter("moves")) == (617, 1)


def test_the_one_file_opens_a_puzzle_that_is_heard_tried_again_and_solved_by_keys(new_player):
    address = f"{(SITE / 'cairn-solitaire.html').as_uri()}?game=tripeaks&puzzle=8"
    player, (_, deal) = new_player().open(address), book_puzzle("tripeaks", 8)
    player.keys("t")
    assert all(card_name(card) in player.status for card in deal.cards.stock)
    player.keys("d", "u")
    for (place,) in puzzle_solution("tripeaks", 8):
        player.keys("Home" if isinstance(place, int) else "ArrowDown")
        while player.page.evaluate("document.activeElement.dataset.place") != str(place):
            player.keys("ArrowRight")
        player.keys("Enter")
    expect(player.page.locator("#win")).to_be_focused()
    expect(player.page.locator("#win")).to_contain_text("At the first try: not earned")


def test_a_missed_puzzle_is_reached_by_keys_and_earns_its_stone_after_a_reload(phone_player, host):
    player = phone_player
    host.faults["blank.html"] = lambda request: request.answer_with("")
    player.page.goto(f"{host.address}blank.html")  # any page of the site reaches its storage
    store(player, {f"{PREFIX}puzzle:tripeaks-12": '{"version":3,"solved":true,"helped":true}'})
    player.open(f"{host.address}?game=tripeaks&deal=617").press("Menu", "Next puzzle")
    expect(player.page.locator("#deal-label")).to_have_text("Puzzle 1")
    player.open_dialog("puzzles")
    player.button("The Meadow", exact=False).press("Enter")
    player.keys("Tab", "Tab", "Enter")
    expect(player.page.locator("[role=status]")).to_contain_text("mirrored and with other ranks")
    rules, deal = returning_puzzle("tripeaks", 12, 0)
    first, *rest = Game("test", rules, deal).solver.solution(deal.cards)
    player.play([first])
    player.reload().play(rest)
    expect(player.page.locator("#win")).to_contain_text("Without help: earned")
    expect(player.page.locator("#win-news")).to_contain_text("The idea:")
