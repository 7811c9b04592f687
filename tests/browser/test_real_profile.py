"""What only a browser profile on disk shows: a restart, and the browser's own settings."""

import json

from playwright.sync_api import expect

from game.rules.position import DRAW, STOCK
from tests.support.frames import embed, framed_players
from tools.harness.browsers import open_profile
from tools.harness.player import Player


def set_third_party_storage(profile, *, is_blocked):
    """The switch in the browser's privacy settings."""
    (profile / "Default").mkdir()
    preferences = {"profile": {"cookie_controls_mode": int(is_blocked)}}
    (profile / "Default" / "Preferences").write_text(json.dumps(preferences))


def test_it_plays_on_offline_after_the_browser_has_quit(playwright, host, tmp_path):
    host.headers["Cache-Control"] = "no-store"  # so only the service worker has the files
    with open_profile(playwright, tmp_path) as browser:
        player = Player(browser.pages[0]).open(f"{host.address}?game=pyramid")
        expect(player.page.locator("html")).to_have_attribute("data-offline", "ready")
        player.play([DRAW] * 3)
        faces = player.faces()
    host.stop()
    with open_profile(playwright, tmp_path) as browser:
        player = Player(browser.pages[0]).open(host.address)
        assert (player.faces(), player.counter("moves")) == (faces, 3)
        player.press("Menu")
        expect(player.page.get_by_text("Ready to play offline.", exact=True)).to_be_visible()
        expect(player.page.get_by_text("Offline play is not available")).to_be_hidden()


def test_a_frame_plays_where_the_browser_blocks_third_party_storage(playwright, host, tmp_path):
    set_third_party_storage(tmp_path, is_blocked=True)
    with open_profile(playwright, tmp_path) as browser:
        (game,) = embed(Player(browser.pages[0]), host, "?embed=1")
        assert game.ready().status.startswith("Cannot save")
        game.tap(STOCK)
        expect(game.frame.get_by_role("status")).to_contain_text("Drew")
        assert "Cannot save" not in game.status


def test_twin_frames_on_another_site_each_resume_their_own_game(playwright, host, tmp_path):
    set_third_party_storage(tmp_path, is_blocked=False)
    with open_profile(playwright, tmp_path) as browser:
        page, snippet = browser.pages[0], "?game=pyramid&deal=1&embed=1&id=twin"
        one, other = embed(Player(page), host, snippet, snippet)
        one.ready().play([DRAW])
        other.ready().press("TriPeaks")
        other.play([DRAW] * 2)
        left = [(each.game, each.counter("moves"), each.faces()) for each in (one, other)]
        assert [each[:2] for each in left] == [("pyramid", 1), ("tripeaks", 2)]
        page.reload()
        frames = [each.ready() for each in framed_players(page)]
        assert [(each.game, each.counter("moves"), each.faces()) for each in frames] == left
