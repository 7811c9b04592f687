import pytest

from game.records.store import KEPT_IDLE_FRAMES, PREFIX
from game.rules.position import DRAW
from game.text import notices
from tests.support.sessions import command, deal, message, play, run_background, said, switch, visit


def used(storage):
    return sum(map(len, storage.items.values()))


def frame(storage, number):
    return visit(f"deal={number}", storage, framed=True, prefix=f"{PREFIX}frame:{number}:")


def frames_in(storage):
    return {int(key.split(":")[2]) for key in storage.items if ":frame:" in key}


def test_full_storage_is_told_once_and_caught_up_with_later(storage):
    storage.quota = 0
    session = deal("pyramid", 4, storage)
    assert said(session) == notices.CANNOT_SAVE()
    command(session, "draw")
    assert (said(session), message(session).spoken[:4]) == ("", "Drew")
    switch(session, "tripeaks")
    storage.quota = None
    command(session, "draw")
    assert visit("game=pyramid", storage).game.history.cursor == 1


def test_only_the_first_move_that_finds_storage_full_lists_its_keys(storage, monkeypatch):
    session = deal("pyramid", 4, storage)
    storage.quota = 0
    play(session, [DRAW])
    monkeypatch.setattr(storage, "keys", pytest.fail)
    play(session, [DRAW] * 2)
    assert session.game.history.cursor == 3


def test_a_cache_gives_up_its_room_to_the_save(storage):
    session = deal("pyramid", 4, storage)
    session.store.write_cache("pyramid", {"view": "x" * 1000})
    storage.quota = sum(map(len, storage.items.values()))
    play(session, [DRAW])
    assert visit("", storage).game.history.cursor == 1


@pytest.mark.parametrize("room", range(0, 700, 50))
def test_new_games_that_found_no_room_leave_a_saved_one_on_the_table(storage, room):
    session = deal("tripeaks", 4, storage)
    play(session, [DRAW])
    storage.quota, dealt = used(storage), [session.game.id]
    for _ in range(2):
        command(session, "new-game")
        dealt.append(session.game.id)
    storage.quota += room
    command(session, "draw")
    assert visit("", storage).game.id in dealt


def test_frames_that_were_only_looked_at_give_way_to_a_save(storage):
    play(frame(storage, 1), [DRAW])
    for number in range(2, 6):
        frame(storage, number)
    storage.quota = used(storage)
    session = deal("pyramid", 4, storage)
    play(session, [DRAW])
    assert not session.store.problems
    assert (visit("", storage).game.history.cursor, frames_in(storage)) == (1, {1})
    assert frame(storage, 1).game.history.cursor == 1


def test_such_frames_are_bounded(storage):
    for number in range(1, KEPT_IDLE_FRAMES + 10):
        latest = frame(storage, number)
    run_background(latest)
    assert len(frames_in(storage) - {number}) == KEPT_IDLE_FRAMES
    assert number in frames_in(storage)


def test_a_frame_whose_game_found_no_room_follows_its_link_again(storage):
    storage.quota = 160
    frame(storage, 7)
    assert list(storage.items) == [f"{PREFIX}frame:7:setting:followed-link"]
    assert frame(storage, 7).game.deal.number == 7
