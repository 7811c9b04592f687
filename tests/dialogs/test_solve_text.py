"""Text in Solve: what it covers, the order of its cards, and what Play this deal keeps of it."""

import pytest

from game.deals.numbers import numbered_deck
from game.rules import GAMES, Goal, deck_text
from tests.support.dialogs import Opened
from tests.support.sessions import (
    command,
    deal,
    play,
    reload,
    run_background,
    totals,
    view,
    visit,
    win,
)

DECK = numbered_deck(3)
SITE = "https://example.org/cairn/"


def solve(game="pyramid"):
    return Opened(deal(game, 99), "solve")


def reopened(opened):
    return Opened(reload(opened.session), "solve")


def type_in(opened, text):
    for length in range(1, len(text) + 1):
        opened.choose("text", text[:length])


def played(opened):
    assert opened.shows("solve-play")
    opened.press("play")
    return reload(opened.session).game


@pytest.mark.parametrize("text", ["617", "7 8 9", "617 pyramid", "hello"])
def test_tapped_cards_come_back_when_the_text_is_deleted(text):
    opened = solve("tripeaks")
    opened.enter(DECK[:7])
    tapped = opened.dialog.draft
    type_in(opened, text)
    opened.choose("text", "")
    assert opened.session.drafts.load("tripeaks") == tapped
    assert opened["solve-text"]["value"] == ""
    assert opened.dialog.draft == tapped or opened.dialog.draft.is_empty


def test_text_that_is_refused_halfway_shows_the_tapped_cards_again():
    opened = solve()
    opened.enter(DECK[:7])
    tapped = opened.dialog.draft
    type_in(opened, "7 8 9")
    assert (opened.dialog.draft, opened["solve-text"]["value"]) == (tapped, "7 8 9")


def test_undo_brings_tapped_cards_back_after_solve_was_closed():
    opened = solve()
    opened.enter(DECK[:7])
    tapped = opened.dialog.draft
    for number in (617, 42):
        type_in(opened, str(number))
        opened = reopened(opened)
        assert opened.dialog.draft.source.number == number
    while opened.shows("solve-undo"):
        opened.press("undo")
    assert opened.dialog.draft == tapped


def test_solve_opens_on_the_cards_last_worked_on_and_else_on_the_game_on_the_table():
    opened = solve("tripeaks")
    opened.choose("game", "pyramid")
    assert reopened(opened).dialog.game_name == "tripeaks"
    opened.enter(DECK[:1])
    assert reopened(opened).dialog.game_name == "pyramid"


def test_text_chooses_the_game_and_the_rules_only_while_it_names_them():
    opened = solve("tripeaks")
    opened.choose("text", "Pyramid deal 3 (passes-1)")
    assert opened["solve-game-pyramid"]["checked"]
    assert opened["solve-rules"]["value"] == "passes-1"
    assert "Pyramid deal can" in opened.standing
    assert "(rules: 1 pass)" in opened.standing
    opened.choose("text", "Pyramid deal 3")
    assert opened["solve-rules"]["value"] == "classic"


def test_rules_that_the_player_chose_hold_for_text_that_names_none():
    opened = solve()
    opened.choose("text", "3")
    opened.choose("rules", "strict")
    opened.choose("text", "35")
    assert opened["solve-rules"]["value"] == "strict"
    opened.choose("game", "tripeaks")
    opened.choose("text", "Pyramid deal 3")
    assert opened["solve-rules"]["value"] == "strict"


@pytest.mark.parametrize("turns", [["rows"], ["stock"], ["stock", "rows"]])
@pytest.mark.parametrize("game", GAMES)
def test_the_rows_and_the_stock_can_be_turned_round_and_back(game, turns):
    rows = GAMES[game].layout.rows[:: -1 if "rows" in turns else 1]
    stock = DECK[28:][:: -1 if "stock" in turns else 1]
    typed = (*(DECK[slot] for row in rows for slot in row), *stock)
    opened = solve(game)
    opened.choose("text", deck_text(typed))
    for pressed, cards in (("true", DECK), ("false", typed)):
        for name in turns:
            opened.press("turn", name)
            button = opened.dialog.view()[f"solve-turn-{name}"]  # with no wait for the verdict
            assert (button["hidden"], button["aria-pressed"]) == (None, pressed)
        assert opened.dialog.draft.deal.cards == cards
        assert opened.dialog.view()["solve-text"]["value"] == deck_text(typed)


def test_a_waste_that_is_set_apart_stays_when_the_stock_is_turned():
    opened = solve("tripeaks")
    table, stock = deck_text(DECK[:28]), deck_text(DECK[29:][::-1])
    opened.choose("text", f"{table} Waste: {DECK[28].code} Stock: {stock}")
    opened.press("turn", "stock")
    assert opened.dialog.draft.deal.cards == DECK


@pytest.mark.parametrize("text", ["617", "puzzle 3", deck_text(DECK[18:29]), "hello"])
def test_no_turn_is_offered_where_the_order_is_not_in_doubt(text):
    opened = solve("tripeaks")
    opened.choose("text", text)
    assert not opened.shows("solve-orders")


@pytest.mark.parametrize("name", ["J", "cards", "score"])
def test_the_chosen_goal_is_played_for_with_the_best_as_its_target(name):
    opened = solve()
    opened.choose("text", "?game=tripeaks&deal=3&rules=streaks")
    opened.choose("goal", name)
    game = played(opened)
    assert game.deal.goal == Goal(name, game.deal.goal.target)
    assert f"Proven best: {game.deal.goal.target:,} " in opened.standing
    session = opened.session
    assert view(session)["goal"]["text"] == str(game.deal.goal.target)
    while not session.game.is_won:
        command(session, "hint")
        play(session, [session.table.hint])
    run_background(session)
    session.site = SITE
    assert (totals(session).played, session.game.par) == (0, None)
    assert "beat=" not in Opened(session, "share", "result")["share-text"]["value"]


def test_a_goal_that_nothing_counts_for_cannot_be_played():
    opened = solve("tripeaks")
    opened.choose("text", "7H " + "-- " * 27 + "Waste: 8C Stock: 2D")
    assert opened.shows("solve-play")
    opened.choose("goal", "J")
    assert not opened.shows("solve-play")


@pytest.mark.parametrize("name", ["6", "today"])
@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_still_that_puzzle_after_solve_was_closed(game, name):
    opened, puzzle = solve(game), visit(f"game={game}&puzzle={name}").game
    opened.choose("text", f"?game={game}&puzzle={name}")
    got = played(reopened(opened))
    assert (got.rules, got.deal) == (puzzle.rules, puzzle.deal)


@pytest.mark.parametrize("name", ["clear", "cards"])
def test_a_puzzles_cards_can_be_played_for_another_goal(name):
    opened = solve()
    opened.choose("text", "TriPeaks puzzle 6")
    opened.choose("goal", name)
    assert opened.shows("solve-play")
    opened.press("play")
    game = opened.session.game
    assert (game.deal.goal.name, game.table_name) == (name, game.rules.name)


@pytest.mark.parametrize("query", ["deal=3", "daily=today", f"cards={deck_text(DECK, '')}"])
def test_a_shared_win_brings_its_result_to_beat(query):
    friend = visit(f"game=tripeaks&{query}")
    friend.site = SITE
    win(friend)
    opened = solve()
    opened.choose("text", Opened(friend, "share", "result")["share-text"]["value"])
    opened = reopened(opened)
    opened.press("play")
    assert visit("game=tripeaks", opened.session.storage).game.beat == friend.game.figure


@pytest.mark.parametrize("choice", [("rules", "no-wrap"), ("goal", "7"), ("stock-size", "5")])
def test_a_result_to_beat_holds_only_for_the_friends_game(choice):
    opened = solve()
    opened.choose("text", f"{SITE}?game=tripeaks&deal=3&beat=44")
    opened.choose(*choice)
    assert opened.shows("solve-play")
    opened.press("play")
    assert (opened.has_left, opened.session.game.beat) == (True, None)
