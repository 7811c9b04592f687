"""Saves, statistics, the daily deal, sharing and backups, where they concern the browser."""

from datetime import UTC, date, datetime

from playwright.sync_api import expect

from game.deals.dealer import daily_deal
from game.deals.numbers import numbered_deck
from game.rules.position import DRAW, STOCK
from tests.support.helpers import DATA, first_unwinnable, solution
from tests.support.player import Player

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_game_survives_a_crash_and_a_link_never_returns_after_new_game(visit, host):
    player = visit("game=pyramid&deal=617")
    assert player.status.startswith("Tap two free cards")
    player.play([DRAW] * 3)
    player.press("Undo", "TriPeaks", "Pyramid")
    faces, context = player.faces(), player.page.context
    player.page.close(run_before_unload=False)

    player = Player(context.new_page()).open(f"{host.address}?game=pyramid&deal=617")
    assert (player.faces(), player.counter("moves")) == (faces, 2)
    player.press("Redo", "New Game")
    number = player.deal_number
    assert player.reload().deal_number == number != 617
    player.press("Menu", "Earlier games")
    player.button("Deal 617", exact=False).click()
    assert player.counter("moves") == 3
    assert all(key.startswith("cairn-solitaire:") for key in player.stored())


def test_damaged_and_full_storage_are_told_and_the_game_plays_on(visit):
    player = visit()
    player.page.evaluate("for (const key of Object.keys(localStorage)) localStorage[key] = '{'")
    assert player.reload().status.startswith("A damaged save was set aside.")

    player.page.evaluate(
        """delete localStorage["cairn-solitaire:snapshot:tripeaks"]; // or it would make room
        for (let size = 2 ** 22, index = 0; size >= 1; index++)
          try { localStorage["filler" + index] = "x".repeat(size); } catch { size /= 2; }"""
    )
    told = []
    for _ in range(4):
        player.tap(STOCK)
        told.append("Cannot save" in player.status)
    assert (told.count(True), player.counter("moves")) == (1, 4)


def test_persistent_storage_is_asked_for_at_the_first_move(visit):
    player = visit()
    player.page.evaluate("navigator.storage.persist = async () => window.asked = true; 0")
    player.tap(STOCK)
    assert player.page.wait_for_function("window.asked").json_value()


def test_two_tabs_share_a_game_and_settings(visit, host):
    one = visit()
    other = Player(one.page.context.new_page()).open(host.address)
    one.play([DRAW] * 2)
    expect(other.page.locator("[data-counter=moves]")).to_have_text("2")
    other.press("Settings")
    other.page.get_by_role("radio", name="Dark").check()
    other.page.get_by_role("switch", name="Four-colour").check()
    expect(one.page.locator("html")).to_have_attribute("data-four-colour", "on")
    expect(one.page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_level_is_remembered_and_explained(visit):
    player = visit()
    player.press("Menu", "Choose a level")
    player.page.get_by_role("radio", name="Medium").check()
    player.press("How a Winnable deal is verified")
    expect(player.page.get_by_role("heading", name="verified")).to_be_in_viewport()
    player.reload().press("New Game")
    expect(player.button("Medium", exact=False)).to_be_visible()


def test_a_backup_moves_to_another_device_and_clearing_asks_first(visit):
    old = visit()
    old.play(solution("tripeaks", old.deal_number))
    old.press("New Game")
    old.play([DRAW] * 2)
    old.press("Settings")
    with old.page.expect_download() as download:
        old.press("Back up to a file")

    new = visit()
    new.press("Settings")
    for file, news in (
        (DATA / "numbered.tsv", "not a Cairn Solitaire backup. Nothing was changed."),
        (download.value.path(), "Restored 2 saved games and 2 results."),
        (download.value.path(), "Everything in that backup is already here."),
    ):
        new.page.get_by_label("Restore a backup").set_input_files(file)
        expect(new.page.get_by_role("status")).to_contain_text(news)
    assert new.faces() == old.faces()

    new.press("Close", "Statistics", "Clear statistics", "Keep them")
    expect(new.page.locator("#total-won")).to_have_text("1")
    new.press("Clear statistics", "Yes, clear them")
    expect(new.page.locator("#total-won")).to_have_text("0")


def test_the_daily_deal_follows_the_time_zone_and_is_marked_and_shared(new_player, host):
    permissions = ["clipboard-read", "clipboard-write"]
    player = new_player(timezone_id="Pacific/Auckland", permissions=permissions)
    player.page.clock.set_system_time(datetime(2026, 12, 31, 20, tzinfo=UTC))
    player.open(f"{host.address}?daily=today")
    assert player.deal_number == daily_deal("tripeaks", date(2027, 1, 1)).number

    player.press("Daily")
    expect(player.button("2 January 2027")).to_be_disabled()
    player.press("Previous month", "25 December 2026")
    player.play(solution("tripeaks", daily_deal("tripeaks", date(2026, 12, 25)).number))
    player.press("Share", "Copy")
    expect(player.page.get_by_role("status")).to_contain_text("Copied.")
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert shared.startswith("Cairn Solitaire: TriPeaks daily deal, 25 December 2026. Won in")
    assert shared.endswith("?game=tripeaks&daily=2026-12-25")
    player.press("Close", "Daily", "Previous month")
    expect(player.button("25 December 2026, won")).to_be_visible()


def test_a_phone_shares_through_its_sheet(visit, host):
    player = visit("deal=5")
    player.page.evaluate("navigator.share = async data => { window.shared = data; }; 0")
    player.press("Menu", "Share this deal", "Share")
    link = player.page.wait_for_function("window.shared").json_value()
    assert link == {"url": f"{host.address}?game=tripeaks&deal=5"}


def test_a_typed_or_filed_deal_is_previewed_judged_and_played(visit, tmp_path):
    player = visit(f"game=pyramid&cards={MARKUP}&level={MARKUP}")
    assert "could not be used" in player.status
    assert "<img" in player.status
    player.press("Menu", "Open a deal")
    text, status = player.page.get_by_role("textbox"), player.page.get_by_role("status")
    deck = numbered_deck(first_unwinnable("pyramid"))

    text.fill(", ".join(card.name for card in (*deck[:51], deck[0])))
    expect(status).to_contain_text(f"{deck[0].name} appears twice; {deck[51].name} is missing")
    text.fill(MARKUP)
    player.press("Play this deal")
    expect(text).to_have_value(MARKUP)
    expect(player.page.locator("img")).to_have_count(0)

    file = tmp_path / "deal.csv"
    file.write_text(";".join(card.code for card in deck) + "\r\n", encoding="utf-16")
    player.page.get_by_label("Read a file").set_input_files(file)
    expect(status).to_contain_text("This deal cannot be won as Pyramid.")
    expect(player.page.locator("#open-preview [data-face]")).to_have_count(52)
    player.press("Play this deal")
    assert list(player.faces().values()) == [card.code for card in deck[:28]]
