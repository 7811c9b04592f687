"""Entering cards in Solve, by pad, by keys and as text."""

import json
from random import Random

import pytest

from game.assist.draft import PARTS
from game.deals.numbers import numbered_deck
from game.dialogs.solve_table import cells_of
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
from tests.support.sessions import command, deal, reload, run_background, view, visit, win
from tools.harness.searches import last_line

DECK = numbered_deck(3)  # its shortest wins are quick to find
THREE_PASSES = "passes-3,strict,two-piles"
STORED = {"version": 3, "game": "pyramid", "cards": deck_text(DECK), "waste": 0, "goal": "clear"}


def solve(game="pyramid"):
    return Opened(deal(game, 99), "solve")


def ranks(opened):
    draft = opened.dialog.draft
    return [
        (card := draft.cards[cell]) and card.rank for part in PARTS for cell in draft.cells_in(part)
    ]


def places(opened):
    return [place for part in PARTS for place in opened.children(f"solve-{part}")]


def chosen(opened):
    return [int(place["data-value"]) for place in places(opened) if place["aria-current"]]


def test_the_pad_fills_place_after_place_and_the_last_card_fills_itself():
    opened = solve()
    assert opened.standing == "Copy your game as it stands. Enter row 1, card 1."
    opened.enter(DECK[:28])
    assert "Draw through the stock" in opened.standing
    opened.enter(DECK[28:51])
    assert ranks(opened) == [card.rank for card in DECK]
    assert opened.standing == "This Pyramid deal can be won (rules: Classic)."
    assert opened.shows("solve-show")
    assert not opened.shows("solve-pad")


def test_tripeaks_asks_for_the_face_up_cards_first_and_then_offers_to_lead():
    opened = solve("tripeaks")
    opened.enter(DECK[18:28])
    assert (opened.standing, opened.shows("solve-lead")) == ("Enter the waste card.", False)
    opened.enter(DECK[28:29])
    assert opened.shows("solve-lead")
    assert ranks(opened).count(None) == 41


def test_pyramid_has_no_verdict_and_no_lead_while_a_card_is_unknown():
    opened = solve()
    opened.enter(DECK[:28])
    for _ in range(24):
        opened.press("unknown")
        assert "won" not in opened.standing
        assert not any(map(opened.shows, ("solve-lead", "solve-show", "solve-play")))


def test_a_rank_is_used_up_after_four_except_where_it_already_lies():
    opened = solve()
    for _ in range(4):
        opened.press("rank", 5)
    assert opened.children("solve-ranks")[4]["aria-disabled"]
    assert "All four" in opened.press("rank", 5).message.shown
    assert ranks(opened)[4] is None
    opened.press("cell", 1)
    assert not opened.children("solve-ranks")[4]["aria-disabled"]
    opened.press("rank", 6)
    assert (ranks(opened)[:4], chosen(opened)) == ([5, 6, 5, 5], [4])


def test_two_cards_of_a_full_deal_can_be_swapped():
    opened = solve()
    opened.enter(DECK[:51])
    for action, value in (("cell", 0), ("unknown", ""), ("cell", 2), ("rank", DECK[0].rank)):
        opened.press(action, value)
    assert ranks(opened)[:3] == [DECK[2].rank, DECK[1].rank, DECK[0].rank]
    assert opened.shows("solve-play")


def test_keys_enter_move_and_take_back():
    opened = solve()
    for key in "a10Q?7":
        opened.key(key)
    assert ranks(opened)[:6] == [1, 10, 12, None, 7, None]
    opened.key("Backspace")
    assert (ranks(opened)[4], chosen(opened)) == (None, [4])
    opened.key("ArrowLeft")
    assert opened.dialog.focus == "solve-tableau-3"
    assert [place["id"] for place in places(opened) if place["tabindex"] == "0"] == [
        "solve-tableau-3"
    ]
    assert opened.key("k").message.spoken == "king, row 3, card 1"
    assert opened.key("Tab") is None


def test_made_up_suits_are_neither_shown_nor_spoken():
    opened = solve()
    opened.enter(DECK[:51])
    assert opened["solve-cards"]["data-suitless"] is not None
    assert not [place for place in places(opened) if " of " in place["aria-label"]]
    opened.choose("text", deck_text(DECK))
    assert opened["solve-cards"]["data-suitless"] is None
    assert [place["data-face"] for place in places(opened)] == [card.code for card in DECK]


def test_the_draft_survives_a_reload_with_its_rules():
    opened = solve()
    opened.choose("rules", THREE_PASSES)
    opened.enter(DECK[:30])
    again = Opened(reload(opened.session), "solve")
    assert places(again) == places(opened)
    assert again["solve-rules"]["value"] == THREE_PASSES


@pytest.mark.parametrize("key", ["draft:pyramid", "draft:leading"])
@pytest.mark.parametrize(
    "damage",
    [
        {"cards": "AS"},
        {"cards": "AS " * 52},
        {"cards": "?? " * 53},
        {"waste": "3"},
        {"goal": "gold"},
        {"source": {"game": "pyramid"}},
        {"attempts": [7]},
        {"attempts": [{"answers": "1:stock"}]},
        {"attempts": [{"status": []}]},
    ],
)
def test_a_damaged_draft_gives_an_empty_one(key, damage):
    session, record = deal("pyramid"), STORED
    session.storage.items[PREFIX + key] = json.dumps(record | damage)
    session = reload(session)
    assert (session.table.replay, ranks(Opened(session, "solve"))) == (None, [None] * 52)


def test_each_game_has_its_own_draft():
    opened = solve("tripeaks")
    opened.enter(DECK[:3])
    other = Opened(deal("pyramid", 1, opened.session.storage), "solve")
    other.choose("game", "pyramid")
    assert ranks(other) == [None] * 52
    other.enter(DECK[5:9])
    other.choose("game", "tripeaks")
    assert ranks(other) == ranks(opened)


@pytest.mark.parametrize(("game", "most_taps"), [("tripeaks", 31), ("pyramid", 54)])
def test_a_half_played_game_goes_in_by_answering_the_prompts(game, most_taps):
    rules = GAMES[game]
    for number in range(1, 5):
        opened, start = solve(game), half_played(rules, number, 6 * number)
        assert OtherApp(rules, start).type_into(opened) <= most_taps
        draft = Opened(reload(opened.session), "solve").dialog.draft
        assert draft == opened.dialog.draft
        assert len(draft.start.stock) == len(start.stock)
        for cell in draft.needed:
            card = start.waste[-1] if game == "tripeaks" and cell.part == "waste" else None
            assert draft.cards[cell].rank == (card or getattr(start, cell.part)[cell.number]).rank
        assert [*map(bool, draft.start.tableau)] == [*map(bool, start.tableau)]
        assert opened.shows("solve-play" if game == "pyramid" else "solve-lead")


def gone(opened):
    return [slot for slot, place in enumerate(places(opened)[:28]) if place["data-gone"] == ""]


def test_a_card_that_is_gone_takes_those_on_it_along_and_brings_back_those_beneath():
    opened = solve()
    opened.press("cell", 10)
    opened.key("-")
    assert (gone(opened), chosen(opened)) == ([10, 15, 16, 21, 22, 23], [0])
    opened.press("cell", 21)
    opened.press("rank", 4)
    assert gone(opened) == [16, 22, 23]


def test_the_last_rank_is_not_filled_in_while_a_card_is_out_of_play():
    opened = solve()
    deck = sorted(DECK)  # so that only kings are left
    opened.enter(deck[:27])
    opened.press("gone")
    opened.enter(deck[27:49])
    assert ranks(opened)[-2:] == [None, None]


def test_an_impossible_position_is_named_and_can_be_undone():
    opened = solve()
    opened.enter(DECK[:9])
    before = ranks(opened)
    opened.press("cell", 0)
    opened.press("gone")
    assert opened.standing.startswith("Every card is gone from the table")
    opened.press("undo")
    assert ranks(opened) == before
    opened.choose("text", "TriPeaks deal 2")
    opened.press("cell", 28)
    opened.press("gone")
    assert opened.standing == "TriPeaks needs a card on the waste."
    assert not any(map(opened.shows, ("solve-lead", "solve-show", "solve-play")))


def test_a_53rd_card_is_refused():
    opened = solve("tripeaks")
    opened.press("gone")
    opened.press("cell", 29)
    opened.press("unknown")
    opened.press("cell", 18)
    assert "more than 52 cards" in opened.press("rank", 3).message.shown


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


@pytest.mark.parametrize(
    ("text", "cause"), [("617 618", "617"), ("7H 7H 8C", "3"), ("hello", "card")]
)
def test_refused_text_names_its_cause_and_keeps_the_draft(text, cause):
    opened = solve()
    opened.enter(DECK[:9])
    before = ranks(opened)
    assert cause in opened.choose("text", text).message.shown
    assert (ranks(opened), opened["solve-text"]["value"], opened.standing) == (before, text, "")


def test_refused_text_is_not_given_the_verdict_of_the_deal_before():
    opened = solve()
    for text, is_answered in (("Pyramid deal 617", True), ("617 618", False), ("617", True)):
        opened.choose("text", text)
        assert ("can be won" in opened.standing) == is_answered
        assert (opened["solve-show"]["hidden"] is None) == is_answered


@pytest.mark.parametrize("replace", ["clear", "text"])
def test_undo_brings_back_the_cards_that_were_entered(replace):
    opened = solve()
    opened.enter(DECK[:40])
    before = ranks(opened)
    if replace == "clear":
        opened.press("clear")
    for text in ("6", "61", "617") if replace == "text" else ():
        opened.choose("text", text)
    assert ranks(opened) != before
    assert opened.shows("solve-undo")
    opened.press("undo")
    assert ranks(Opened(reload(opened.session), "solve")) == before


def test_a_deal_number_shows_no_hidden_card():
    opened = solve("tripeaks")
    opened.choose("text", "3")
    assert [place["data-face"] for place in places(opened) if place["data-face"]] == [
        card.code for card in DECK[18:29]
    ]
    assert opened.standing.startswith("This is deal 3.")
    opened.press("cell", 0)
    assert all(key["aria-disabled"] for key in opened.children("solve-ranks")[:13])


def test_a_stored_deal_number_that_is_not_these_cards_is_dropped():
    opened, key = solve(), f"{PREFIX}draft:pyramid"
    opened.choose("text", "4")
    items = opened.session.storage.items
    items[key] = json.dumps(json.loads(items[key]) | STORED)
    opened = Opened(reload(opened.session), "solve")
    opened.press("play")
    assert (opened.session.game.deal.cards, opened.session.game.deal.number) == (DECK, None)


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


@pytest.mark.parametrize("game", GAMES)
def test_any_run_of_presses_keeps_a_draft_that_shows_reloads_and_undoes(game):
    opened, rng = solve(game), Random(game)
    first = opened.dialog.draft
    for _ in range(300):
        action = rng.choice(["rank"] * 6 + ["cell", "cell", "gone", "unknown", "undo"])
        values = range(len(cells_of(opened.dialog.draft))) if action == "cell" else range(1, 14)
        opened.press(action, rng.choice(values))
        draft = opened.dialog.draft
        assert opened.dialog.standing_text()
        assert not draft.rules.layout.undermined(draft.start.tableau)
        assert opened.session.drafts.load(game) == draft
    while opened.dialog.view()["solve-undo"]["hidden"] is None:
        opened.press("undo")
    assert opened.dialog.draft == first
