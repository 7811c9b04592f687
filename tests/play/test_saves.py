import json

import pytest
from game.play.records.saves import KEPT_LATEST
from game.play.records.store import PREFIX
from game.play.wording import notices
from hypothesis import given, strategies

from game.rules.position import DRAW
from tests.support.helpers import any_json, each_game, random_line
from tests.support.memory_storage import MemoryStorage
from tests.support.sessions import command, deal, play, said, totals, visit, win, winnable_deal


@pytest.fixture
def storage():
    return MemoryStorage()


def save_key(session):
    return f"{PREFIX}game:{session.match.id}"


def set_aside(storage):
    return [json.loads(text)["text"] for key, text in storage.items.items() if ":damaged:" in key]


@each_game
def test_every_action_is_saved_with_its_undo_and_redo(game, storage):
    session = deal(game, 4, storage)
    for _, move in random_line(game, 4, 12):
        play(session, [move])
        assert visit("", storage).match.history.position == session.match.history.position
    command(session, "undo", "undo")
    resumed = visit("", storage).match.history
    assert (resumed.cursor, resumed.positions) == (10, session.match.history.positions)
    assert all(key.startswith("cairn-solitaire:") for key in storage.items)


def test_switching_games_keeps_both(storage):
    session = deal("tripeaks", 4, storage)
    play(session, [DRAW])
    session.switch_game("pyramid")
    play(session, [DRAW] * 2)
    for game, moves in (("tripeaks", 1), ("pyramid", 2)):
        session.switch_game(game)
        assert session.match.history.cursor == moves


def test_an_unfinished_game_outlasts_many_new_ones(storage):
    first = deal("pyramid", 4, storage)
    play(first, [DRAW])
    session = deal("pyramid", 5, storage)
    command(session, *["new-game"] * 2 * KEPT_LATEST)
    assert len(session.saves.summaries()) < 2 * KEPT_LATEST
    session.reopen(first.match.id)
    assert session.match.history.position == first.match.history.position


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
    assert said(later) == notices.DAMAGED
    command(later, "draw", "new-game")
    assert set_aside(storage) == [damaged]
    later.switch_game("pyramid")
    assert later.match.history.cursor == 2


def test_a_damaged_save_stays_put_when_there_is_no_room_for_a_copy(storage):
    key = save_key(deal("tripeaks", 4, storage))
    storage.items[key], storage.quota = "{oops", 0
    command(visit("", storage), "draw", "new-game")
    assert storage.items[key] == "{oops"


def test_records_from_a_newer_version_are_left_alone(storage):
    deal("tripeaks", 4, storage)
    newer = {key: text.replace('"version":1', '"version":2') for key, text in storage.items.items()}
    storage.items = dict(newer)
    session = visit("", storage)
    assert said(session) == notices.NEWER
    command(session, "draw", *["new-game"] * 2 * KEPT_LATEST)
    assert newer.items() <= storage.items.items()


def test_full_storage_is_told_once_and_caught_up_with_later(storage):
    storage.quota = 0
    session = deal("pyramid", 4, storage)
    assert said(session) == notices.CANNOT_SAVE
    command(session, "draw")
    assert said(session).startswith("Drew")
    session.switch_game("tripeaks")
    storage.quota = None
    command(session, "draw")
    assert visit("game=pyramid", storage).match.history.cursor == 1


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
    session.settle()
    assert session.match.history.position.cards_left == 28
    is_a_pointer = kind in ("current", "setting")  # a readable one may be pointed elsewhere
    is_kept = storage.items.get(key) == stored or set_aside(storage) == [stored]
    assert is_kept or (is_a_pointer and text is None)


def test_two_tabs_lose_no_result_and_no_setting(storage):
    one = winnable_deal("tripeaks", storage)
    other = visit("", storage)
    command(other, "new-game")
    one.settings.choose("theme", "dark")
    other.settings.choose("sound", "on")
    win(one)
    win(other)
    later = visit("", storage)
    assert (totals(later).won, later.settings["theme"], later.settings["sound"]) == (
        2,
        "dark",
        "on",
    )


def test_two_tabs_on_one_game_stay_in_step(storage):
    one, other = deal("pyramid", 4, storage), deal("pyramid", 4, storage)
    play(one, [DRAW] * 3)
    other.follow_other_tab()
    assert (other.match.history.cursor, said(other)) == (3, notices.OTHER_TAB)


def test_a_game_played_in_two_places_at_once_keeps_both_lines(storage):
    one, other = deal("pyramid", 4, storage), deal("pyramid", 4, storage)
    play(one, [DRAW] * 20)
    play(other, [DRAW])
    play(one, [DRAW])
    assert sorted(each.moves for each in one.saves.summaries().values()) == [1, 21]


def test_a_write_that_was_refused_never_lands_on_a_later_one(storage):
    one, other = deal("pyramid", 4, storage), deal("pyramid", 4, storage)
    storage.quota = 0
    play(one, [DRAW])
    storage.quota = None
    play(other, [DRAW] * 20)
    one.settings.choose("sound", "on")
    assert visit("", storage).match.history.cursor == 20


def test_the_snapshot_gives_up_its_room_to_the_save(storage):
    session = deal("pyramid", 4, storage)
    session.store.write_cache("pyramid", {"view": "x" * 1000})
    storage.quota = sum(map(len, storage.items.values()))
    play(session, [DRAW])
    assert visit("", storage).match.history.cursor == 1
