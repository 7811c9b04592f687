import json
from datetime import date

import pytest
from game.play.records.backup import MOST_BYTES, BackupError, make_backup, restore
from game.play.records.store import PREFIX, Store
from game.play.statistics import days_won
from hypothesis import given, strategies

from game.rules.position import DRAW
from tests.support.helpers import DATA, any_json, solution
from tests.support.memory_storage import MemoryStorage
from tests.support.sessions import command, play, totals, visit, win, winnable_deal

# Frozen: every later release must open these files, unchanged.
BACKUP = (DATA / "version-1" / "backup.json").read_text()
STORAGE = json.loads((DATA / "version-1" / "storage.json").read_text())


def restored(data, storage=None):
    storage = storage or MemoryStorage()
    restore(Store(storage), data)
    return storage


@pytest.mark.parametrize("source", ["storage", "backup"])
def test_version_1_opens_whole(source):
    storage = MemoryStorage(STORAGE) if source == "storage" else restored(BACKUP.encode())
    session = visit("", storage)
    history = session.match.history
    assert (session.match.game, session.match.deal.number) == ("pyramid", None)
    assert (history.cursor, len(history.moves), session.match.helped) == (38, 40, True)
    assert (session.settings["theme"], session.settings["level"]) == ("dark", "hard")
    assert len(session.saves.summaries()) == 3
    session.switch_game("tripeaks")
    assert (session.match.deal.number, session.match.history.cursor) == (617, 2)
    assert totals(session)[:3] == (2, 1, 1)
    assert days_won(session.results.of_game("tripeaks")) == {date(2026, 12, 24)}
    assert session.store.keys("damaged:") == []


def test_restoring_merges_and_a_second_time_changes_nothing():
    storage = MemoryStorage()
    here = visit("", storage)
    win(here)
    command(here, "new-game", "draw")
    here.settings.choose("theme", "light")
    once = dict(restored(BACKUP.encode(), storage).items)
    assert restored(BACKUP.encode(), storage).items == once

    later = visit("", storage)
    assert (later.match.id, later.settings["theme"]) == (here.match.id, "light")
    assert (totals(later).played, totals(later).won, later.settings["level"]) == (4, 2, "hard")


@pytest.mark.parametrize("parts", [False, True])
def test_restoring_a_later_copy_of_a_game_loses_no_moves(parts):
    here = winnable_deal("tripeaks", storage := MemoryStorage())
    there = visit("", MemoryStorage(storage.items))
    command(here, *["draw"] * 20)
    play(there, solution("tripeaks", there.match.deal.number)[:9] if parts else [DRAW])
    data = make_backup(there.store).encode()
    once = dict(restored(data, storage).items)
    assert restored(data, storage).items == once
    assert {each.moves for each in here.saves.summaries().values()} == ({20, 9} if parts else {20})


def test_a_backup_of_a_restored_backup_is_the_same():
    assert make_backup(Store(restored(BACKUP.encode()))) == BACKUP


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_backup_opens_however_an_editor_saved_it(encoding):
    edited = json.dumps(json.loads(BACKUP), indent="\t").replace("\n", "\r\n")
    edited = edited.replace('"version": 1', '"version": 1.0')
    assert restored(edited.encode(encoding)).items == restored(BACKUP.encode()).items


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a Cairn Solitaire backup"),
        (b"\x89PNG", "not a Cairn Solitaire backup"),
        (b"[" * 100_000, "not a Cairn Solitaire backup"),
        (BACKUP[:400].encode(), "cut short"),
        (BACKUP.replace("draw", "KD").encode(), 'damaged, at "game:'),
        (BACKUP.replace('"version":1', '"version":2').encode(), "newer version"),
        (b" " * (MOST_BYTES + 1), "over 32 MB"),
    ],
    ids=range(7),
)
def test_a_bad_file_names_its_cause_and_changes_nothing(data, cause):
    storage = MemoryStorage()
    with pytest.raises(BackupError, match=cause):
        restored(data, storage)
    assert storage.items == {}


def test_a_backup_that_does_not_fit_changes_nothing():
    before = {f"{PREFIX}setting:sound": '{"version":1,"value":"on"}'}
    storage = MemoryStorage(before)
    storage.quota = 600
    with pytest.raises(BackupError, match="too full"):
        restored(BACKUP.encode(), storage)
    assert storage.items == before


@given(strategies.data(), any_json)
def test_any_value_in_a_backup_is_restored_or_refused(data, value):
    backup, storage = json.loads(BACKUP), MemoryStorage()
    record = data.draw(strategies.sampled_from([backup, *backup["records"].values()]))
    record[data.draw(strategies.sampled_from(list(record)))] = value
    try:
        restored(json.dumps(backup).encode(), storage)
    except BackupError:
        assert storage.items == {}
    else:
        session = visit("", storage)
        totals(session)
        assert not [key for key in storage.items if ":damaged:" in key]
