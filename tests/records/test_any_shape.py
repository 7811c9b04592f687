"""Records that a hand or a fault has changed are used, or else named and set aside."""

import json
import zlib
from base64 import b64encode

import pytest

from game.records.backup import BackupError
from game.records.store import PREFIX, Store
from game.session.cleanup import clean_up
from game.text import notices
from tests.support.dialogs import Opened
from tests.support.helpers import DATA
from tests.support.records import make_backup, restore
from tests.support.sessions import act, command, view, visit
from tools.harness.memory_storage import MemoryStorage

BACKUP = json.loads((DATA / "version-3" / "backup.json").read_text())
PUZZLE_SAVE, DEAL_SAVE = "game:a02a4810fe84", "game:ec5894462773"
CHANGES = [
    (PUZZLE_SAVE, {"puzzle": None}),
    (PUZZLE_SAVE, {"puzzle": 0}),
    (PUZZLE_SAVE, {"kind": "chosen"}),
    (PUZZLE_SAVE, {"target": 0, "moves": "", "cursor": 0}),
    (DEAL_SAVE, {"kind": "puzzle", "puzzle": 1}),
    ("current:tripeaks", {"previous": 7}),
    ("setting:turn", {"value": "soon"}),
    ("setting:turn", {"value": 7}),
    ("setting:lang", {"value": "tlh"}),
    ("setting:rules-pyramid", {"value": "streaks"}),
]


def with_change(key, fields):
    return BACKUP["records"] | {key: BACKUP["records"][key] | fields}


def storing(records):
    return MemoryStorage({PREFIX + key: json.dumps(record) for key, record in records.items()})


@pytest.mark.parametrize(("key", "fields"), CHANGES)
def test_a_backup_with_a_value_that_cannot_be_is_refused_at_its_key(key, fields):
    storage, edited = MemoryStorage(), BACKUP | {"records": with_change(key, fields)}
    with pytest.raises(BackupError, match=f'damaged, at "{key}"'):
        restore(Store(storage), json.dumps(edited).encode())
    assert storage.items == {}


@pytest.mark.parametrize(("name", "value"), [("version", "3"), ("version", 0), ("records", [])])
def test_a_backup_with_a_bad_heading_names_that_field(name, value):
    with pytest.raises(BackupError, match=f'damaged, at "{name}"'):
        restore(Store(MemoryStorage()), json.dumps(BACKUP | {name: value}).encode())


@pytest.mark.parametrize(("key", "fields"), CHANGES)
def test_storage_with_such_a_value_plays_and_its_backup_restores(key, fields):
    session = visit("game=tripeaks", storing(with_change(key, fields)))
    assert session.game.deal.number == 391940
    assert "Restored 7 results." in restore(visit().store, make_backup(session.store).encode())
    command(session, "new-game")
    clean_up(session)
    Opened(session, "earlier")
    for identity in session.saves.summaries():
        act(session, session.reopen(identity))
        assert "None" not in session.query + session.game.deal.label
        view(session)


@pytest.mark.parametrize(
    "content", [b"[]", b"7", b'{"a":7}', b'{"a":{}}', b'{"a":"[]"}', b"\xff", b"[" * 9000], ids=len
)
def test_a_pack_that_holds_something_else_is_set_aside(content):
    pack = {"version": 3, "data": b64encode(zlib.compress(content)).decode()}
    session = visit("", storing(BACKUP["records"] | {"results:1": pack}))
    assert len(session.results.by_id) == 7
    assert (session.store.problems, len(session.store.keys("damaged:"))) == ([notices.DAMAGED], 1)
