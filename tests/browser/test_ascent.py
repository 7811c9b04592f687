"""An ascent in the built site."""

from playwright.sync_api import expect

from tests.support.sessions import line_to_a_slip, visit
from tools.harness.memory_storage import MemoryStorage


def slip(player):
    """Each run has other puzzles, so the engine reads this one from the page's storage."""
    session = visit("game=tripeaks&puzzle=ascent", MemoryStorage(player.stored()))
    player.play(line_to_a_slip(session.game))


def test_a_slip_outlasts_a_reload_and_the_run_starts_again_by_keys(new_player, host):
    player = new_player(reduced_motion="reduce").open(f"{host.address}?game=tripeaks&puzzle=ascent")
    for name in ("Hint", "Undo", "Try again"):
        expect(player.button(name)).to_be_hidden()
    slip(player)
    assert "taken back" in player.status
    player.reload().keys("Home")
    slip(player)
    assert "The move you missed" in player.status
    assert player.state == "stuck"
    expect(player.page.locator("#ascent-end")).to_be_focused()
    player.keys("Tab", "Enter")
    expect(player.page.get_by_text("One slip to spare")).to_be_visible()
    assert player.counter("height") == 0
    player.open_dialog("menu")
    for name in ("Show how to win", "Solve any deal"):
        expect(player.button(name)).to_be_hidden()
