import json
from datetime import timedelta

import pytest
from hypothesis import given, strategies

from game.deals.deal import numbered_deal
from game.play.change import Change
from game.records.store import PREFIX
from game.rules.position import DRAW
from game.rules.tripeaks import TRIPEAKS
from game.session.cleanup import KEPT_GIVEN_UP, KEPT_LATEST, clean_up
from game.text import notices
from tests.support.helpers import (
    any_json,
    each_game,
    random_line,
)
from tests.support.sessions import (
    NOW,
    act,
    command,
    deal,
    play,
    reload,
    run_background,
    said,
    switch,
    totals,
    visit,
    win,
    winnable_deal,
)
from tools.harness.memory_storage import MemoryStorage


def save_key(session):
    return f"{PREFIX}game:{session.game.id}"


def set_aside(storage):
    return [json.loads(text)["text"] for key, text in storage.items.items() if ":damaged:" in key]


@each_game
def test_every_action_is_saved_with_its_undo_and_redo(game, storage):
    session = deal(game, 4, storage)
    for _, move in random_line(game, 4, 12):
        play(session, [move])
        assert visit("", storage).game.history.position == session.game.history.position
    command(session, "undo", "undo")
    resumed = visit("", storage).game.history
    assert (resumed.cursor, resumed.positions) == (10, session.game.history.positions)
    assert all(key.startswith("cairn-solitaire:") for key in storage.items)


def test_switching_games_keeps_both(storage):
    session = deal("tripeaks", 4, storage)
    play(session, [DRAW])
    switch(session, "pyramid")
    play(session, [DRAW] * 2)
    for game, moves in (("tripeaks", 1), ("pyramid", 2)):
        switch(session, game)
        assert session.game.history.cursor == moves


def test_an_unfinished_game_outlasts_many_new_ones(storage):
    first = deal("pyramid", 4, storage)
    play(first, [DRAW])
    session = deal("pyramid", 5, storage)
    command(session, *["new-game"] * 2 * KEPT_LATEST)
    clean_up(session)
    assert len(session.saves.summaries()) < 2 * KEPT_LATEST
    act(session, session.reopen(first.game.id))
    assert session.game.history.position == first.game.history.position


@pytest.mark.parametrize(
    ("old", "new"),
    [('"draw"', '"KD"'), ('"cursor":1', '"cursor":9'), ("}", ""), ('"deal":4', '"deal":5')],
)
def test_a_damaged_save_is_set_aside_and_the_rest_loads(storage, old, new):
    play(deal("pyramid", 4, storage), [DRAW] * 2)
    session = deal("tripeaks", 4, storage)
    play(session, [DRAW])
    damaged = storage.items[save_key(session)] = storage.items[save_key(session)].replace(old, new)

    later = visit("", storage)
    assert said(later) == notices.DAMAGED()
    command(later, "draw", "new-game")
    assert set_aside(storage) == [damaged]
    switch(later, "pyramid")
    assert later.game.history.cursor == 2


def test_a_damaged_save_stays_put_when_there_is_no_room_for_a_copy(storage):
    key = save_key(deal("tripeaks", 4, storage))
    storage.items[key], storage.quota = "{oops", 0
    command(visit("", storage), "draw", "new-game")
    assert storage.items[key] == "{oops"


def test_records_from_a_newer_version_are_left_alone(storage):
    deal("tripeaks", 4, storage)
    newer = {key: text.replace('"version":', '"version":9') for key, text in storage.items.items()}
    storage.items = dict(newer)
    session = visit("", storage)
    assert said(session) == notices.NEWER()
    command(session, "draw", *["new-game"] * 2 * KEPT_LATEST)
    run_background(session)
    kept = {key: text for key, text in newer.items() if ":cache:" not in key}
    assert kept.items() <= storage.items.items()


@given(
    kind=strategies.sampled_from(["game", "current", "result", "setting"]),
    field=strategies.integers(0, 11),
    value=any_json,
    text=strategies.none() | strategies.text(),
)
def test_any_stored_value_gives_a_game_and_is_kept(kind, field, value, text):
    storage = MemoryStorage()
    play(deal("pyramid", 4, storage), [DRAW])
    key = next(key for key in storage.items if key.startswith(f"{PREFIX}{kind}:"))
    record = json.loads(storage.items[key])
    changed = record | {list(record)[field % len(record)]: value}
    storage.items[key] = stored = json.dumps(changed) if text is None else text

    session = visit("game=pyramid", storage)
    totals(session)
    act(session, Change())
    assert session.game.history.position.cards_left == 28
    is_a_pointer = kind in ("current", "setting")  # a readable one may be pointed elsewhere
    is_kept = storage.items.get(key) == stored or set_aside(storage) == [stored]
    assert is_kept or (is_a_pointer and text is None)


def test_untouched_deals_push_out_no_played_game(storage):
    session = winnable_deal("tripeaks", storage)
    win(session)
    won = session.game.id
    command(session, *["new-game"] * (KEPT_LATEST + 2))
    run_background(session)
    assert session.saves.summaries().keys() == {won, session.game.id}


def test_the_latest_games_are_kept_and_many_more_if_unfinished(storage):
    session = winnable_deal("tripeaks", storage)
    win(session)
    session = reload(session, now=NOW + timedelta(1))
    for number in range(2, KEPT_GIVEN_UP + 4):
        session.tables.give_up(session.game.id)
        act(session, session.put_on_table(session.games.start(TRIPEAKS, numbered_deal(number))))
        play(session, [DRAW])
    run_background(session)
    kept = {saved.deal.number for saved in session.saves.summaries().values()}
    assert kept == set(range(3, KEPT_GIVEN_UP + 4))
    assert (totals(session).played, totals(session).won) == (KEPT_GIVEN_UP + 3, 1)
