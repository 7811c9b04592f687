import json
import re

import pytest
from hypothesis import given, settings, strategies

from game.records import backup
from game.records.backup import MOST_BYTES, BackupError
from game.records.results import Results, records_of
from game.records.store import PREFIX, Store
from game.rules.position import DRAW
from tests.support.helpers import (
    DATA,
    any_json,
    solution,
)
from tests.support.records import make_backup, restore
from tests.support.sessions import (
    command,
    deal,
    play,
    reload,
    totals,
    visit,
    win,
    winnable_deal,
)
from tools.harness.memory_storage import MemoryStorage

BACKUP = (DATA / "version-1" / "backup.json").read_text()


def restored(data, storage=None):
    storage = storage or MemoryStorage()
    restore(Store(storage), data)
    return storage


def test_restoring_merges_and_a_second_time_changes_nothing():
    storage = MemoryStorage()
    here = visit("", storage)
    win(here)
    command(here, "new-game", "draw")
    here.settings.choose("theme", "light")
    once = dict(restored(BACKUP.encode(), storage).items)
    assert restored(BACKUP.encode(), storage).items == once

    later = visit("", storage)
    assert (later.game.id, later.settings["theme"]) == (here.game.id, "light")
    assert (totals(later).played, totals(later).won, later.settings["level"]) == (4, 2, "hard")


@pytest.mark.parametrize("parts", [False, True])
def test_restoring_a_later_copy_of_a_game_loses_no_moves(parts):
    here = winnable_deal("tripeaks", storage := MemoryStorage())
    there = visit("", MemoryStorage(storage.items))
    command(here, *["draw"] * 20)
    play(there, solution("tripeaks", there.game.deal.number)[:9] if parts else [DRAW])
    data = make_backup(there.store).encode()
    once = dict(restored(data, storage).items)
    assert restored(data, storage).items == once
    assert {each.moves for each in here.saves.summaries().values()} == ({20, 9} if parts else {20})


def test_a_backup_of_a_restored_backup_is_the_same():
    again = make_backup(Store(restored(BACKUP.encode())))
    assert restored(again.encode()).items == restored(BACKUP.encode()).items != {}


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
        (b"[" * 8000 + BACKUP.encode(), "not a Cairn Solitaire backup"),
        (BACKUP[:400].encode(), "cut short"),
        (BACKUP.replace("draw", "KD").encode(), 'damaged, at "game:'),
        (BACKUP.replace('"version":1', '"version":99').encode(), "newer version"),
        (b" " * (MOST_BYTES + 1), "over 32 MB"),
    ],
    ids=range(8),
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


@settings(max_examples=150)
@given(
    start=strategies.integers(0, len(BACKUP)),
    removed=strategies.integers(0, 6),
    inserted=strategies.text('0123456789 "{}[]\\,:-.eKDdraw', max_size=4)
    | strategies.text(max_size=4),
    is_whole=strategies.integers(0, 9).map(bool),
)
def test_any_text_is_restored_or_refused_by_name_and_nothing_is_lost(
    start, removed, inserted, is_whole
):
    storage = restored(BACKUP.encode())
    before, lines_before = dict(storage.items), saved_lines(storage)
    text = BACKUP[:start] + inserted + (BACKUP[start + removed :] if is_whole else "")
    try:
        restored(text.encode(), storage)
    except BackupError as error:
        assert re.fullmatch(r"This (file|backup) is .+\. Nothing was changed\.", str(error))
        assert storage.items == before
    else:
        assert before.keys() <= storage.items.keys()
        assert all(
            any(line.startswith(old) for line in saved_lines(storage)) for old in lines_before
        )
        assert totals(visit("game=tripeaks", storage)).won >= 1


def saved_lines(storage):
    saves = [
        json.loads(text) for key, text in storage.items.items() if key.startswith(f"{PREFIX}game:")
    ]
    return [f"{save['game']} {save['cards']} {save['moves']}" for save in saves]


def test_another_game_with_the_same_id_is_kept_beside_ours():
    here, there = deal("pyramid", 4), deal("pyramid", 5)
    play(here, [DRAW])
    play(there, [DRAW] * 2)
    restore(here.store, make_backup(there.store).replace(there.game.id, here.game.id).encode())
    assert {saved.deal.number for saved in here.saves.summaries().values()} == {4, 5}


def test_help_is_not_forgotten_by_restoring_a_longer_line():
    here = winnable_deal("tripeaks")
    there = visit("", MemoryStorage(here.storage.items))
    command(here, "hint")
    play(there, [DRAW])
    restore(here.store, make_backup(there.store).encode())
    assert (reload(here).game.history.cursor, reload(here).game.helped) == (1, True)


def test_a_restore_says_what_it_did_and_what_it_kept():
    session, data = visit(), BACKUP.encode()
    assert restore(session.store, data) == (
        "Restored 3 saved games. Restored 3 results. Restored your settings."
    )
    assert restore(session.store, data) == "Everything in that backup is already here."
    for name, value in (("theme", "light"), ("sound", "on"), ("rules-pyramid", "strict")):
        session.settings.choose(name, value)
    assert restore(session.store, data) == (
        "Nothing restored. 3 settings differ, and were kept as they are here."
    )


def test_a_game_stored_by_a_newer_version_is_not_restored_over():
    storage = restored(BACKUP.encode())
    key = next(key for key in storage.items if key.startswith(f"{PREFIX}game:"))
    storage.items[key] = newer = '{"version":99}'
    assert restore(Store(storage), BACKUP.encode()).startswith("Nothing restored. Some of it")
    assert storage.items[key] == newer


def test_a_backup_of_full_storage_and_of_what_found_no_room_fits_in_a_fresh_browser():
    full = visit()
    win(full)
    result = full.storage.items[f"{PREFIX}result:{full.game.id}"]
    full.storage.items |= {f"{PREFIX}result:{number:012x}": result for number in range(2500)}
    full.storage.quota = sum(map(len, full.storage.items.values()))
    for _ in range(3):
        command(full, "new-game")
        win(full)
    data, fresh = make_backup(full.store).encode(), visit()
    fresh.storage.quota = full.storage.quota
    assert "Restored 2,504 results." in restore(fresh.store, data)
    assert restore(fresh.store, data) == "Everything in that backup is already here."
    assert visit("", fresh.storage).results.by_id == Results(full.store).by_id
    assert make_backup(fresh.store).count('"result:') == 2504


def test_a_restore_that_is_cut_short_has_written_nothing():
    storage = MemoryStorage()
    steps = [dict(storage.items) for _ in backup.restore(Store(storage), BACKUP.encode())]
    assert len(steps) > 10
    assert (any(steps), bool(storage.items)) == (False, True)


def test_a_win_in_another_tab_during_a_restore_stays_a_win(monkeypatch):
    here = winnable_deal("tripeaks")
    there = visit("", MemoryStorage(here.storage.items))
    play(there, [DRAW])

    def records_after_a_win(results):
        win(reload(here))
        return records_of(results)

    monkeypatch.setattr("game.records.results.records_of", records_after_a_win)
    restore(here.store, make_backup(there.store).encode())
    assert totals(reload(here))[:2] == (1, 1)
