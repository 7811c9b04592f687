"""Solve, as someone stuck in another app uses it. The engine plays that other app."""

import pytest
from playwright.sync_api import expect

from game.deals.numbers import numbered_deck
from game.rules.games import read_rules
from game.rules.position import place_named
from game.rules.tripeaks import TRIPEAKS
from tests.support.other_app import OtherApp

THREE_PASSES = read_rules("pyramid", "passes-3,strict,two-piles")
MOST_STEPS = 300
# What the player sees of the table: the words, the marked places, and whether a card is asked for.
ADVICE = """() => [
  document.getElementById("status-standing").textContent,
  [...document.querySelectorAll("[data-hint]")].map((card) => card.dataset.place),
  !document.getElementById("pad-controls").hidden,
]"""
# The middle of a control, if a finger can reach it there without scrolling.
REACH = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(...point)) ? point : null;
}"""


def touch(page, selector):
    point = page.eval_on_selector(selector, REACH)
    assert point, f"{selector} is out of reach"
    page.touchscreen.tap(*point)


def open_solve(player, game):
    for selector in ("[data-opens=menu]", "[data-opens=solve]", f"#solve-game-{game}"):
        player.page.tap(selector)
    if player.button("Clear").is_visible():
        player.button("Clear").tap()
    return player.page


def follow(page, other, *, answer, go_on, steps=MOST_STEPS):
    for _ in range(steps):
        words, marked, is_asking = page.evaluate(ADVICE)
        places = [place_named(name) for name in marked]
        if is_asking:
            answer(other.rank_at(*places))
        elif not other.is_won:
            other.obey(words, places)
            go_on()
        else:
            return


def follow_by_touch(page, other, steps=MOST_STEPS):
    def answer(rank):
        touch(page, f"#table-ranks [data-value='{rank}']")

    follow(page, other, answer=answer, go_on=lambda: touch(page, "#solution-next"), steps=steps)


def records(player):
    kinds = ("game:", "current:", "result:")
    return {
        key: text
        for key, text in player.stored().items()
        if key.partition(":")[2].startswith(kinds)
    }


def test_a_pyramid_deal_goes_in_by_touch_and_is_solved_under_three_passes(phone):
    player, other = phone(), OtherApp(THREE_PASSES, numbered_deck(2))
    player.resize((360, 640))
    faces, kept = player.faces(), records(player).keys()
    page = open_solve(player, "pyramid")
    page.select_option("#solve-rules", THREE_PASSES.text)  # the phone's own picker
    for card in other.deck[:51]:
        touch(page, f"#solve-ranks [data-value='{card.rank}']")
    expect(page.get_by_role("status")).to_contain_text(
        "can be won (rules: 3 passes · Strict · Two piles)"
    )
    touch(page, "#solve-show")
    expect(page.get_by_role("status")).to_contain_text("Step 1 of")
    follow_by_touch(page, other)
    assert (other.is_won, player.status) == (True, "That wins.")
    touch(page, "#solution-close")
    assert (player.faces(), records(player).keys()) == (faces, kept)


def test_a_tripeaks_deal_with_41_unknown_cards_is_led_to_a_win_by_touch(visit):
    player = visit("game=pyramid&deal=1", size=(360, 640), has_touch=True, is_mobile=True)
    other = OtherApp(TRIPEAKS, numbered_deck(5))
    kept = records(player).keys()
    page = open_solve(player, "tripeaks")
    for card in other.face_up:
        touch(page, f"#solve-ranks [data-value='{card.rank}']")
    assert page.locator("#solve-cards [data-empty]").count() == 41
    touch(page, "#solve-lead")
    follow_by_touch(page, other, steps=20)
    player.reload()  # a phone may drop the tab while the other app is up
    open_again = ("[data-opens=menu]", "[data-opens=solve]", "#solve-lead")
    for selector in open_again:
        page.tap(selector)
    follow_by_touch(page, other)
    assert (other.is_won, player.status) == (True, "That wins.")
    assert records(player).keys() == kept


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
@pytest.mark.parametrize("game", ["tripeaks", "pyramid"])
def test_cards_prompt_and_pad_stay_in_view_and_no_key_moves(phone, game, size):
    player = phone()
    player.resize(size)
    page = open_solve(player, game)
    ranks = [card.rank for card in numbered_deck(2)[:50]]
    seen = page.evaluate(
        """(ranks) => ranks.map((rank) => {
          document.querySelector(`#solve-ranks [data-value='${rank}']`).click();
          const box = (id) => document.getElementById(id).getBoundingClientRect();
          const top = document.querySelector("#solve-dialog .dialog-head").getBoundingClientRect();
          const isInView = (id) =>
            box(id).top >= top.bottom && box(id).bottom <= box("solve-dialog").bottom;
          const parts = ["solve-cards", "status", "solve-pad"];
          return [parts.every(isInView), Math.round(box("solve-pad").top)];
        })""",
        ranks,
    )
    assert seen == [[True, seen[0][1]]] * len(ranks)


def test_a_deal_is_entered_corrected_and_led_by_keyboard(desk):
    player, other = desk(), OtherApp(TRIPEAKS, numbered_deck(5))
    page, keys = player.page, player.page.keyboard
    player.press("Menu", "Solve", "Clear")
    page.focus("#solve-rules")
    typed = "".join(card.code[0] for card in other.face_up).replace("T", "10").lower()
    keys.type("2" + typed[1:-1] + "2")
    keys.press("Backspace")
    keys.type(typed[-1])
    keys.press("Tab")
    for _ in range(18):
        keys.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name("2, row 4, card 1")
    keys.type(typed[0])
    keys.press("Tab")
    expect(player.button("Lead me through it")).to_be_focused()
    keys.press("Enter")
    follow(
        page,
        other,
        answer=lambda rank: keys.type(
            ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"][rank - 1]
        ),
        go_on=lambda: keys.press("Enter"),
    )
    assert (other.is_won, player.status) == (True, "That wins.")
    keys.press("Escape")
    expect(player.button("New Game")).to_be_visible()


def test_a_file_fills_the_same_layout(desk):
    player = desk()
    player.press("Menu", "Solve")
    text = "Pyramid deal 617\r\n".encode("utf-16")
    player.page.set_input_files(
        "#solve-dialog [type=file]", {"name": "deal.txt", "mimeType": "text/plain", "buffer": text}
    )
    expect(player.page.get_by_role("status")).to_contain_text("This is deal 617. This Pyramid deal")
    faces = player.page.eval_on_selector_all(
        "#solve-tableau .card", "all => all.map(card => card.dataset.face)"
    )
    assert faces == [card.code for card in numbered_deck(617)[:28]]
