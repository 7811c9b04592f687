"""Touch, mouse and keys, beyond the happy path."""

import pytest
from playwright.sync_api import expect

from game.deals.numbers import numbered_deck
from game.rules.deck import deck_text
from game.rules.position import DRAW, STOCK, WASTE
from tests.support.helpers import each_game, first_with_move


@pytest.fixture
def phone(visit):
    """Pyramid, with two exposed cards that pair."""
    number, pair = first_with_move("pyramid", lambda move: len(move) == 2)
    return visit(f"game=pyramid&deal={number}", size=(360, 640), has_touch=True), pair


def is_at_rest(player):
    return player.page.evaluate(
        "![...document.querySelectorAll('[data-place] > *')].some(part => part.style.translate)"
        " && !document.querySelector('[data-dragging], [data-target]')"
    )


def test_shaky_taps_and_off_centre_drops_work(phone):
    player, pair = phone
    for x, y in map(player.point, pair):
        player.swipe((x, y), (x + 9, y + 7))
    assert player.counter("moves") == 1

    player.press("Undo")
    x, y = player.point(pair[1])
    player.swipe(player.point(pair[0]), (x + 15, y + 45), finish=None)
    expect(player.place(pair[1])).to_have_attribute("data-target", "")
    player.touch("End")
    assert player.counter("moves") == 1
    assert is_at_rest(player)


def test_a_drag_that_is_refused_or_cancelled_changes_nothing(phone):
    player, pair = phone
    start, points = player.faces(), [player.point(place) for place in pair]
    player.swipe(points[0], (180, 130))
    assert "needs" in player.status
    player.swipe(*points, finish="Cancel")
    player.swipe(*points, finish=None)
    expect(player.place(pair[0])).to_have_attribute("data-dragging", "")
    player.page.set_viewport_size({"width": 640, "height": 360})
    expect(player.page.locator("[data-dragging]")).to_have_count(0)
    player.touch("End")
    assert (player.faces(), player.counter("moves"), is_at_rest(player)) == (start, 0, True)


def test_fast_taps_are_each_played_once(phone):
    player, _ = phone
    point = player.point(STOCK)
    for _ in range(12):
        player.page.touchscreen.tap(*point)
    assert (player.counter("moves"), player.counter("stock")) == (12, 12)


def test_fast_draws_stack_no_animations_which_would_move_them_to_the_main_thread(visit):
    player = visit("game=tripeaks")
    counts = player.place(STOCK).evaluate(
        """stock => {
          stock.click();
          stock.click();
          return document.getAnimations().map(each => each.effect.target.getAnimations().length);
        }"""
    )
    assert set(counts) == {1}


def test_only_draggable_cards_keep_touches_from_the_browser(phone):
    player, pair = phone
    expect(player.place(pair[0])).to_have_css("touch-action", "none")
    for place in (0, STOCK):
        expect(player.place(place)).to_have_css("touch-action", "manipulation")


def test_a_child_is_dragged_or_keyed_onto_its_parent(visit):
    deck = list(numbered_deck(1))
    for slot, code in ((15, "9D"), (21, "4S"), (22, "KH")):
        other = deck_text(deck).split().index(code)
        deck[slot], deck[other] = deck[other], deck[slot]
    player = visit(f"game=pyramid&cards={deck_text(deck, '')}")
    player.tap(22, 15)
    assert player.status.startswith("Select 4 of spades first")
    player.mouse_drag(player.point(21), player.point(15))
    assert player.status.startswith("4 and 9 removed.")

    for key in ("Control+z", "Home", "Enter", "ArrowUp"):
        player.page.keyboard.press(key)
    parent = "9 of diamonds, row 6, card 1, covered by 4 of spades"
    expect(player.button(parent)).to_be_focused()
    player.page.keyboard.press("Enter")
    assert player.counter("moves") == 2


def test_a_held_key_does_not_repeat_and_letter_keys_can_be_turned_off(visit):
    player = visit()
    keyboard = player.page.keyboard
    keyboard.press("ArrowDown")
    for key in ("Enter", "d"):
        for _ in range(4):
            keyboard.down(key)
        keyboard.up(key)
    assert player.counter("moves") == 2

    keyboard.press("?")
    expect(player.page.get_by_role("dialog", name="Keyboard shortcuts")).to_be_visible()
    keyboard.press("d")
    keyboard.press("Escape")
    expect(player.place(STOCK)).to_be_focused()
    player.press("Settings")
    player.page.get_by_role("switch", name="Letter keys").uncheck()
    player.press("Close")
    keyboard.press("d")
    assert player.counter("moves") == 2


def test_a_repeated_message_changes_the_one_live_region(visit):
    player = visit()
    status, texts = player.page.locator("[role=status], [aria-live], [role=alert]"), []
    for _ in range(2):
        player.tap(WASTE)
        texts.append(status.text_content())
    assert texts[0] != texts[1]
    assert texts[0].strip() == texts[1].strip()
    player.press("Menu")
    expect(player.page.locator("dialog[open] [role=status]")).to_have_count(1)


@each_game
def test_the_card_area_gives_away_no_hidden_card_even_after_undo(visit, game):
    number, move = first_with_move(game, lambda move: move != DRAW)
    deck, found = numbered_deck(number), []
    hidden, shown = (18, 29) if game == "tripeaks" else (0, 28)
    for cards in (deck, (*deck[:hidden][::-1], *deck[hidden:shown], *deck[shown:][::-1])):
        player = visit(f"game={game}&cards={deck_text(cards, '')}")
        player.play([move, DRAW])
        player.press("Undo", "Undo")
        area = player.page.locator("#board-home")
        found.append((area.inner_html(), area.aria_snapshot()))
    assert found[0] == found[1]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_move_by_transform_and_opacity_unless_motion_is_reduced(visit, motion):
    player = visit(reduced_motion=motion)
    animated = player.place(STOCK).evaluate(
        """stock => (stock.click(), document.getAnimations()
          .flatMap(each => each.effect.getKeyframes()).flatMap(Object.keys))"""
    )
    properties = set(animated) - {"offset", "computedOffset", "easing", "composite"}
    assert properties == (set() if motion == "reduce" else {"transform", "scale", "opacity"})


def test_sound_is_off_until_it_is_turned_on(visit):
    player = visit()
    player.page.evaluate("tones = 0; OscillatorNode.prototype.start = () => tones++; 0")
    player.page.evaluate("OscillatorNode.prototype.stop = () => {}; 0")
    player.tap(STOCK)
    player.press("Settings")
    player.page.get_by_role("switch", name="Sound").check()
    player.press("Close")
    player.tap(STOCK)
    assert player.page.evaluate("tones") == 1
