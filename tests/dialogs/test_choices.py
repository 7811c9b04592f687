"""Level and rules, Settings with its backup, Share and Embed."""

import re
from html import unescape
from urllib.parse import urlsplit

import pytest

from game.dialogs.embed import OPTIONS
from game.records.settings import SWITCHES
from tests.support.dialogs import Opened, texts_in
from tests.support.helpers import each_variant, first_winnable
from tests.support.sessions import command, deal, reload, visit, win, winnable_deal

SITE = "https://example.org/cairn/"


def checked(opened):
    return {name for name, each in opened.dialog.view().items() if each.get("checked")}


def test_the_level_is_remembered_for_each_game_and_waits_for_the_next_deal():
    opened = Opened(deal("tripeaks", 617), "next")
    assert (opened.text("next-now"), checked(opened)) == ("Deal 617 · Classic", {"level-winnable"})
    opened.choose("level", "easy")
    assert opened.session.game.deal.number == 617
    session = reload(opened.session)
    command(session, "new-game")
    assert session.game.deal.origin == "easy"
    assert "level-winnable" in checked(Opened(visit("game=pyramid", session.storage), "next"))


@each_variant
def test_the_switches_reach_every_set_of_rules(rules):
    opened = Opened(deal(rules.name), "next")
    for group in rules.house_rules:
        for word in rules.words.intersection(group):
            opened.choose(group[0], word if len(group) > 1 else "on")
    assert {f"rule-{word}" for word in rules.words} <= checked(opened)
    assert not opened.session.game.rules.words
    assert reload(opened.session).settings.rules(rules.name) == rules


def test_a_preset_sets_the_switches_and_a_switch_leaves_the_preset():
    opened = Opened(deal("pyramid"), "next")

    def presets():
        return [each["children"][0][1]["checked"] for each in opened.children("next-presets")]

    opened.choose("preset", "passes-3,strict,two-piles")
    assert checked(opened) == {"level-winnable", "rule-passes-3", "rule-strict", "rule-two-piles"}
    assert presets() == [False, True, False]
    opened.choose("passes-1", "off")
    opened.choose("strict", "off")
    assert presets() == [False, False, False]
    command(opened.session, "new-game")
    assert opened.session.game.rules.text == "two-piles"


def test_house_rules_put_the_graded_levels_aside_until_classic_is_back():
    opened = Opened(deal("tripeaks"), "next")
    opened.choose("level", "hard")
    opened.choose("open", "on")
    assert opened["level-hard"] == {"checked": False, "disabled": ""}
    assert opened["level-winnable"] == {"checked": True, "disabled": None}
    opened.choose("preset", "classic")
    assert checked(opened) == {"level-hard"}


@pytest.mark.parametrize("name", SWITCHES)
def test_a_switch_is_kept(name):
    opened = Opened(deal("pyramid"), "settings")
    opened.choose(name, SWITCHES[name][1])
    again = Opened(reload(opened.session), "settings")
    assert again[f"setting-{name}"]["checked"] == (SWITCHES[name][1] == "on")


def test_a_choice_beats_the_link():
    opened = Opened(visit("theme=dark&lang=de"), "settings")
    assert ("theme-dark" in checked(opened), opened["setting-lang"]["value"]) == (True, "de")
    opened.choose("theme", "light")
    assert "theme-light" in checked(Opened(reload(opened.session), "settings"))


def test_a_backup_brings_games_results_and_settings_to_another_browser():
    old = Opened(deal("pyramid", 617), "settings")
    command(old.session, "draw", "draw")
    old.choose("sound", "on")
    backup = old.press("back-up")
    assert backup.name == "cairn-solitaire-backup-2026-12-25.json"
    new = Opened(visit("game=pyramid"), "settings")
    assert "Restored 1 saved game" in new.read_file(backup.text.encode()).message.shown
    assert (new.session.game.deal.number, new.session.game.history.cursor) == (617, 2)
    assert new["setting-sound"]["checked"]
    assert Opened(new.session, "statistics").text("total-played") == "1"


@pytest.mark.parametrize("data", [b"", b"[" * 8000, b"\xff\0\1"], ids=["empty", "deep", "binary"])
def test_a_file_that_is_no_backup_changes_nothing(data):
    opened = Opened(deal("pyramid"), "settings")
    before = dict(opened.session.storage.items)
    assert "Nothing" in opened.read_file(data).message.shown
    assert opened.session.storage.items == before


def test_a_shared_result_has_its_stones_and_link():
    session = winnable_deal("tripeaks")
    session.site = SITE
    win(session)
    opened = Opened(session, "share", "result")
    title, moves, link = opened["share-text"]["value"].splitlines()
    assert re.fullmatch("TriPeaks \N{ROCK}{2,3}", title)
    assert moves == f"Won in {session.game.history.cursor} moves"
    assert link == f"{SITE}?game=tripeaks&deal={first_winnable('tripeaks')[0]}"
    assert opened.shows("share-spoils-nothing")


def test_a_solution_can_be_copied_as_a_list():
    session = winnable_deal("pyramid")
    command(session, "watch")
    opened = Opened(session, "share", "steps")
    lines = opened["share-text"]["value"].splitlines()
    assert session.table.replay.caption() == f"Step 1 of {len(lines)}: {lines[0][3:]}"
    assert not opened.shows("share-spoils-nothing")


def test_the_snippet_opens_the_game_with_the_chosen_options():
    session = deal("pyramid", 617, rules="strict")
    session.site = SITE
    opened = Opened(session, "embed")

    def framed():
        address = unescape(re.search('src="(.*?)"', opened["embed-text"]["value"])[1])
        return visit(urlsplit(address).query, framed=True)

    assert (framed().link.is_embed, framed().link.settings) == (True, {})
    assert (framed().game.rules.text, framed().game.deal.origin) == ("strict", "winnable")
    for name in ("deal", *OPTIONS):
        opened.choose(name, "on")
    opened.choose("steady-taps", "off")
    assert (framed().game.deal.number, framed().link.is_only) == (617, True)
    assert framed().link.settings == {"sums": "off", "show-values": "on", "large-print": "on"}
    assert "large-print=on" in opened["embed-preview"]["src"]
    assert "preview" not in opened["embed-text"]["value"]
    assert Opened(session, "embed")["embed-text"] != Opened(session, "embed")["embed-text"]


def test_the_guide_opens_at_the_game_or_the_topic_and_keeps_its_tab():
    session = deal("pyramid")
    opened = Opened(session, "guide")
    assert checked(opened) == {"guide-game-pyramid"}
    opened.choose("guide-game", "tripeaks")
    assert checked(opened) == {"guide-game-tripeaks"}
    asked = Opened(session, "guide", "verified")
    assert (checked(asked), asked.dialog.focus) == ({"guide-game-questions"}, "guide-verified")


def test_presets_are_named_for_what_they_do():
    names = texts_in(Opened(deal("tripeaks"), "next")["next-presets"])
    assert names == ["Classic", "Streak scoring", "All face up"]
