"""Taking over from the boot script, whose records these tests write as it does."""

import json

import pytest

from game.deals.deal import Origin
from game.deals.numbers import numbered_deck
from game.records.store import PREFIX, Store
from game.rules.deck import deck_text
from game.rules.position import DRAW
from game.rules.pyramid import PYRAMID
from game.session.cleanup import clean_up
from game.session.next_visit import reserve_deals
from game.session.opening import open_first_table
from game.session.session import Session
from game.share.links import Link, game_query
from game.text import notices
from tests.support.dialogs import Opened
from tests.support.helpers import (
    each_variant,
    first_winnable,
    random_game,
)
from tests.support.sessions import (
    NOW,
    act,
    command,
    deal,
    play,
    reload,
    said,
    switch,
    totals,
    visit,
    win,
    winnable_deal,
)
from tools.harness.memory_storage import MemoryStorage


def early(steps="", game="tripeaks", number=11, **fields):
    cards = deck_text(numbered_deck(number))
    record = {
        "version": 2,
        "id": f"{number:012x}",
        "game": game,
        "rules": "classic",
        "cards": cards,
    }
    record |= {"deal": number, "kind": "easy", "moves": "", "cursor": 0, "time": number}
    return json.dumps(record | {"steps": steps} | fields)


def early_from_save(session, steps=""):
    save = json.loads(session.storage.items[f"{PREFIX}game:{session.game.id}"])
    return json.dumps(save | {"id": session.game.id, "steps": steps})


def holding(*tables, storage=None):
    storage = storage or MemoryStorage()
    for text in tables:
        storage.items[f"{PREFIX}early:?game={json.loads(text)['game']}"] = text
    return storage


def lines(session):
    return sorted(saved.moves for saved in session.saves.summaries().values() if saved.is_begun)


def test_python_takes_over_the_deals_that_were_shown():
    session = visit(shown=[early(), early(game="pyramid", number=12, asked=True)])
    assert (session.game.deal.number, session.game.deal.origin) == (12, Origin.EASY)
    switch(session, "tripeaks")
    assert session.game.deal.number == 11


@each_variant
def test_moves_are_replayed_saved_and_counted_once(rules):
    made = list(random_game(rules, 11, 14))
    steps = " ".join("+".join(map(str, move)) for _, move in made)
    table = early(f" {steps} undo undo redo", rules.name, rules=rules.text)
    session = visit(game_query(rules), holding(table), shown=[table])
    later = visit("", session.storage)
    assert (later.game.history.position, len(later.game.history.moves)) == (made[-1][0], 14)
    assert (totals(later).played, later.store.keys("early:")) == (1, [])


def test_a_host_hears_of_the_opening_table_and_then_of_each_move():
    session = Session(Store(MemoryStorage()), Link("embed=1", NOW.date()))
    cursors = [
        session.game.history.cursor
        for _ in open_first_table(session, [early("stock stock undo restart")])
    ]
    assert cursors == [0, 1, 2, 1, 0]


@pytest.mark.parametrize("bad", ["0", "99", "foundation", "nonsense", "+"])
def test_the_first_step_that_the_rules_refuse_ends_the_replay(bad):
    assert visit(shown=[early(f"stock {bad} stock")]).game.history.texts == ["draw"]


def test_moves_on_a_resumed_game_go_on_from_its_save():
    first = deal("pyramid", 4, rules="two-piles")
    command(first, "hint", "draw", "draw", "undo")
    session = visit("", first.storage, shown=[early_from_save(first, "redo stock")])
    assert (session.game.id, session.game.helped, lines(session)) == (first.game.id, True, [3])


def test_moves_in_both_games_are_kept_and_the_last_table_stays():
    tables = [early("stock"), early("stock stock", "pyramid", 12)]
    session = visit("", holding(*tables), shown=tables)
    assert (session.game.rules, lines(session)) == (PYRAMID, [1, 2])


@pytest.mark.parametrize("query", ["", "deal=5", "game=pyramid"])
def test_moves_before_a_failed_start_are_saved_by_whichever_visit_comes_next(query):
    session = visit(query, holding(early("stock stock")))
    assert (lines(session), session.store.keys("early:")) == ([2], [])
    assert (session.game.deal.number == 11) == (query == "")


def test_a_linked_deal_that_was_played_while_loading_stays_in_the_address():
    session = visit("deal=11", shown=[early("stock", kind="chosen")])
    assert (session.query, reload(session).game.history.cursor) == ("?game=tripeaks&deal=11", 1)


@pytest.mark.parametrize(
    ("here", "away"), [("", ""), ("stock", ""), ("", "stock"), ("stock", "stock")]
)
def test_a_linked_deal_is_still_there_after_a_look_at_the_other_game(here, away):
    storage = deal("tripeaks", 4).storage
    shown = [early(away, "pyramid", 12, asked=True), early(here, kind="chosen", asked=True)]
    session = visit("deal=11", storage, shown=shown)
    assert (session.query, session.game.history.cursor) == ("?game=tripeaks&deal=11", bool(here))
    switch(session, "pyramid")
    assert (session.game.deal.number, session.game.history.cursor) == (12, bool(away))


def test_an_untouched_table_gives_way_to_what_the_link_asks_for():
    assert visit("deal=012", shown=[early()]).game.deal.number == 12
    assert visit("rules=open,open", shown=[early()]).game.rules.text == "open"


@pytest.mark.parametrize(("here", "there", "kept"), [(3, 0, [3]), (1, 0, [1]), (1, 4, [5])])
def test_moves_that_another_tab_saved_first_stay_one_game(here, there, kept):
    other = visit("", holding(early("stock")))
    play(other, [DRAW] * there)
    session = visit("", other.storage, shown=[early("stock " * here)])
    assert (lines(session), totals(session).played) == (kept, 1)


def test_a_game_that_went_another_way_in_another_tab_keeps_both_lines():
    other = winnable_deal("tripeaks")
    table = early_from_save(other, "stock")
    play(other, first_winnable("tripeaks")[1][:3])
    assert lines(visit("", other.storage, shown=[table])) == [1, 3]


def test_with_no_room_to_save_them_the_moves_stay_where_they_are():
    storage = holding(table := early("stock stock"))
    storage.quota = len(table)
    session = visit("", storage, shown=[table])
    assert (session.game.history.cursor, said(session)) == (2, notices.CANNOT_SAVE())
    storage.quota = None
    assert lines(visit("", storage)) == [2]


def test_a_damaged_table_is_set_aside_and_a_game_is_dealt():
    table = early("stock", cards="7H")
    session = visit("", holding(table), shown=[table])
    assert (said(session), len(session.store.keys("damaged:"))) == (notices.DAMAGED(), 1)
    assert session.game.history.position.cards_left == 28


def test_a_game_that_new_game_replaced_while_loading_is_kept():
    shown = [early("stock"), early(number=12, asked=True, replaces=f"{11:012x}")]
    shown.append(early("stock", number=13, asked=True, replaces=f"{12:012x}"))
    session = visit(shown=shown)
    assert (session.game.deal.number, lines(session), totals(session).outcomes) == (
        13,
        [1, 1],
        [False],
    )


def test_the_first_deal_of_each_game_is_easy_and_the_next_medium():
    session = visit()
    switch(session, "pyramid")
    assert session.game.deal.origin is Origin.EASY
    command(session, "new-game")
    assert session.game.deal.origin is Origin.MEDIUM


def test_no_deal_comes_twice_from_visit_to_visit_nor_while_python_loads():
    storage, numbers = MemoryStorage(), []
    for _ in range(4):
        session = visit("", storage)
        command(session, "new-game")
        reserve_deals(session)
        numbers += [session.game.deal.number]
        numbers += session.store.read("cache:upcoming", dict)["deals"]["tripeaks classic medium"]
        session.store.remove("cache:upcoming")
    assert len(set(numbers)) == 16


def test_a_warning_outlasts_the_replayed_moves():
    assert said(visit("theme=1", shown=[early("stock")])).startswith("The link's theme")


def test_the_next_visits_boot_script_is_told_which_game_each_link_resumes():
    won = winnable_deal("tripeaks")
    win(won)
    begun = deal("tripeaks", 617, won.storage, "open")
    play(begun, [DRAW])
    session = visit("daily=today", won.storage)
    clean_up(session)
    listed, daily = session.store.read("cache:resumes", dict), session.game
    assert listed["current"] == {"tripeaks": daily.id, "pyramid": None, "puzzle": None}
    assert listed["ids"] == {
        "?game=tripeaks&deal=617&rules=open": begun.game.id,
        "?game=tripeaks&daily=2026-12-25": daily.id,
        "?game=tripeaks&rules=classic": daily.id,
        f"?game=tripeaks&deal={daily.deal.number}": daily.id,
        f"?game=tripeaks&cards={deck_text(daily.deal.cards, '')}": daily.id,
    }
    for link, identity in listed["ids"].items():
        assert visit(link, MemoryStorage(session.storage.items)).game.id == identity, link


def test_a_reload_resumes_a_led_game_but_a_link_to_another_deal_does_not():
    session = deal("tripeaks", 4)
    solve = Opened(session, "solve")
    solve.choose("text", "Pyramid deal 617")
    assert solve.standing
    solve.press("show")
    assert reload(session).table.shown.rules == PYRAMID
    assert deal("tripeaks", 5, session.storage).table.replay is None


def test_a_result_to_beat_in_the_link_overwrites_no_moves_of_another_tab():
    other = winnable_deal("tripeaks")
    table = early_from_save(other, "stock")
    play(other, first_winnable("tripeaks")[1][:3])
    session = visit(f"deal={other.game.deal.number}&beat=50", other.storage, shown=[table])
    assert (lines(session), reload(session).game.beat) == ([1, 3], 50)


def test_a_reload_keeps_the_game_on_the_table_though_another_on_its_cards_was_saved_later():
    one = deal("pyramid", 4)
    other = reload(one)
    play(one, [DRAW] * 3)
    play(other, [DRAW])
    act(one, one.reopen(one.game.id))
    assert reload(one).game.history.cursor == 3


def test_a_table_from_a_newer_version_does_not_stop_the_start():
    assert visit("deal=5", shown=[early("stock", version=99)]).game.deal.number == 5
