"""Keys, the focus, and what a screen reader is told."""

from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK, WASTE
from tests.support.helpers import first_losable


def test_a_held_key_does_not_repeat_and_letter_keys_can_be_turned_off(desk):
    player = desk()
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
    player.switch("Letter keys").uncheck()
    player.press("Close")
    keyboard.press("d")
    assert player.counter("moves") == 2
    player.press("Settings")
    player.switch("Letter keys").check()


def test_a_touch_screen_lists_the_keys_only_once_one_is_pressed(visit):
    player = visit(size=(390, 720), has_touch=True, is_mobile=True)
    player.open_dialog("settings")
    expect(player.switch("Sound")).to_be_visible()
    expect(player.button("Keyboard shortcuts")).to_be_hidden()
    player.keys("Tab")
    expect(player.button("Keyboard shortcuts")).to_be_visible()


def test_shortcuts_work_on_a_russian_layout(desk):
    player, counts = desk(), []
    for key, code, modifiers in (("в", "KeyD", 0), ("я", "KeyZ", 2), ("Я", "KeyZ", 10)):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        player.devtools.send("Input.dispatchKeyEvent", event)  # 2 is Control, and 8 is Shift
        counts.append(player.counter("moves"))
    assert counts == [1, 0, 1]


def test_closing_a_dialog_returns_to_the_button_that_opened_it(desk):
    player = desk()
    path = ("Settings", "Keyboard shortcuts")
    for name in path:
        player.button(name).press("Enter")
        expect(player.page.get_by_role("heading", name=name, exact=True)).to_be_focused()
    for name in reversed(path):
        player.keys("Escape")
        expect(player.page.get_by_role("button", name=name, exact=True)).to_be_focused()
    assert player.dialog is None


def test_a_click_outside_closes_every_dialog_and_a_drag_from_inside_none(desk):
    player = desk()
    player.open_dialog("statistics")
    player.mouse_drag(player.centre(player.page.get_by_role("heading", name="Statistics")), (5, 5))
    assert player.dialog == "Statistics"
    player.page.mouse.click(5, 5)
    assert player.dialog is None
    player.press("Guide", "Close")
    assert player.dialog is None


def test_a_solution_and_a_review_are_stepped_by_key_and_hand_the_focus_back(desk):
    number, line = first_losable("tripeaks")
    player = desk(f"game=tripeaks&deal={number}")
    player.press("Menu")
    player.button("Show how to win").press("Enter")
    expect(player.button("Next")).to_be_focused()
    player.keys("Enter", "ArrowRight", "ArrowRight", "ArrowLeft")
    assert player.status.startswith("Step 3 of")
    player.keys("Escape")
    expect(player.page.locator("[data-card]:focus")).to_have_count(1)

    player.play(line)
    player.button("Review").press("Enter")
    expect(player.page.locator("#review-controls :focus, [data-place]:focus")).to_be_visible()
    player.keys("Escape")
    expect(player.page.locator("#dead-end")).to_be_focused()


def test_a_repeated_message_changes_the_one_live_region(desk):
    player = desk()
    status, texts = player.page.locator("[role=status], [aria-live], [role=alert]"), []
    for _ in range(2):
        player.tap(WASTE)
        texts.append(status.text_content())
    assert texts[0] != texts[1]
    assert texts[0].strip() == texts[1].strip()
    player.press("Menu")
    expect(player.page.locator("dialog[open] [role=status]")).to_have_count(1)


WATCH_THE_LIVE_REGION = """window.spoken = [];
  window.listener?.disconnect();
  window.listener = new MutationObserver(changes => spoken.push(
    ...changes.flatMap(change => [...change.addedNodes]).filter(node => node.isConnected)
      .filter(node => (node.closest ? node : node.parentElement).closest("[role=status]"))
      .map(node => node.textContent.trim()).filter(Boolean)));
  listener.observe(document.body, { childList: true, subtree: true });"""


def test_nothing_is_announced_again_when_a_dialog_comes_and_goes(desk):
    player = desk()
    player.page.evaluate(WATCH_THE_LIVE_REGION)
    player.keys("d", "?", "Escape")
    expect(player.page.locator("#app [role=status]")).to_have_count(1)
    (spoken,) = player.page.evaluate("spoken")
    assert spoken.startswith("Drew")


def test_a_message_is_written_again_once_the_live_region_has_come_back(desk):
    """Screen readers ignore what a region holds when it is put in the page."""
    player = desk()
    player.press("Menu", "Level and rules")
    rewritten = player.button("Deal a new game").evaluate(
        """button => new Promise(resolve => {
          button.click();
          const region = document.querySelector("#app [role=status]");
          new MutationObserver(() => resolve(region.textContent))
            .observe(region, { childList: true, subtree: true });
        })"""
    )
    assert "New TriPeaks game" in rewritten


def test_no_moves_left_stays_under_other_messages_and_after_a_dialog(desk):
    number, line = first_losable("tripeaks")
    player = desk(f"game=tripeaks&deal={number}")
    player.play([*line, DRAW])
    assert player.status.startswith("No moves left")
    assert player.status.endswith("The stock is empty.")
    player.press("Menu")
    assert player.status == ""
    player.press("Close")
    assert player.status.startswith("No moves left")


def test_the_focus_goes_to_a_new_game_and_then_to_its_hint(desk):
    player = desk()
    player.page.locator("#deal").press("Enter")
    player.button("Deal a new game").press("Enter")
    expect(player.page.locator("[data-card]:focus")).to_have_count(1)
    player.keys("End", "h")
    expect(player.page.locator("[data-hint]:focus")).to_have_count(1)
