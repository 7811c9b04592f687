"""Whole games, by each way of playing."""

import re

from playwright.sync_api import expect

from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.rules.position import DRAW
from tests.support.helpers import each_game, first_losable, first_winnable, solution, solver_for


def assert_won(player, moves):
    assert (player.state, player.counter("moves")) == ("won", moves)
    expect(player.page.get_by_role("heading", name="You won")).to_be_visible()
    expect(player.page.locator(".tableau [data-place]:visible")).to_have_count(0)


def follow_hints(player):
    while player.state == "playing":
        player.page.keyboard.press("h")
        marked = player.page.eval_on_selector_all(
            "[data-hint]", "all => all.map(each => each.dataset.place)"
        )
        assert marked, player.status
        player.tap(*reversed(marked))  # a child lies after its parent


@each_game
def test_mouse_taps_win(visit, game):
    number, line = first_winnable(game)
    player = visit(f"game={game}&deal={number}")
    for move in line:
        player.tap(*move)
    assert_won(player, len(line))
    if game == "tripeaks":
        assert player.counter("score") == 280


@each_game
def test_touch_drags_win(visit, game):
    number, line = first_winnable(game)
    player = visit(f"game={game}&deal={number}", size=(360, 640), has_touch=True, is_mobile=True)
    for move in line:
        player.drag(GAMES[game], move, player.swipe)
    assert_won(player, len(line))


def focused_name(page):
    return page.evaluate("document.activeElement.getAttribute('aria-label')") or ""


def reach(page, name):
    for key in ("Home", *["ArrowRight"] * 9, "ArrowDown", "ArrowLeft", *["Shift+Tab"] * 14):
        if re.match(name, focused_name(page)):
            return
        page.keyboard.press(key)
    raise AssertionError(f"No key reaches {name}")


@each_game
def test_a_blind_player_wins_by_what_is_spoken(visit, game):
    page = visit(f"game={game}&deal={first_winnable(game)[0]}").page
    status = page.get_by_role("status")
    assert page.evaluate("document.activeElement === document.body")
    while "You won" not in status.text_content():
        page.keyboard.press("h")
        cards = re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", status.text_content())
        for name in cards or ["Draw|Reset"]:
            reach(page, name)
            page.keyboard.press("Enter" if cards else "Space")
        assert page.evaluate("document.activeElement.checkVisibility({visibilityProperty: true})")
        assert page.evaluate("document.activeElement !== document.body")
    expect(page.get_by_role("region", name="You won")).to_be_focused()


@each_game
def test_tab_and_enter_alone_win(visit, game):
    number, line = first_winnable(game)
    player = visit(f"game={game}&deal={number}")
    rules, page = GAMES[game], player.page
    order = [*map(str, rules.layout.slots), *rules.piles]
    for place in [str(place) for move in line for place in move]:
        while (at := page.evaluate("document.activeElement.dataset.place")) != place:
            page.keyboard.press(
                "Shift+Tab" if at and order.index(at) > order.index(place) else "Tab"
            )
        page.keyboard.press("Enter")
    assert_won(player, len(line))


@each_game
def test_a_lost_game_is_reviewed_rewound_and_won_by_hints(visit, game):
    number, line = first_losable(game)
    player = visit(f"game={game}&deal={number}&coach=on")
    verdict = player.page.locator("[data-verdict]")
    expect(verdict).to_have_attribute("data-verdict", "winnable")
    player.play(line)
    assert (player.state, verdict.get_attribute("data-verdict")) == ("stuck", "lost")

    player.press("Review")
    assert "The win was lost" in player.status
    player.press("Next")
    expect(verdict).to_have_attribute("data-verdict", "lost")
    player.button("End review").dblclick()  # the second click falls on New Game
    player.press("Back to the last winnable position")
    follow_hints(player)
    assert player.state == "won"


@each_game
def test_hints_alone_win_a_new_game(visit, game):
    player = visit(f"game={game}&level=hard")
    expect(player.button("Hard", exact=False)).to_be_visible()
    expect(player.page.locator("[data-verdict]")).to_have_count(0)
    follow_hints(player)
    assert player.state == "won"


def test_a_solution_plays_out_pauses_and_stops(visit):
    player = visit(f"game=pyramid&deal={first_winnable('pyramid')[0]}")
    start = player.faces()
    player.press("Menu", "Watch a solution")
    expect(player.page.get_by_role("status")).to_contain_text(re.compile(r"[2-9] of \d\d:"))
    player.press("Pause")
    assert player.status == "Paused."
    player.press("Stop")
    assert (player.faces(), player.counter("moves")) == (start, 0)


def test_new_game_during_the_celebration_loses_neither_win(visit):
    player = visit()
    for _ in range(2):
        player.play(solution("tripeaks", player.deal_number))
        assert player.page.locator("#celebration > *").count() > 0
        player.press("New Game")
        assert player.page.locator("#celebration > *").count() == 0
    player.press("Statistics")
    expect(player.page.locator("#total-won")).to_have_text("2")


def test_par_is_proven_while_the_player_plays(visit):
    player = visit("game=pyramid&deal=1")
    player.play([DRAW])
    expect(player.page.locator("#par-label")).to_have_text("Par", timeout=120_000)
    expect(player.page.locator("#par")).to_have_text(
        str(len(solver_for("pyramid", numbered_deck(1)).shortest_solution()))
    )
