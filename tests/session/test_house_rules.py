"""House rules from end to end: what a player does under them, and what is kept."""

from itertools import count

import pytest

from game.deals.deal import Origin
from game.deals.numbers import numbered_deck
from game.play.game import Game
from game.rules.games import GAMES
from game.rules.position import DRAW, NEXT, STOCK, WASTE
from game.rules.pyramid import PYRAMID
from game.rules.tripeaks import TRIPEAKS
from game.session import commands
from game.session.background import BackgroundWork
from game.share.links import game_query
from game.text.cards import card_name
from tests.support.helpers import (
    VARIANTS,
    each_variant,
    random_game,
)
from tests.support.sessions import (
    act,
    command,
    deal,
    play,
    reload,
    said,
    standing,
    switch,
    tap,
    totals,
    view,
    visit,
)

THREE_PASSES = "passes-3,strict,two-piles"


@each_variant
def test_a_new_game_is_won_by_hints_and_kept_under_its_rules(rules):
    session = visit(game_query(rules))
    while not session.game.is_won:
        command(session, "hint")
        tap(session, *session.table.hint)
    later = visit("", session.storage)
    assert (later.game.rules, later.game.history.positions) == (
        rules,
        session.game.history.positions,
    )
    assert totals(later)[:3] == (1, 1, 0)
    assert totals(later, GAMES[rules.name]).played == (0 if rules.words else 1)
    assert bool(view(later)["deal-rules"]["text"]) == bool(rules.words)


@pytest.mark.parametrize(
    "rules", [rules for rules in VARIANTS if len(rules.words) in (1, 3)], ids=repr
)
def test_a_dead_end_can_be_reviewed_and_rewound_to_a_win(rules):
    session = visit(f"{game_query(rules)}&level=hard")
    while session.game.outcome != "stuck":
        command(session, "new-game")
        play(session, [move for _, move in random_game(rules, session.game.deal.number, 120)])
    command(session, "review")
    session.act(session.table.press("agree", ""))
    step, saving = session.table.shown.cursor, session.table.review.mark.better
    assert f" move {step + 1} lost the win" in standing(session)
    command(session, "rewind")
    assert session.game.history.cursor == step
    tap(session, *saving)
    command(session, "watch", *["next"] * 100)
    assert (session.table.shown.position.cards_left, session.game.history.cursor) == (0, step + 1)


def test_a_game_in_progress_keeps_its_rules_and_the_next_takes_the_new_ones():
    session = visit("level=easy")
    session.settings.choose("rules-tripeaks", "no-wrap")
    command(session, "draw", "restart")
    assert reload(session).game.rules == TRIPEAKS
    command(session, "new-game")
    assert (session.game.rules.text, session.game.deal.origin) == ("no-wrap", Origin.WINNABLE)
    switch(session, "pyramid")
    assert (session.game.rules, session.game.deal.origin) == (PYRAMID, Origin.EASY)


def test_one_deal_under_two_sets_of_rules_is_two_games():
    classic = deal("pyramid", 4)
    play(classic, [DRAW])
    strict = deal("pyramid", 4, classic.storage, "strict")
    assert strict.game.history.cursor == 0
    assert deal("pyramid", 4, classic.storage).game.id == classic.game.id


def test_resets_are_counted_run_out_and_come_back_with_undo():
    session = deal("pyramid", 1, rules="passes-2")

    def resets():
        return view(session)["resets"]["text"]

    play(session, [DRAW] * 24)
    assert (resets(), view(session)["place-stock"]["data-shows"]) == ("1", "reset")
    assert "No resets left." in tap(session, STOCK).message.spoken
    play(session, [DRAW] * 25)
    assert (resets(), session.game.history.cursor) == ("0", 49)
    assert said(session) == "These rules allow no more passes through the stock."
    assert view(reload(session))["place-stock"]["aria-disabled"] == "true"
    command(session, *["undo"] * 25)
    assert resets() == "1"
    assert view(deal("pyramid"))["resets"]["data-counter"] is None


@pytest.mark.parametrize("by", ["tap", "drag"])
def test_two_piles_pair_with_each_other(by):
    session = deal("pyramid", 1, rules="two-piles")
    while (NEXT, WASTE) not in session.game.rules.legal_moves(session.game.history.position):
        command(session, "draw")
    before = session.game.history.position
    assert view(session)["place-next"]["data-card"] == before.stock[0].code
    change = (
        tap(session, NEXT, WASTE) if by == "tap" else act(session, session.table.drop(NEXT, WASTE))
    )
    after = reload(session).game.history.position
    assert (after.stock, after.waste) == (before.stock[1:], before.waste[:-1])
    assert f"Top of the stock: {card_name(after.stock[0])}." in change.message.spoken


def test_the_second_card_of_the_stock_stays_hidden_under_two_piles():
    session = deal("pyramid", 1, rules="two-piles")
    first, *hidden = session.game.history.position.stock
    shown = str((view(session), command(session, "describe").message))
    assert [card for card in (first, *hidden) if card_name(card) in shown] == [first]


def test_open_shows_every_card_on_the_table():
    shown = view(deal("tripeaks", 1, rules="open"))
    assert [shown[f"place-{slot}"]["data-card"] for slot in range(28)] == [
        card.code for card in numbered_deck(1)[:28]
    ]


@pytest.fixture
def searching(monkeypatch):
    """A game whose verdict takes many steps, in a session that waits for only one."""
    monkeypatch.setattr("game.session.session.FIRST_SLICE_SECONDS", -1)
    for number in count(1):
        session = deal("pyramid", number, rules=THREE_PASSES)
        trial = Game("", session.game.rules, session.game.deal)
        if len(list(trial.solver.search(trial.start))) > 3 and trial.solver.verdict(trial.start):
            break
    return session


def test_the_live_verdict_never_guesses(searching):
    searching.settings.choose("coach", "on")
    verdict = view(searching)["verdict"]
    assert (verdict["text"], verdict["data-verdict"], standing(searching)) == (
        "Checking…",
        None,
        "",
    )
    work = BackgroundWork(searching)
    while work.is_urgent:
        work.run_slice()
    assert view(searching)["verdict"]["data-verdict"] == "winnable"


def test_a_hint_that_must_search_says_so_and_comes_by_itself(searching):
    assert searching.act(commands.command(searching, "hint")).message.shown == "Checking…"
    assert (searching.table.hint, searching.game.helped) == ((), False)
    work = BackgroundWork(searching)
    while work.is_urgent:
        change = work.run_slice()
    assert "Hint:" in change.message.shown
    assert reload(searching).game.helped


def test_a_move_calls_off_a_hint_that_is_still_searching(searching):
    searching.act(commands.command(searching, "hint"))
    searching.act(searching.table.tap(STOCK))
    assert (searching.pending, searching.table.hint, searching.game.helped) == (None, (), False)


def test_cancel_calls_off_a_search_and_its_message(searching):
    searching.act(commands.command(searching, "review"))
    assert searching.pending
    change = searching.act(commands.command(searching, "cancel"))
    assert (searching.pending, change.message.shown) == (None, "")
