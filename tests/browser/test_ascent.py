"""An ascent in the built site."""

from playwright.sync_api import expect


def draw_until(player, words):
    """Only drawing clears nothing, so it must come to a slip."""
    for _ in range(9):
        player.keys("d")
        if words in player.status:
            return
    raise AssertionError(player.status)


def test_a_slip_outlasts_a_reload_and_the_run_starts_again_by_keys(new_player, host):
    player = new_player(reduced_motion="reduce").open(f"{host.address}?game=tripeaks&puzzle=ascent")
    for name in ("Hint", "Undo", "Try again"):
        expect(player.button(name)).to_be_hidden()
    draw_until(player, "taken back")
    player.reload()
    player.keys("d")
    assert "The move you missed" in player.status
    assert player.state == "stuck"
    player.keys("Home", "Enter")
    expect(player.page.locator("#ascent-end")).to_be_focused()
    player.keys("Tab", "Enter")
    expect(player.page.get_by_text("One slip to spare")).to_be_visible()
    assert player.counter("height") == 0
    player.open_dialog("menu")
    for name in ("Show how to win", "Solve any deal"):
        expect(player.button(name)).to_be_hidden()
