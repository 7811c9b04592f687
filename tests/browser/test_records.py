"""Saves, statistics, the daily deal, sharing and backups, where they concern the browser."""

import json
import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from game.deals.dealer import daily_deal
from game.deals.numbers import numbered_deck
from game.records.backup import FORMAT
from game.rules.position import DRAW, STOCK
from game.text.cards import card_name
from tests.support.helpers import DATA, first_unwinnable, solution
from tools.harness.player import Player

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_game_survives_a_crash_and_a_link_never_returns_after_new_game(visit, host):
    player = visit("game=pyramid&deal=617")
    assert player.status.startswith("Clear the pyramid: tap two")
    player.play([DRAW] * 3)
    player.press("Undo", "TriPeaks", "Pyramid")
    faces, context = player.faces(), player.page.context
    player.page.close(run_before_unload=False)

    player = Player(context.new_page()).open(f"{host.address}?game=pyramid&deal=617")
    assert (player.faces(), player.counter("moves")) == (faces, 2)
    player.press("Redo", "Menu", "Level and rules")
    player.page.get_by_role("radio", name="Hard").check()
    player.press("Deal a new game")
    number = player.deal_number
    assert player.reload().deal_number == number != 617
    expect(player.button("Back to where you were")).to_be_visible()
    player.press("New Game")
    expect(player.button("Hard", exact=False)).to_be_visible()
    player.press("Statistics", "Earlier games")
    player.button("Deal 617", exact=False).click()
    assert player.counter("moves") == 3
    assert all(key.startswith("cairn-solitaire:") for key in player.stored())


def test_restored_tabs_each_show_their_own_game_and_nothing_is_lost(visit, host):
    first = visit("game=tripeaks&deal=617&beat=50")
    assert first.status.startswith("Your friend won this deal in 50 moves.")
    first.play(solution("tripeaks", 617))
    second = Player(first.page.context.new_page()).open(host.address)
    second.press("Next deal")
    second.play([DRAW] * 10)
    assert (first.reload().state, second.reload().counter("moves")) == ("won", 10)
    results = [text for key, text in second.stored().items() if ":result:" in key]
    assert sorted(('"moves"' in text, '"live"' in text) for text in results) == [
        (False, True),
        (True, False),
    ]


def test_damaged_and_full_storage_are_told_and_the_game_plays_on(visit):
    player = visit()
    player.page.evaluate("for (const key of Object.keys(localStorage)) localStorage[key] = '{'")
    assert player.reload().status.startswith("A damaged save was set aside.")

    player.page.evaluate(
        """window.told = []; // by a move, or sooner by background work that cannot save either
        const text = document.getElementById("status-text");
        new MutationObserver(() => told.push(text.textContent)).observe(text, { childList: true });
        for (const key of Object.keys(localStorage))
          if (key.includes(":cache:")) delete localStorage[key]; // or it would make room
        for (let size = 2 ** 22, index = 0; size >= 1; index++)
          try { localStorage["filler" + index] = "x".repeat(size); } catch { size /= 2; }"""
    )
    player.tap(*[STOCK] * 4)
    warnings = [text for text in player.page.evaluate("told") if "Cannot save" in text]
    assert (len(warnings), player.counter("moves")) == (1, 4)


def test_persistent_storage_is_asked_for_after_a_win_since_firefox_prompts(desk):
    player, line = desk("game=tripeaks&deal=617"), solution("tripeaks", 617)
    player.page.evaluate(
        """const moves = document.querySelector("[data-counter=moves]");
        window.askedAt = [];
        navigator.storage.persist = async () => askedAt.push(Number(moves.textContent)); 0"""
    )
    player.play(line[:-1])
    player.tap(*line[-1])
    assert player.page.wait_for_function("askedAt.length && askedAt").json_value() == [len(line)]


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


def test_a_backup_moves_to_another_device_and_clearing_asks_first(visit, tmp_path):
    old = visit()
    old.play(solution("tripeaks", old.deal_number))
    old.press("New Game")
    old.play([DRAW] * 2)
    old.press("Settings")
    with old.page.expect_download() as download:
        old.press("Back up to a file")

    new = visit()
    new.press("Settings")
    nested = tmp_path / "nested.json"
    nested.write_text("[" * 8000)  # which overflows the browser's stack, if it is parsed
    for file, news in (
        (nested, "not a Cairn Solitaire backup. Nothing was changed."),
        (download.value.path(), "Restored 2 saved games. Restored 2 results."),
        (DATA / "numbered.tsv", "not a Cairn Solitaire backup. Nothing was changed."),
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
    player = new_player(timezone_id="Pacific/Auckland", locale="en-GB", permissions=permissions)
    player.page.clock.set_system_time(datetime(2026, 12, 31, 20, tzinfo=UTC))
    player.open(f"{host.address}?daily=today")
    assert player.deal_number == daily_deal("tripeaks", date(2027, 1, 1)).number

    player.press("Today")
    expect(player.button("2 January 2027")).to_be_disabled()
    player.press("Previous month", "25 December 2026")
    player.page.click("#today-tripeaks")
    player.play(solution("tripeaks", daily_deal("tripeaks", date(2026, 12, 25)).number))
    player.press("Share", "Copy")
    expect(player.page.get_by_role("status")).to_contain_text("Copied.")
    shared = player.page.evaluate("navigator.clipboard.readText()")
    assert re.match("TriPeaks daily, 25 Dec \N{ROCK}+\nWon in", shared)
    assert shared.endswith(f"?game=tripeaks&daily=2026-12-25&beat={player.counter('moves')}")
    player.press("Close", "Today", "Previous month")
    expect(player.button("25 December 2026, 1 of 4 done", exact=False)).to_be_visible()


def test_a_phone_shares_through_its_sheet_and_copies_if_that_is_forbidden(new_player, host):
    player = new_player(permissions=["clipboard-write"])
    player.page.add_init_script("navigator.share = async data => { window.shared = data; }")
    player.open(f"{host.address}?deal=5")
    player.open_dialog("share")
    player.press("Share")
    link = player.page.wait_for_function("window.shared").json_value()
    assert link == {"url": f"{host.address}?game=tripeaks&deal=5"}

    refuse = """name => {
      navigator.share = async () => { window.refusal = name; throw new DOMException("", name); };
    }"""
    for name, news in (("AbortError", ""), ("NotAllowedError", "Copied.")):
        player.page.evaluate(refuse, name)
        player.press("Share")
        player.page.wait_for_function(f"window.refusal === '{name}'")
        expect(player.page.get_by_role("status")).to_have_text(news)


def test_a_typed_or_filed_deal_is_previewed_judged_and_played(visit, tmp_path):
    player = visit(f"game=pyramid&cards={MARKUP}&level={MARKUP}")
    assert "could not be used" in player.status
    assert "<img" in player.status
    player.open_dialog("solve")
    text, status = player.page.get_by_role("textbox"), player.page.get_by_role("status")
    deck = numbered_deck(first_unwinnable("pyramid"))
    twice, missing = card_name(deck[0]), card_name(deck[51])

    text.fill(", ".join(card_name(card) for card in (*deck[:51], deck[0])))
    expect(status).to_contain_text(f"{twice} appears twice; {missing} is missing")
    text.fill(MARKUP)
    expect(text).to_have_value(MARKUP)
    expect(player.page.locator("img")).to_have_count(0)

    file = tmp_path / "deal.csv"
    file.write_text(";".join(card.code for card in deck) + "\r\n", encoding="utf-16")
    player.page.get_by_label("Read a file").set_input_files(file)
    expect(status).to_contain_text("cannot be won")
    expect(player.page.locator("dialog[open] [data-face]")).to_have_count(52)
    player.press("Play this deal")
    assert list(player.faces().values()) == [card.code for card in deck[:28]]


def test_a_restore_that_changes_the_language_tells_its_news_in_that_language(visit, tmp_path):
    backup = tmp_path / "backup.json"
    records = {"setting:lang": {"version": 3, "value": "de"}}
    backup.write_text(json.dumps({"format": FORMAT, "version": 3, "records": records}))
    player = visit()
    player.open_dialog("settings")
    player.page.set_input_files("dialog[open] [type=file]", backup)
    expect(player.page.get_by_role("status")).to_contain_text("Einstellungen")
