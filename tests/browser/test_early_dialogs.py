"""Today, the menu and the guide while Python loads, and how Python takes them over."""

from playwright.sync_api import expect

from game.records.store import PREFIX

TODAY_AS_SHOWN = "document.querySelector('#today-dialog .dialog-body').innerText"


def test_a_later_visit_shows_today_as_python_does_but_not_in_another_language(
    new_player, host, gate
):
    gate.set()
    player = new_player().open(host.address)
    page = player.page
    page.wait_for_function(f"localStorage['{PREFIX}cache:today']")
    gate.clear()
    player.arrive(f"{host.address}?show=today&lang=de")
    expect(page.locator("#today-tripeaks")).to_be_visible()
    assert not page.locator("#today-stones").is_visible()
    assert page.text_content("#today-count") == ""

    player.arrive(f"{host.address}?show=today")
    expect(page.locator("#today-stones")).to_have_text("0")
    assert page.text_content("#today-count") == "0/4"
    early = page.evaluate(TODAY_AS_SHOWN)
    day = page.locator("#today-calendar [aria-current]")
    day.focus()
    page.evaluate(f"localStorage.removeItem('{PREFIX}cache:today')")
    gate.set()
    page.wait_for_function(f"localStorage['{PREFIX}cache:today']")
    assert page.evaluate(TODAY_AS_SHOWN) == early
    expect(day).to_be_focused()


def test_the_menu_leads_on_and_back_and_a_press_waits_for_python(new_player, host, gate):
    player = new_player(size=(360, 640)).arrive(host.address)
    player.press("Menu", "Guide")
    assert player.dialog == "Guide"
    player.keys("Escape")
    expect(player.button("Guide")).to_be_focused()
    player.press("Settings", "Close")
    assert (player.dialog, player.page.locator("[data-queued]").count()) == (None, 0)
    player.open_dialog("today")
    player.page.click("#today-pyramid")
    expect(player.page.locator("dialog[open] #status")).to_contain_text("as soon as")
    gate.set()
    assert (player.ready().dialog, player.game) == (None, "pyramid")


def test_python_keeps_the_guides_tab_and_the_way_back_to_the_menu(new_player, host, gate):
    player = new_player(size=(360, 640)).arrive(host.address)
    player.press("Menu", "Guide")
    player.page.check("#guide-game-pyramid", force=True)
    gate.set()
    player.ready()
    expect(player.page.locator("#guide-game-pyramid")).to_be_checked()
    player.press("Close")
    assert player.dialog == "Menu"
    expect(player.button("Guide")).to_be_focused()
