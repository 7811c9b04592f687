"""Touch and mouse, beyond the happy path, and what is seen and heard of a move."""

import pytest
from playwright.sync_api import expect

from game.deals.numbers import numbered_deck
from game.rules.deck import deck_text
from game.rules.position import DRAW, STOCK, WASTE
from tests.support.helpers import each_game, first_with_move


@pytest.fixture
def pyramid(phone):
    """With two exposed cards that pair."""
    number, pair = first_with_move("pyramid", lambda move: len(move) == 2)
    return phone(f"game=pyramid&deal={number}"), pair


def is_at_rest(player):
    return player.page.evaluate(
        "![...document.querySelectorAll('[data-place] > *')].some(part => part.style.translate)"
        " && !document.querySelector('[data-dragging], [data-target]')"
    )


def test_shaky_taps_and_off_centre_drops_work(pyramid):
    player, pair = pyramid
    for x, y in map(player.point, pair):
        player.swipe((x, y), (x + 9, y + 7))
    assert player.counter("moves") == 1

    player.press("Undo")
    x, y = player.point(pair[1])
    player.swipe(player.point(pair[0]), (x + 15, y + 30), finish=None)
    expect(player.place(pair[1])).to_have_attribute("data-target", "")
    player.touch("End")
    assert player.counter("moves") == 1
    assert is_at_rest(player)


def test_a_drag_that_is_refused_or_cancelled_changes_nothing(pyramid):
    player, pair = pyramid
    start, points = player.faces(), [player.point(place) for place in pair]
    player.swipe(points[0], (20, 150))
    assert "Drop it on its partner." in player.status
    player.swipe(*points, finish="Cancel")
    player.swipe(*points, finish=None)
    expect(player.place(pair[0])).to_have_attribute("data-dragging", "")
    player.resize((640, 360))
    expect(player.page.locator("[data-dragging]")).to_have_count(0)
    player.touch("End")
    assert (player.faces(), player.counter("moves"), is_at_rest(player)) == (start, 0, True)


def test_a_drag_ends_when_a_key_moves_the_game_on_or_opens_a_dialog(pyramid):
    player, pair = pyramid
    for key, moves in (("Escape", 0), ("d", 1), ("?", 1)):
        player.swipe(*map(player.point, pair), finish=None)
        expect(player.place(pair[0])).to_have_attribute("data-dragging", "")
        player.keys(key)
        player.touch("End")
        assert (player.counter("moves"), is_at_rest(player)) == (moves, True)


def test_a_drop_goes_to_the_card_that_was_aimed_at_and_not_to_a_partner_next_door(phone):
    player = phone("game=pyramid&deal=4")
    eight, nine = (player.place(player.place_of(code)) for code in ("8H", "9S"))
    x, y = player.centre(nine)
    player.swipe(player.centre(eight), (x + 6, y))
    assert (player.status, player.counter("moves")) == ("8 and 9 make 17, not 13.", 0)


def test_a_child_pulled_away_slides_back_and_a_parent_dragged_onto_it_is_told_why_not(phone):
    player = phone("game=pyramid&deal=13")
    exposed = {face[0]: int(at) for at, face in player.faces().items() if int(at) >= 21}
    player.play([(exposed["T"], exposed["3"])])
    x, y = child = player.point(player.place_of("6C"))
    player.swipe(player.point(player.place_of("7H")), child)
    assert player.status.startswith("Select 6 of clubs first")
    for pull in (24, 40):
        player.swipe(child, (x, y + pull))
        assert (player.counter("moves"), is_at_rest(player)) == (1, True)


@each_game
def test_the_stock_draws_when_dragged_to_the_waste_or_pressed_with_a_slip(phone, game):
    player = phone(f"game={game}&deal=1")
    x, y = stock = player.point(STOCK)
    player.swipe(stock, player.point(WASTE))
    player.swipe(stock, (x, y + 20))
    player.swipe(stock, (x, y + 40))
    assert player.counter("moves") == 3


def test_a_press_that_slips_but_stays_on_its_card_is_a_tap(phone):
    number, (slot,) = first_with_move("tripeaks", lambda move: move != DRAW)
    player = phone(f"game=tripeaks&deal={number}")
    x, y = player.point(slot)
    player.swipe((x, y), (x, y + 20))
    assert player.counter("moves") == 1


def test_two_thumbs_whose_taps_overlap_make_a_pair(pyramid):
    player, pair = pyramid
    one, other = map(player.point, pair)
    player.touch("Start", one)
    player.touch("Start", one, other)
    player.touch("End")
    assert player.counter("moves") == 1


def test_fast_draws_stack_no_animations_which_would_move_them_to_the_main_thread(phone):
    player = phone()
    counts = player.place(STOCK).evaluate(
        """stock => {
          stock.click();
          stock.click();
          return document.getAnimations().map(each => each.effect.target.getAnimations().length);
        }"""
    )
    assert set(counts) == {1}


def test_only_draggable_cards_keep_touches_from_the_browser(pyramid):
    player, pair = pyramid
    for place in (pair[0], STOCK):
        expect(player.place(place)).to_have_css("touch-action", "none")
    for place in (0, WASTE):
        expect(player.place(place)).to_have_css("touch-action", "manipulation")


def test_a_child_is_dragged_or_keyed_onto_its_parent(desk):
    deck = list(numbered_deck(1))
    for slot, code in ((15, "9D"), (21, "4S"), (22, "KH")):
        other = deck_text(deck).split().index(code)
        deck[slot], deck[other] = deck[other], deck[slot]
    player = desk(f"game=pyramid&cards={deck_text(deck, '')}")
    player.tap(22, 15)
    assert player.status.startswith("Select 4 of spades first")
    player.mouse_drag(player.point(21), player.point(15))
    assert player.status.startswith("4 and 9 removed.")

    player.keys("Control+z", "Home", "Enter", "ArrowUp")
    parent = "9 of diamonds, row 6, card 1, covered by 4 of spades"
    expect(player.button(parent)).to_be_focused()
    player.keys("Enter")
    assert player.counter("moves") == 2


@each_game
def test_the_card_area_gives_away_no_hidden_card_even_after_undo(desk, game):
    number, move = first_with_move(game, lambda move: move != DRAW)
    deck, found = numbered_deck(number), []
    hidden, shown = (18, 29) if game == "tripeaks" else (0, 28)
    for cards in (deck, (*deck[:hidden][::-1], *deck[hidden:shown], *deck[shown:][::-1])):
        player = desk(f"game={game}&cards={deck_text(cards, '')}")
        player.play([move, DRAW])
        player.press("Undo", "Undo")
        area = player.page.locator("#board-home")
        found.append((area.inner_html(), area.aria_snapshot()))
    assert found[0] == found[1]


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_move_by_transform_and_opacity_unless_motion_is_reduced(phone, motion):
    player = phone()
    player.page.emulate_media(reduced_motion=motion)
    animated = player.place(STOCK).evaluate(
        """stock => (stock.click(), document.getAnimations()
          .flatMap(each => each.effect.getKeyframes()).flatMap(Object.keys))"""
    )
    player.page.emulate_media(reduced_motion="no-preference")
    properties = set(animated) - {"offset", "computedOffset", "easing", "composite"}
    assert properties == (set() if motion == "reduce" else {"transform", "scale", "opacity"})


def test_a_copy_begins_within_its_click_as_safari_demands(desk):
    player = desk("game=tripeaks&deal=4242")
    player.press("Menu", "Share this deal")
    copied = player.page.locator("dialog[open] [data-copies]").evaluate(
        """button => {
          const texts = [];
          navigator.clipboard.writeText = async text => void texts.push(text);
          button.click();
          delete navigator.clipboard.writeText;
          return texts;
        }"""
    )
    assert ["deal=4242" in text for text in copied] == [True]
    expect(player.page.get_by_role("status")).to_contain_text("Copied")


def test_sound_is_off_until_it_is_turned_on(desk):
    player = desk()
    player.page.evaluate("tones = 0; OscillatorNode.prototype.start = () => tones++; 0")
    player.page.evaluate("OscillatorNode.prototype.stop = () => {}; 0")
    player.tap(STOCK)
    assert player.page.evaluate("tones") == 0
    player.press("Settings")
    player.switch("Sound").check()
    player.press("Close")
    chime = player.page.evaluate("tones")
    player.tap(STOCK)
    assert player.page.evaluate("tones") == chime + 1
    player.press("Settings")
    player.switch("Sound").uncheck()
