"""Every record in one file, and merging such a file in."""

import json
import re
from binascii import crc32
from collections.abc import Callable

from game.deals.errors import DealError
from game.deals.files import decode
from game.play.records.fields import VERSION, NewerVersionError, Record, current_version, required
from game.play.records.results import RESULT, parse_result, result_record
from game.play.records.saves import CURRENT, SAVE, parse_match, parse_summary
from game.play.records.settings import SETTING, parse_value
from game.play.records.store import SET_ASIDE, StorageError, Store
from game.play.wording import notices

FORMAT = "cairn-solitaire-backup"
MOST_BYTES = 32 * 2**20  # ten years at ten games a day come to about 5 MB
KEY = re.compile(r"([a-z]+:)[a-z0-9-]{1,40}")

PARSERS: dict[str, Callable[[Record], object]] = {
    SETTING: parse_value,
    CURRENT: parse_value,
    SAVE: lambda record: parse_match("", record),
    RESULT: parse_result,
    SET_ASIDE: lambda record: required(record, "text", str),
}


class BackupError(Exception):
    """The file was refused. The message is meant for the player."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} {notices.NOTHING_CHANGED}")


def make_backup(store: Store) -> str:
    """One record a line. Set-aside records come last, to include any found on the way."""
    lines = [
        f"{json.dumps(key)}:{json.dumps(record, separators=(',', ':'))}"
        for kind in PARSERS
        for key in store.keys(kind)
        if KEY.fullmatch(key) and (record := _stored(store, key))
    ]
    records = ",\n".join(lines)
    return f'{{"format":"{FORMAT}","version":{VERSION},"records":{{\n{records}\n}}}}\n'


def restore(store: Store, data: bytes) -> str:
    """Merges the file in, whole or not at all, and says what it added."""
    changes = {}
    for key, theirs in _read(data).items():
        ours = _stored(store, key)
        if ours and key.startswith(SAVE) and _have_parted(ours, theirs):  # both lines are kept
            key = f"{key[:30]}-{crc32(theirs['moves'].encode(errors='replace')):08x}"
            ours = _stored(store, key)
        merged = theirs if ours is None else _merged(store, key, ours, theirs)
        if merged != ours:
            changes[key] = merged
    try:
        store.write_all(changes)
    except StorageError:
        raise BackupError(notices.NO_ROOM) from None
    games, results = (sum(key.startswith(kind) for key in changes) for kind in (SAVE, RESULT))
    return notices.restored(games, results, len(changes) - games - results)


def _have_parted(ours: Record, theirs: Record) -> bool:
    pairs = zip(ours["moves"].split(), theirs["moves"].split(), strict=False)
    return any(one != other for one, other in pairs)


def _merged(store: Store, key: str, ours: Record, theirs: Record) -> Record:
    if key.startswith(RESULT):
        return {"version": VERSION} | result_record(parse_result(ours).merged(parse_result(theirs)))
    if key.startswith(SAVE):
        return max(ours, theirs, key=lambda save: (len(save["moves"].split()), save["time"]))
    if key.startswith(CURRENT):  # a match under way here stays on the table
        here = store.read(SAVE + parse_value(ours), parse_summary)
        return ours if here and (here.is_unfinished or here.is_won) else theirs
    return ours


def _checked(key: str, record: object) -> Record:
    parts = KEY.fullmatch(key)
    if not parts or parts[1] not in PARSERS:
        raise ValueError(key)
    readable = current_version(record)
    PARSERS[parts[1]](readable)
    return readable


def _stored(store: Store, key: str) -> Record | None:
    return store.read(key, lambda record: _checked(key, record))


def _read(data: bytes) -> dict[str, Record]:
    backup = _read_json(data)
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise BackupError(notices.NOT_A_BACKUP)
    key, records = "records", {}
    try:
        for key, record in required(current_version(backup), "records", dict).items():
            records[key] = _checked(key, record)
    except NewerVersionError:
        raise BackupError(notices.BACKUP_FROM_NEWER) from None
    except ValueError:
        raise BackupError(notices.backup_damaged(key)) from None
    return records


def _read_json(data: bytes) -> object:
    if len(data) > MOST_BYTES:
        raise BackupError(notices.backup_too_big(MOST_BYTES))
    try:
        return json.loads(decode(data), parse_float=_whole_if_it_is)
    except json.JSONDecodeError as error:
        is_ours = FORMAT in error.doc
        cause = notices.backup_cut_short(error.lineno) if is_ours else notices.NOT_A_BACKUP
        raise BackupError(cause) from None
    except (DealError, ValueError, RecursionError):
        raise BackupError(notices.NOT_A_BACKUP) from None


def _whole_if_it_is(text: str) -> float:
    """Some tools write 3 back as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
