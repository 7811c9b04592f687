"""One tap acts once, and a quick second tap never acts on what appeared after the first."""

import pytest
from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK
from tests.support.helpers import solution


def spots_on(player, control):
    """Its middle and both ends, since each lies over something else."""
    x, y = player.centre(control)
    reach = control.bounding_box()["width"] / 2 - 12
    return [(x - reach, y), (x, y), (x + reach, y)]


def double_tap(player, point):
    player.touch_quickly(point, (point[0] + 2, point[1] - 2))


def settings(player):
    return {key: value for key, value in player.stored().items() if ":setting:" in key}


def test_clear_statistics_does_not_confirm_itself_and_can_be_undone(phone):
    player = phone()
    player.play([DRAW])
    player.press("Menu", "Statistics")
    played = player.page.locator("#total-played")
    before = played.text_content()
    for spot in range(3):
        double_tap(player, spots_on(player, player.button("Clear statistics"))[spot])
        assert (player.button("Yes, clear them").count(), played.text_content()) == (1, before)
        player.press("Keep them")

    player.press("Clear statistics")
    double_tap(player, player.centre(player.button("Yes, clear them")))
    assert played.text_content() == "0" != before
    player.press("Bring them back")
    assert played.text_content() == before


def test_play_todays_deal_presses_nothing_behind_the_dialog(phone):
    player = phone("game=tripeaks&daily=today")
    player.play([DRAW] * 20)
    faces = player.faces()
    for spot in range(3):
        player.press("Today")
        double_tap(player, spots_on(player, player.page.locator("#today-tripeaks"))[spot])
        assert (player.dialog, player.counter("moves"), player.faces()) == (None, 20, faces)


def clicks_and_lifts(player):
    """What gets past the guard, which listens before anything else."""
    player.page.evaluate(
        """window.passed = [];
        window.notePassing ??= event => passed.push(event.type);
        for (const kind of ["pointerup", "click"]) addEventListener(kind, notePassing, true);"""
    )
    return lambda: player.page.evaluate("passed")


def test_dealing_touches_nothing_of_the_new_game(phone):
    for path in (["Next deal"], ["Menu", "Level and rules", "Deal a new game"]):
        player = phone("game=tripeaks&deal=617")
        player.play(solution("tripeaks", 617))
        player.press(*path[:-1])
        point, passed = player.centre(player.button(path[-1])), clicks_and_lifts(player)
        double_tap(player, point)
        assert (player.counter("moves"), passed()) == (0, ["pointerup", "click"])
        assert "New TriPeaks game" in player.status


@pytest.mark.parametrize(
    ("path", "title"),
    [
        (["Menu"], "Menu"),
        (["Menu", "Settings"], "Settings"),
        (["Menu", "Level and rules"], "Level and rules"),
        (["Menu", "Statistics", "Earlier games"], "Earlier games"),
        (["Menu", "Settings", "Close"], "Menu"),
    ],
)
def test_opening_a_dialog_does_nothing_in_it(phone, path, title):
    player = phone()
    before = settings(player)
    player.press(*path[:-1])
    point, passed = player.centre(player.button(path[-1])), clicks_and_lifts(player)
    double_tap(player, point)
    assert (player.dialog, passed(), settings(player)) == (title, ["pointerup", "click"], before)


def test_a_solution_that_was_just_opened_stays_at_its_start(phone):
    player = phone("game=tripeaks&deal=617")
    player.press("Menu")
    double_tap(player, player.centre(player.button("Show how to win")))
    expect(player.page.get_by_role("status")).to_contain_text("Step 1 of")
    assert "Step with Next" not in player.status


def test_the_card_beneath_is_not_played_unseen(phone):
    """The 2 of diamonds lies on the ace, face down, which would fit on it."""
    line = solution("tripeaks", 617)
    player = phone("game=tripeaks&deal=617")
    player.play(line[:29])
    two = player.place_of("2D")
    player.play(line[29:30])
    ace = player.place(player.place_of("AD")).bounding_box()
    player.press("Undo")
    box = player.place(two).bounding_box()
    overlap = (box["x"] + ace["x"] + box["width"]) / 2, box["y"] + 8

    player.touch_quickly(overlap, overlap)
    assert (player.counter("moves"), player.faces()["waste"]) == (30, "2D")
    player.touch_quickly(overlap)
    assert player.faces()["waste"] == "AD"


def test_a_card_that_was_just_selected_stays_so(phone):
    player = phone("game=pyramid&deal=1")
    ace = player.place_of("AS")
    double_tap(player, player.point(ace))
    assert player.place(ace).get_attribute("aria-pressed") == "true"


def test_the_last_stock_card_is_drawn_without_spending_a_pass(phone):
    player = phone("game=pyramid&deal=1&rules=passes-3")
    player.play([DRAW] * 23)
    double_tap(player, player.point(STOCK))
    assert (player.counter("stock"), player.counter("resets")) == (0, 2)
    player.touch_quickly(player.point(STOCK))
    assert (player.counter("stock"), player.counter("resets")) == (24, 1)


def test_one_rank_does_not_answer_two_questions(phone):
    player = phone()
    player.open_dialog("solve")
    player.page.check("#solve-game-tripeaks")
    player.page.fill("#solve-text", "? " * 18 + "8 6 8 4 5 Q 7 9 K 7 6" + " ?" * 23)
    player.press("Lead me through it", *["Next"] * 3, "king", *["Next"] * 3)
    double_tap(player, player.centre(player.button("jack")))
    assert player.page.locator("[data-card^=J]").count() == 1
    assert "Which card" in player.status
    player.keys("Escape")


def test_fast_taps_on_the_stock_or_undo_or_different_spots_all_count(phone):
    player = phone("game=pyramid&deal=1")
    player.touch_quickly(*[player.point(STOCK)] * 12, pause=60)
    assert (player.counter("moves"), player.counter("stock")) == (12, 12)
    player.touch_quickly(*[player.centre(player.button("Undo"))] * 5, pause=60)
    assert player.counter("moves") == 7

    line = solution("pyramid", 1)[:12]
    player.press("Restart Deal")
    player.touch_quickly(*(player.point(place) for move in line for place in move), pause=60)
    assert player.counter("moves") == 12


def test_keys_and_scripts_count_straight_after_a_swallowed_tap(phone):
    player = phone()
    double_tap(player, player.centre(player.button("Menu")))
    player.keys("Escape")
    expect(player.button("Menu")).to_be_focused()
    player.keys("ArrowDown", "Enter", "Enter", "d")
    player.play([DRAW] * 2)
    assert player.counter("moves") == 5


def test_steady_taps_ignore_any_second_tap_within_half_a_second(phone):
    player = phone()
    player.press("Menu", "Settings")
    player.switch("Steady taps").check()
    player.press("Close", "Close")
    stock = player.point(STOCK)
    player.touch_quickly(stock, stock, pause=450)
    assert player.counter("moves") == 1
    player.touch_quickly(stock, stock, pause=550)
    assert player.counter("moves") == 3
    player.touch_quickly(stock, player.centre(player.button("Undo")))
    assert player.counter("moves") == 3
    player.press("Menu", "Settings")
    player.switch("Steady taps").uncheck()


def test_a_screen_readers_tap_acts_on_its_target_and_is_never_half_of_a_double_tap(phone):
    """VoiceOver's pointers have no size, and may lift over another card."""
    player = phone("game=pyramid&deal=617")
    player.page.evaluate(
        """elsewhere => {
          window.pressGap = 50;
          const [clientX, clientY] = elsewhere;
          const options = { bubbles: true, width: 0, height: 0, pointerType: "touch", detail: 1 };
          for (const place of [21, 21, 21, 25]) {
            for (const type of ["pointerdown", "pointerup", "click"]) {
              const point = type === "pointerdown" ? {} : { clientX, clientY };
              const event = new PointerEvent(type, { ...options, ...point });
              document.querySelector(`[data-place='${place}']`).dispatchEvent(event);
            }
          }
          delete window.pressGap;
        }""",
        player.point(27),
    )
    assert (player.counter("moves"), {"21", "25"} & player.faces().keys()) == (1, set())


def test_a_tap_acts_once_whatever_time_its_click_bears(new_player, host, gate):
    player = new_player(has_touch=True, paced=False).arrive(f"{host.address}?deal=617")
    player.page.evaluate(
        """() => {
          const time = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
          Object.defineProperty(MouseEvent.prototype, "timeStamp", {
            get() { return time.call(this) - (this.type === "click" ? 5000 : 0); },
          });
          window.cancelled = [];
          addEventListener("touchend", event => cancelled.push(event.defaultPrevented));
        }"""
    )
    for tap in (player.page.mouse.click, player.page.touchscreen.tap):
        for _ in range(3):
            tap(*player.point(STOCK))
        player.place(STOCK).dispatch_event("click", {"detail": 1})  # a screen reader's
    assert player.counter("moves") == 8
    player.button("Undo").tap()
    expect(player.page.locator("#moves")).to_have_text("7")
    assert player.page.evaluate("cancelled") == [True, True, True, False]


# The other tests set the times of touches in the page. This one leaves them to the browser.
def test_a_tap_acts_once_however_busy_the_page_is(new_player, host, gate):
    player = new_player(size=(390, 720), has_touch=True, paced=False)
    page = player.arrive(f"{host.address}?game=pyramid&deal=617").page
    page.evaluate(
        """window.lifts = 0;
        addEventListener("pointerup", () => lifts++, true);
        addEventListener("pointerdown", () => {
          for (const began = performance.now(); performance.now() - began < 120; );
        }, true);"""
    )

    def moves_after_ten_draws():
        lifts = page.evaluate("lifts")
        player.throttle(4)
        player.touch_on_a_timer([(player.point(STOCK), 0.05)] * 10)
        page.wait_for_function(f"lifts === {lifts + 10}")
        player.throttle(1)
        player.touch_quickly(player.centre(page.locator("#moves")))  # it follows any late click
        return player.counter("moves")

    assert moves_after_ten_draws() == 10
    gate.set()
    player.ready()
    assert moves_after_ten_draws() == 20


def test_a_late_click_does_not_press_what_the_tap_before_it_brought_up(new_player, host, gate):
    player = new_player(size=(390, 720), has_touch=True, paced=False).arrive(host.address)
    passed = player.page.evaluate(
        """async () => {
          const passed = [];
          addEventListener("click", ({ target }) => passed.push(target.dataset.opens));
          const guide = document.querySelector("[data-opens=guide]");
          const { x, y } = guide.getBoundingClientRect();
          const options = { bubbles: true, detail: 1, clientX: x + 9, clientY: y + 9 };
          const [first, second] = [1, 2].map(() => {
            for (const began = performance.now(); performance.now() - began < 2; );
            const types = ["pointerdown", "pointerup", "click"];
            return types.map(type => new PointerEvent(type, options));
          });
          for (const event of [first[0], first[1], second[0], first[2], second[1]]) {
            guide.dispatchEvent(event);
          }
          while (!document.querySelector("dialog[open]")) await new Promise(requestAnimationFrame);
          document.querySelector("dialog[open] [data-closes]").dispatchEvent(second[2]);
          return passed;
        }"""
    )
    assert (passed, player.dialog) == (["guide"], "Guide")
