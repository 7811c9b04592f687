"""Solve's rules and goals, its answers, and what Show and Play do with them."""

import pytest

from game.deals.numbers import numbered_deck
from game.records.store import PREFIX
from game.rules.deck import deck_text
from game.rules.games import GAMES, read_rules
from game.rules.goal import Goal
from game.rules.notation import position_text
from game.share import texts
from game.solve.games import best_lines
from tests.support.dialogs import Opened
from tests.support.helpers import first_unwinnable, first_winnable
from tests.support.other_app import OtherApp, half_played
from tests.support.sessions import command, deal, run_background, view, visit, win
from tests.support.solving import DECK, THREE_PASSES, places, solve
from tools.harness.searches import last_line


def test_the_rules_on_offer():
    def names(options):
        return [
            {it["label"]: names(it["children"])} if tag == "optgroup" else it["text"]
            for tag, it in options
        ]

    microsoft = "As in Microsoft Solitaire Collection"
    listed = names(solve("tripeaks")["solve-rules"]["children"])
    assert listed == ["Classic", "No wrap", {microsoft: ["Streak scoring"]}]
    passes = ("3 passes left", "2 passes left", "1 pass left")
    listed = names(solve("pyramid")["solve-rules"]["children"])
    assert listed == [
        "Classic",
        {microsoft: [f"Three-pass scoring · {it}" for it in passes]},
    ]


def test_the_best_score_is_a_goal_only_where_the_rules_score():
    opened = solve("tripeaks")
    opened.choose("text", "?game=tripeaks&deal=2&rules=streaks")
    opened.choose("goal", "score")
    assert opened.standing.endswith(" points.")
    opened.choose("rules", "classic")
    assert (opened["solve-goal"]["value"], opened.children("solve-goal")[2]["disabled"]) == (
        "clear",
        "",
    )


def test_a_long_search_shows_its_best_so_far_and_can_be_stopped():
    opened = solve()
    opened.choose("text", "?game=pyramid&deal=46&rules=passes-3,points,strict,two-piles")
    opened.choose("goal", "score")
    dialog = opened.dialog
    while dialog.view()["solve-show"]["hidden"] is not None:
        dialog.task.run(60)
    so_far = dialog.standing_text().partition("Searching. Best so far: ")[2]
    assert dialog.view()["solve-stop"]["hidden"] is None
    opened.press("stop")
    assert (dialog.task, opened.shows("solve-stop")) == (None, False)
    assert opened.standing == f"This is deal 46. Best found, not proven: {so_far}"
    opened.press("show")
    assert f"{opened.session.table.shown.positions[-1].score:,} points." == so_far


def test_a_position_can_be_played_and_its_line_shared():
    opened, start = solve(), half_played(GAMES["pyramid"], 3, 12)
    opened.choose("text", position_text(start))
    assert opened.shows("solve-show")
    opened.press("show")
    assert Opened(opened.session, "share")["share-text"]["value"].endswith(position_text(start))
    opened.press("play")
    assert (opened.session.game.start, opened.session.game.helped) == (start, True)


def test_a_puzzle_brings_its_rules_and_goal():
    opened = solve()
    opened.choose("text", "TriPeaks puzzle 1")
    assert opened.shows("solve-show")
    rules, goal = opened["solve-rules"]["value"], opened["solve-goal"]["value"]
    opened.press("play")
    game = opened.session.game
    assert (game.deal.puzzle, game.rules.text, game.deal.goal.name) == (1, rules, goal)


def test_a_deal_number_shows_no_hidden_card():
    opened = solve("tripeaks")
    opened.choose("text", "3")
    assert [place["data-face"] for place in places(opened) if place["data-face"]] == [
        card.code for card in DECK[18:29]
    ]
    assert opened.standing.startswith("This is deal 3.")
    opened.press("cell", 0)
    assert all(key["aria-disabled"] for key in opened.children("solve-ranks")[:13])


def test_a_line_to_another_goal_does_not_call_a_winnable_deal_lost():
    opened = solve("tripeaks")
    opened.session.settings.choose("coach", "on")
    opened.choose("text", "3")
    assert "can be won" in opened.standing
    opened.choose("goal", "7")
    assert opened.shows("solve-show")
    opened.press("show")
    assert opened.session.table.shown.positions[-1].cards_left
    assert view(opened.session)["verdict"]["hidden"] is not None


def test_a_lost_deal_names_its_rules_and_gives_its_best_line():
    opened, deck = solve(), numbered_deck(first_unwinnable("pyramid"))
    rules = read_rules("pyramid", "passes-1,strict")
    end = rules.play_all(
        rules.start(deck), last_line(best_lines(rules, rules.start(deck), Goal("cards")))
    )
    opened.choose("text", deck_text(deck))
    opened.choose("rules", rules.text)
    result = f"Proven best: {28 - end.cards_left} of 28 cards."
    assert opened.standing == f"This Pyramid deal cannot be won (rules: 1 pass · Strict). {result}"
    opened.press("show")
    assert opened.session.table.shown.positions[-1].cards_left == end.cards_left


def test_the_solution_wins_in_the_other_app_and_leaves_the_records_alone():
    opened = solve()
    session = opened.session
    command(session, "draw")
    run_background(session)
    before = dict(session.storage.items)
    opened.choose("rules", THREE_PASSES)
    opened.enter(DECK[:51])
    other = OtherApp(opened.dialog.draft.rules, opened.dialog.draft.rules.start(DECK))
    assert opened.shows("solve-show")
    opened.press("show")
    assert not session.table.replay.is_running
    while not other.is_won:
        other.obey(session.table.replay.caption(), session.table.replay.marked)
        command(session, "next")
    assert session.table.replay.caption() == "That wins."
    command(session, "cancel")
    run_background(session)
    changed = {key for key, text in session.storage.items.items() if before.get(key) != text}
    assert not [key for key in changed if key.startswith((f"{PREFIX}result:", f"{PREFIX}current:"))]
    assert view(session)["moves"]["text"] == "1"


def test_the_solution_of_the_deal_on_the_table_is_help():
    number, _ = first_winnable("tripeaks")
    opened = Opened(deal("tripeaks", number), "solve")
    opened.choose("text", str(number))
    assert opened.shows("solve-show")
    assert not opened.session.game.helped
    opened.press("show")
    assert opened.session.game.helped


SHARED = [
    "game=tripeaks&deal=617",
    "game=tripeaks&deal=617&rules=open,streaks",
    f"game=pyramid&deal=2&rules={THREE_PASSES}",
    "game=pyramid&daily=2026-12-24",
    "game=tripeaks&daily=today",
    f"game=pyramid&cards={deck_text(DECK, '')}",
]


@pytest.mark.parametrize("site", [None, "https://example.org/cairn/"])
@pytest.mark.parametrize("query", SHARED)
def test_all_that_the_game_shares_is_read_back_from_the_field_and_from_a_file(query, site):
    sender = visit(query)
    sender.site, game = site, sender.game
    win(sender)
    shared = [Opened(sender, "share")["share-text"]["value"]]
    if game.deal.number:
        shared.append(Opened(sender, "share", "result")["share-text"]["value"])
    if site:
        embed = Opened(sender, "embed")
        embed.choose("deal", "on")
        shared += [
            embed["embed-text"]["value"],
            f"Try this ({texts.deal_text(game.rules, game.deal, site)})!",
        ]
    for text in shared:
        for by_file in (False, True):
            opened = solve(next(name for name in GAMES if name != game.rules.name))
            opened.read_file(text.encode("utf-16")) if by_file else opened.choose("text", text)
            opened.press("play")
            got = opened.session.game
            assert (got.rules, got.deal.cards) == (game.rules, game.deal.cards), text
            assert (got.deal.number, got.deal.day) == (game.deal.number, game.deal.day)


@pytest.mark.parametrize("choice", [("game", "tripeaks"), ("rules", "passes-1,strict")])
def test_a_daily_under_other_rules_is_no_daily(choice):
    opened = solve()
    opened.choose("text", "?game=pyramid&daily=today")
    opened.choose(*choice)
    opened.press("play")
    assert opened.session.game.deal.day is None


def test_playing_the_deal_just_won_starts_afresh():
    number, _ = first_winnable("tripeaks")
    opened = Opened(deal("tripeaks", number), "solve")
    win(opened.session)
    opened.choose("text", str(number))
    opened.press("play")
    assert opened.session.game.history.cursor == 0
