"""Solve, as someone stuck in another app uses it. The engine plays that other app."""

import pytest
from playwright.sync_api import expect

from game.deals.numbers import numbered_deck
from game.rules.deck import deck_text
from game.rules.games import read_rules
from game.rules.goal import RANK_NAMES, Goal
from game.rules.position import place_named
from game.rules.tripeaks import TRIPEAKS
from game.solve.games import best_lines
from tests.support.other_app import OtherApp, half_played
from tools.harness.searches import last_line

MOST_STEPS = 300
SLOW_SEARCH = "?game=pyramid&deal=46&rules=passes-3,points,strict,two-piles"
PROMPT = "document.getElementById('status-standing').textContent"
# What the player sees once any search is over: words, marked places, the pad, and Next.
ADVICE = """() => {
  const words = document.getElementById("status-standing").textContent;
  return !words.startsWith("Checking…") && [
    words,
    [...document.querySelectorAll("[data-hint]")].map((card) => card.dataset.place),
    !document.getElementById("pad-controls").hidden,
    document.getElementById("solution-next").ariaDisabled !== "true",
  ];
}"""
# The middle of a control, if a finger can reach it there without scrolling.
REACH = """(selector) => {
  const control = document.querySelector(selector);
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  return control.contains(document.elementFromPoint(...point)) ? point : null;
}"""


@pytest.fixture
def small_phone(phone):
    """Without motion, which is slow."""
    return phone(size=(360, 640), reduced_motion="reduce")


def touch(page, selector):
    point = page.evaluate(REACH, selector)
    assert point, f"{selector} is out of reach"
    page.touchscreen.tap(*point)


def open_solve(player, rules):
    for selector in ("[data-opens=menu]", "[data-opens=solve]", f"#solve-game-{rules.name}"):
        player.page.click(selector)
    if player.button("Clear").is_visible():
        player.press("Clear")
    player.page.select_option("#solve-rules", rules.text)  # the phone's own picker
    return player.page


def key_of(key):
    return "#solve-ranks " + ("[data-action=gone]" if key == "gone" else f"[data-value='{key}']")


def type_by_touch(page, other):
    """Answers each prompt. Returns the number of taps."""
    taps = 0
    while key := other.key_for(page.evaluate(PROMPT)):
        touch(page, key_of(key))
        taps += 1
    return taps


def follow(page, other, *, answer, go_on, steps=MOST_STEPS):
    for _ in range(steps):
        words, marked, is_asking, has_next = page.wait_for_function(ADVICE).json_value()
        places = [place_named(name) for name in marked]
        if is_asking:
            answer(other.rank_at(*places))
        elif has_next:
            other.obey(words, places)
            go_on()
        else:
            return


def follow_by_touch(page, other, steps=MOST_STEPS):
    def answer(rank):
        touch(page, f"#table-ranks [data-value='{rank}']")

    follow(page, other, answer=answer, go_on=lambda: touch(page, "#solution-next"), steps=steps)


def got_and_most(other, goal):
    rules, start = other.rules, other.start
    ends = other.history.position, rules.play_all(start, last_line(best_lines(rules, start, goal)))
    return [goal.progress(rules, start, end) for end in ends]


def test_a_half_played_pyramid_goes_in_by_touch_and_is_led_to_its_best_score(small_phone):
    rules = read_rules("pyramid", "passes-2,points,strict,two-piles")
    player, other = small_phone, OtherApp(rules, half_played(rules, 2, 18))
    faces, page = player.faces(), open_solve(player, rules)
    assert type_by_touch(page, other) == 38
    page.select_option("#solve-goal", "score")
    expect(page.get_by_role("status")).to_contain_text("Proven best")
    touch(page, "#solve-show")
    follow_by_touch(page, other)
    got, most = got_and_most(other, Goal("score"))
    assert (got, player.status) == (most, f"Proven best: {most:,} points.")
    touch(page, "#solution-close")
    assert player.faces() == faces


def test_a_half_played_tripeaks_is_led_past_its_hidden_cards_and_a_reload(phone):
    player, other = phone(size=(360, 640)), OtherApp(TRIPEAKS, half_played(TRIPEAKS, 5, 18))
    page = open_solve(player, TRIPEAKS)
    assert type_by_touch(page, other) == 18
    page.select_option("#solve-stock-size", str(len(other.start.stock)))
    page.select_option("#solve-goal", "5")
    touch(page, "#solve-lead")
    follow_by_touch(page, other, steps=8)
    player.reload()  # a phone may drop the tab while the other app is up
    follow_by_touch(page, other)
    got, most = got_and_most(other, Goal("5"))
    assert (got, player.status) == (most, f"Proven best: {most} cards of rank 5.")
    touch(page, "#solution-close")


def test_a_long_search_shows_its_best_so_far_and_stops_at_a_tap(small_phone):
    page = open_solve(small_phone, TRIPEAKS)
    page.fill("#solve-text", SLOW_SEARCH)
    page.select_option("#solve-goal", "score")
    expect(page.get_by_role("status")).to_contain_text("Best so far")
    page.tap("#solve-stop")
    expect(page.get_by_role("status")).to_contain_text("Best found, not proven")


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
@pytest.mark.parametrize("text", ["tripeaks classic", "pyramid passes-3,points,strict,two-piles"])
def test_cards_prompt_and_pad_stay_in_view_and_no_key_moves(phone, text, size):
    page = open_solve(phone(size=size, reduced_motion="reduce"), read_rules(*text.split()))
    keys = [card.rank for card in numbered_deck(2)[:48]]
    keys[27] = "gone"
    if "pyramid" in text:
        keys[41] = "gone"  # ends the stock, and the rest are the waste
    seen = page.evaluate(
        """(keys) => keys.map((key) => {
          document.querySelector(key).click();
          const box = (selector) => document.querySelector(selector).getBoundingClientRect();
          const isInView = (part) => box(part).height > 15 &&
            box(part).top >= box("#solve-dialog .dialog-head").bottom &&
            box(part).bottom <= box("#solve-dialog").bottom;
          const parts = ["#solve-cards", "#solve-tableau-0", "#status", "#solve-pad"];
          return [parts.every(isInView), Math.round(box("#solve-pad").top)];
        })""",
        [*map(key_of, keys)],
    )
    assert seen == [[True, seen[0][1]]] * len(keys)


def test_a_deal_is_entered_corrected_and_led_by_keyboard(desk):
    deck = numbered_deck(5)
    player, other = desk(), OtherApp(TRIPEAKS, TRIPEAKS.start(deck))
    page, keys = open_solve(player, TRIPEAKS), player.page.keyboard
    page.focus("#solve-rules")
    typed = [RANK_NAMES[card.rank - 1].lower() for card in deck[18:29]]
    keys.type("".join(["2", *typed[1:-1], "2"]))
    keys.press("Backspace")
    keys.type(typed[-1])
    keys.press("Tab")
    for _ in range(18):
        keys.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name("2, row 4, card 1")
    keys.type(typed[0])
    player.keys("Tab", "Tab", "Tab")  # past the stock's size and the goal
    expect(player.button("Lead me through it")).to_be_focused()
    keys.press("Enter")
    follow(
        page,
        other,
        answer=lambda rank: keys.type(RANK_NAMES[rank - 1]),
        go_on=lambda: keys.press("Enter"),
        steps=20,
    )
    assert player.counter("moves") == other.history.cursor > 8
    keys.press("Escape")
    expect(player.button("New Game")).to_be_visible()


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_pasted_cards_are_turned_round_by_touch(phone, size):
    player, deck = phone(size=size, reduced_motion="reduce"), numbered_deck(3)
    page = open_solve(player, TRIPEAKS)
    rows = [deck[slot] for row in TRIPEAKS.layout.rows[::-1] for slot in row]
    page.fill("#solve-text", deck_text((*rows, *deck[:27:-1])))
    page.eval_on_selector("#solve-dialog", "dialog => dialog.scrollTo(0, 0)")
    for name in ("rows", "stock"):
        touch(page, f"#solve-turn-{name}")
        expect(page.locator(f"#solve-turn-{name}")).to_have_attribute("aria-pressed", "true")
    faces = page.eval_on_selector_all("#solve-cards .card", "all => all.map(it => it.dataset.face)")
    assert faces == [card.code for card in deck]


def test_a_file_fills_the_same_layout(desk):
    player = desk()
    page, text = open_solve(player, TRIPEAKS), "Pyramid deal 617\r\n".encode("utf-16")
    page.set_input_files(
        "#solve-dialog [type=file]", {"name": "deal.txt", "mimeType": "text/plain", "buffer": text}
    )
    expect(page.get_by_role("status")).to_contain_text("This is deal 617. This Pyramid deal")
    faces = page.eval_on_selector_all(
        "#solve-tableau .card", "all => all.map(card => card.dataset.face)"
    )
    assert faces == [card.code for card in numbered_deck(617)[:28]]
    assert page.locator("#solve-stock [data-shows=back]").count() == 24
