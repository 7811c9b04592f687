"""Level and rules, Settings with its backup, Share and Embed."""

import re
from html import unescape
from urllib.parse import urlsplit

import pytest

from game.dialogs.embed import OPTIONS
from game.records.settings import SWITCHES
from tests.support.dialogs import Opened
from tests.support.helpers import each_variant
from tests.support.sessions import command, deal, reload, visit, win, winnable_deal

SITE = "https://example.org/cairn/"


def checked(opened):
    return {name for name, each in opened.dialog.view().items() if each.get("checked")}


def offered(opened):
    levels = {name: each for name, each in opened.dialog.view().items() if "disabled" in each}
    return {name[len("level-") :] for name, each in levels.items() if each["disabled"] is None}


def shows_switches(opened):
    switches = opened[f"level-{opened.session.game.rules.name}"]
    return switches == {"hidden": None, "data-unshown": None}


def test_the_level_is_remembered_for_each_game_and_waits_for_the_next_deal():
    opened = Opened(deal("tripeaks", 617), "level")
    assert opened.text("level-now") == "Deal 617 · Classic"
    assert checked(opened) == {"level-medium", "preset-classic"}
    assert offered(opened) == {"easy", "medium", "hard", "random"}
    opened.choose("level", "hard")
    assert opened.session.game.deal.number == 617
    session = reload(opened.session)
    command(session, "new-game")
    assert session.game.deal.origin == "hard"
    assert "level-medium" in checked(Opened(visit("game=pyramid", session.storage), "level"))


@each_variant
def test_the_switches_reach_every_set_of_rules(rules):
    opened = Opened(deal(rules.name), "level")
    opened.choose("preset", "custom")
    for group in rules.house_rules:
        for word in rules.words.intersection(group):
            opened.choose(group[0], word if len(group) > 1 else "on")
    assert {"preset-custom", *(f"rule-{word}" for word in rules.words)} <= checked(opened)
    assert not opened.session.game.rules.words
    session = reload(opened.session)
    assert session.settings.rules(rules.name) == rules
    assert shows_switches(Opened(session, "level")) == (rules.text not in rules.presets)


def test_only_custom_shows_the_switches_and_it_starts_from_the_last_preset():
    opened = Opened(deal("pyramid"), "level")
    opened.choose("preset", opened["preset-microsoft"]["value"])
    assert opened.session.settings.rules("pyramid").text == "passes-3,points,strict,two-piles"
    assert "preset-microsoft" in checked(opened)
    assert opened.shows("preset-name-pyramid")
    assert not opened.shows("preset-name-tripeaks")
    assert not shows_switches(opened)
    opened.choose("preset", "custom")
    assert shows_switches(opened)
    opened.choose("passes-1", "off")
    opened.choose("strict", "off")
    command(opened.session, "new-game")
    assert opened.session.game.rules.text == "points,two-piles"
    opened.choose("preset", "classic")
    assert not shows_switches(opened)


def test_winnable_stands_in_for_the_levels_only_while_the_rules_have_none():
    opened = Opened(deal("tripeaks"), "level")
    opened.choose("level", "hard")
    opened.choose("open", "on")
    assert "level-hard" in checked(opened)
    opened.choose("no-wrap", "on")
    assert "level-winnable" in checked(opened)
    assert offered(opened) == {"winnable", "random"}
    opened.choose("no-wrap", "off")
    assert "level-hard" in checked(opened)
    for name, value in ("no-wrap", "on"), ("level", "random"), ("level", "winnable"):
        opened.choose(name, value)
    assert "level-winnable" in checked(opened)
    opened.choose("preset", "classic")
    assert checked(opened) == {"level-medium", "preset-classic"}


def test_winnable_is_listed_beside_the_levels_while_it_is_the_choice():
    opened = Opened(visit("game=tripeaks&level=winnable"), "level")
    assert "level-winnable" in checked(opened)
    opened.choose("level", "easy")
    assert offered(opened) == {"easy", "medium", "hard", "winnable", "random"}
    assert "winnable" not in offered(Opened(opened.session, "level"))
    opened.choose("level", "winnable")
    assert "level-winnable" in checked(Opened(opened.session, "level"))


@pytest.mark.parametrize("name", SWITCHES)
def test_a_switch_is_kept(name):
    opened = Opened(deal("pyramid"), "settings")
    opened.choose(name, SWITCHES[name][1])
    again = Opened(reload(opened.session), "settings")
    assert again[f"setting-{name}"]["checked"] == (SWITCHES[name][1] == "on")


@pytest.mark.parametrize("choice", ["none", "usual", "clock"])
def test_the_choice_of_counters_is_kept(choice):
    opened = Opened(deal("pyramid"), "settings")
    opened.choose("counters", choice)
    again = checked(Opened(reload(opened.session), "settings"))
    assert {name for name in again if name.startswith("counters-")} == {f"counters-{choice}"}


def test_a_choice_beats_the_link():
    opened = Opened(visit("theme=dark&lang=de"), "settings")
    assert ("theme-dark" in checked(opened), opened["setting-lang"]["value"]) == (True, "de")
    opened.choose("theme", "light")
    assert "theme-light" in checked(Opened(reload(opened.session), "settings"))


def test_a_backup_brings_games_results_and_settings_to_another_browser():
    old = Opened(deal("pyramid", 617), "settings")
    command(old.session, "draw", "draw")
    old.choose("sound", "on")
    name, text = old.press("back-up").download
    assert name == "cairn-solitaire-backup-2026-12-25.json"
    new = Opened(visit("game=pyramid"), "settings")
    assert "Restored 1 saved game" in new.read_file(text.encode()).message.shown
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
    spare = len(session.game.history.position.stock)
    assert moves == f"Won in {session.game.history.cursor} moves · {spare} cards to spare"
    assert (
        link == f"{SITE}?game=tripeaks&deal={session.game.deal.number}&beat={session.game.figure}"
    )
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
    first = opened["embed-text"]["value"]
    assert opened.choose("steady-taps", "off").message == ("", "")  # in place of "Copied."
    assert opened["embed-text"]["value"] != first  # by its id
    assert "lang=system" in opened["embed-preview"]["src"]
    assert "preview" not in opened["embed-text"]["value"]
    assert Opened(session, "embed")["embed-text"] != Opened(session, "embed")["embed-text"]


def test_a_puzzles_rules_are_embedded_only_with_the_puzzle():
    for game, own in (("tripeaks", "no-wrap"), ("pyramid", "strict")):
        opened = Opened(visit(f"game={game}&puzzle=7"), "embed")
        assert opened["embed-preview"]["src"].startswith(f"?game={game}&embed=1")
        opened.session.settings.choose(f"rules-{game}", own)
        assert f'"?game={game}&amp;rules={own}&amp;embed=1' in opened["embed-text"]["value"]
        opened.choose("deal", "on")
        assert f'"?game={game}&amp;puzzle=7&amp;embed=1' in opened["embed-text"]["value"]


@pytest.mark.parametrize("query", ["deal=3", "puzzle=7"])
def test_deal_a_new_game_deals_the_chosen_level_and_rules(query):
    opened = Opened(visit(f"game=pyramid&{query}"), "level")
    opened.choose("level", "random")
    opened.choose("strict", "on")
    opened.press("deal")
    game = opened.session.game
    assert (opened.has_left, game.deal.origin, game.rules.text) == (True, "random", "strict")


def test_the_guide_opens_at_the_game_or_the_topic_and_keeps_its_tab():
    session = deal("pyramid")
    opened = Opened(session, "guide")
    assert checked(opened) == {"guide-game-pyramid"}
    opened.choose("guide-game", "tripeaks")
    assert checked(opened) == {"guide-game-tripeaks"}
    asked = Opened(session, "guide", "verified")
    assert (checked(asked), asked.dialog.focus) == ({"guide-game-questions"}, "guide-verified")


def test_share_gives_the_deal_on_the_screen_while_solve_shows_another():
    session = deal("tripeaks", 4)
    session.site = SITE
    solve = Opened(session, "solve")
    solve.choose("text", "Pyramid deal 617")
    assert solve.standing
    solve.press("show")
    assert Opened(session, "share")["share-text"]["value"] == f"{SITE}?game=pyramid&deal=617"
