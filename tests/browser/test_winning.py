"""Whole games, by each way of playing."""

import re

import pytest
from playwright.sync_api import expect

from game.deals.numbers import numbered_deck
from game.rules.games import GAMES, read_rules
from game.rules.position import NEXT
from tests.support.helpers import (
    each_game,
    first_losable,
    first_winnable,
    score_of,
    solution,
    solver_for,
)
from tests.support.wins import first_win_under
from tools.harness.searches import shortest_solution

TWO_PILES = read_rules("pyramid", "passes-3,strict,two-piles")
STREAKS = read_rules("tripeaks", "streaks")
WON = re.compile("You won|Perfect")
STOCK_NAMES = "Draw|Reset"
FIRST_SENTENCE_OF_THE_HINT = (
    "document.querySelector('[role=status]').textContent.match(/Hint: [^.]*/)?.[0]"
)
HINTED_PLACES = """async () => {
  for (let frames = 0; !document.querySelector("[data-hint]"); frames++) {
    if (frames > 2000) throw new Error("No hint came");
    await new Promise(requestAnimationFrame);
  }
  return [...document.querySelectorAll("[data-hint]")].map(each => each.dataset.place);
}"""
HAS_VISIBLE_FOCUS = """document.activeElement !== document.body
  && document.activeElement.checkVisibility({ visibilityProperty: true })"""
NOTE_LATE_TONES = """() => {
  const { start } = OscillatorNode.prototype;
  window.lateTones = 0;
  OscillatorNode.prototype.start = function (when) {
    lateTones += when - this.context.currentTime > 0.8;
    start.call(this, when);
  };
}"""


def assert_won(player, moves):
    assert (player.state, player.counter("moves")) == ("won", moves)
    expect(player.page.get_by_role("heading", name=WON)).to_be_visible()
    expect(player.page.locator(".tableau [data-place]:visible")).to_have_count(0)


def follow_hints(player):
    while player.state == "playing":
        player.page.keyboard.press("h")
        marked = player.page.evaluate(HINTED_PLACES)
        player.play([marked[::-1]])  # a child lies after its parent


@each_game
def test_mouse_taps_win(desk, game):
    number, line = first_winnable(game)
    player = desk(f"game={game}&deal={number}")
    for move in line:
        player.tap(*move)
    assert_won(player, len(line))
    if game == "tripeaks":
        assert player.counter("score") == 280


@each_game
def test_touch_drags_win(phone, game):
    number, line = first_winnable(game)
    # The next two tests win each game with motion, which is slow.
    player = phone(f"game={game}&deal={number}", (360, 640), reduced_motion="reduce")
    for move in line:
        player.drag(GAMES[game], move, player.swipe)
    assert_won(player, len(line))


def test_two_piles_in_three_passes_are_won_by_touch(phone):
    number, line = first_win_under(TWO_PILES)
    player = phone(f"game=pyramid&deal={number}&rules={TWO_PILES.text}", (360, 640))
    now = TWO_PILES.start(numbered_deck(number))
    for step, move in enumerate(line):
        assert player.faces().get("next") == (now.card_at(NEXT).code if now.stock else None)
        assert player.counter("resets") == TWO_PILES.resets_left(now)
        if step % 2:
            player.drag(TWO_PILES, move, player.swipe)
        else:
            player.touch_quickly(*player.points(*move), pause=400)
        now = TWO_PILES.play(now, move)
    assert_won(player, len(line))
    assert player.counter("resets") < 2


def test_streaks_are_won_by_touch_and_show_their_points(phone):
    number, line = first_win_under(STREAKS)
    player = phone(f"game=tripeaks&deal={number}&rules=streaks")
    assert player.page.locator("[data-place=next], [data-counter=resets]").count() == 0
    for done, move in enumerate(line, start=1):
        player.touch_quickly(player.point(move[0]))
        assert player.counter("score") == score_of(STREAKS, line[:done])
    assert_won(player, len(line))


def focused_name(page):
    return page.evaluate("document.activeElement.getAttribute('aria-label')") or ""


def reach(page, name):
    along_the_cards = [] if name == STOCK_NAMES else ["Home", *["ArrowRight"] * 9]
    for key in (*along_the_cards, "ArrowDown", *["ArrowLeft"] * 2, *["Shift+Tab"] * 14):
        if re.match(name, focused_name(page)):
            return
        page.keyboard.press(key)
    raise AssertionError(f"No key reaches {name}")


@pytest.mark.parametrize("rules", [GAMES["tripeaks"], TWO_PILES], ids=repr)
def test_a_blind_player_wins_by_what_is_spoken(desk, rules):
    """tests/play/test_spoken_hints.py follows the words under other rules too."""
    page = desk(f"game={rules.name}&deal={first_win_under(rules)[0]}&rules={rules.text}").page
    status = page.get_by_role("status")
    assert page.evaluate("document.activeElement === document.body")
    while "You won" not in status.text_content():
        page.keyboard.press("h")
        advice = page.wait_for_function(FIRST_SENTENCE_OF_THE_HINT).json_value()
        cards = re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", advice)
        for name in cards or [STOCK_NAMES]:
            reach(page, name)
            page.keyboard.press("Enter" if cards else "Space")
        assert page.evaluate(HAS_VISIBLE_FOCUS)
    panel = page.get_by_role("region", name=WON)
    expect(panel).to_be_focused()
    expect(panel.locator(".slab")).to_have_css("outline-style", "solid")


@each_game
def test_tab_and_enter_alone_win(desk, game):
    number, line = first_winnable(game)
    player = desk(f"game={game}&deal={number}")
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
def test_a_lost_game_is_reviewed_rewound_and_won_by_hints(desk, game):
    number, line = first_losable(game)
    player = desk(f"game={game}&deal={number}")
    player.press("Settings")
    player.switch("Tell me if I can still win").check()
    player.press("Close")
    verdict = player.page.locator("[data-verdict]")
    expect(verdict).to_have_attribute("data-verdict", "winnable")
    player.play(line)
    assert (player.state, verdict.get_attribute("data-verdict")) == ("stuck", "lost")
    expect(player.page.get_by_role("region", name=re.compile("from a win"))).to_be_visible()

    player.press("Review")
    expect(player.page.get_by_role("status")).to_contain_text("lost the win")
    player.press("End review", "Back to the last winnable position")
    follow_hints(player)
    assert player.state == "won"
    player.press("Settings")
    player.switch("Tell me if I can still win").uncheck()


def test_a_links_level_holds_for_both_games_and_new_game_in_the_celebration_loses_no_win(visit):
    player = visit("level=hard")
    for rules in GAMES.values():
        player.press(rules.title)
        expect(player.button("Hard", exact=False)).to_be_visible()
        expect(player.page.locator("[data-verdict]")).to_have_count(0)
    player.play(solution("pyramid", player.deal_number))
    player.press("New Game")
    player.page.emulate_media(reduced_motion="no-preference")
    player.play(solution("pyramid", player.deal_number))
    player.page.wait_for_selector("#celebration > *", state="attached")
    player.press("New Game")
    assert player.page.locator("#celebration > *").count() == 0
    player.press("Statistics")
    expect(player.page.locator("#total-won")).to_have_text("2")


def test_a_solution_plays_out_pauses_and_stops(desk):
    player = desk(f"game=pyramid&deal={first_winnable('pyramid')[0]}")
    start = player.faces()
    player.press("Menu", "Show how to win", "Autoplay")
    expect(player.page.get_by_role("status")).to_contain_text(re.compile(r"[2-9] of \d\d:"))
    player.press("Pause")
    assert player.status.startswith("Step ")
    expect(player.button("Autoplay")).to_be_visible()
    player.press("Close")
    assert (player.faces(), player.counter("moves")) == (start, 0)


def test_par_is_proven_in_the_background_and_shown_at_the_win(desk):
    player = desk("game=pyramid&deal=1")
    player.play(solution("pyramid", 1))
    par = len(shortest_solution(solver_for("pyramid", numbered_deck(1))))
    expect(player.page.locator("#win-best")).to_have_text(f"Best possible: {par} moves")


def test_a_first_win_offers_sound_and_the_next_one_sounds_its_stones(visit):
    player = visit("game=tripeaks&deal=1")
    player.play(solution("tripeaks", 1))
    player.press("Turn on sound")
    expect(player.page.locator("#win")).to_be_focused()
    expect(player.button("Turn on sound")).to_have_count(0)
    player.press("Undo")
    player.page.evaluate(NOTE_LATE_TONES)
    player.press("Redo")
    stones = player.page.locator("#win-stones > [data-earned]").count()
    assert player.page.evaluate("lateTones") == stones > 0
