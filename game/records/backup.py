"""Every record in one file, and merging such a file in."""

import json
import re
from binascii import crc32
from collections.abc import Callable

from game.deals.files import END_OF_FILE_MARKS, decode
from game.records.fields import (
    NewerVersionError,
    Record,
    current_version,
    load_json,
    parse_value,
    required,
    versioned,
)
from game.records.results import RESULT, parse_result, result_record
from game.records.saves import CURRENT, SAVE, Saves, parse_game
from game.records.settings import CHOICES, PREFERENCES, SETTING
from game.records.store import SET_ASIDE, StorageError, Store
from game.rules.games import GAMES
from game.text import notices
from game.text.language import quoted, sentences

FORMAT = "cairn-solitaire-backup"
MOST_BYTES = 12 * 2**20  # storage holds 5 MiB; an editor's indents or UTF-16 can double that
KEY = re.compile(r"([a-z]+:)[a-z0-9-]{1,40}")

PARSERS: dict[str, Callable[[Record], object]] = {
    SETTING: parse_value,
    CURRENT: parse_value,
    SAVE: lambda record: parse_game("", record),
    RESULT: parse_result,
    SET_ASIDE: lambda record: required(record, "text", str),
}


class BackupError(Exception):
    """The file was refused. The message is meant for the player."""

    def __init__(self, cause: str) -> None:
        super().__init__(sentences(cause, notices.NOTHING_CHANGED()))


def make_backup(store: Store) -> str:
    """One record a line. Set-aside records come last, to include any found on the way."""
    records = {
        key: versioned(record)
        for kind in PARSERS
        for key in store.keys(kind)
        if KEY.fullmatch(key) and (record := _stored(store, key))
    }
    version = max((record["version"] for record in records.values()), default=1)
    lines = ",\n".join(
        f"{json.dumps(key)}:{json.dumps(record, separators=(',', ':'))}"
        for key, record in records.items()
    )
    return f'{{"format":"{FORMAT}","version":{version},"records":{{\n{lines}\n}}}}\n'


def restore(store: Store, data: bytes) -> str:
    """Merges the file in, whole or not at all, and says what it did."""
    records, saves = _read(data), Saves(store)
    changes: dict[str, Record] = {}
    has_newer = False
    for key, theirs in records.items():
        ours = _stored(store, key)
        if ours and key.startswith(SAVE) and _have_parted(ours, theirs):  # both lines are kept
            key = f"{key[:30]}-{crc32(theirs['moves'].encode(errors='replace')):08x}"
            ours = _stored(store, key)
        merged = theirs if ours is None else _merged(saves, key, ours, theirs)
        if store.is_untouchable(key):
            has_newer = True
        elif ours is None or versioned(merged) != versioned(ours):
            changes[key] = merged
    # An untouched deal that loses its table goes first, since a full backup needs its room.
    displaced = [saves.current_id(name) for name in GAMES if CURRENT + name in changes]
    disposable = [name for name in displaced if (it := saves.summary(name)) and it.is_disposable]
    removals = {f"{SAVE}{name}": None for name in disposable if f"{SAVE}{name}" not in records}
    try:
        store.write_all({**removals, **changes})
    except StorageError:
        raise BackupError(notices.NO_ROOM()) from None
    return _report(changes, _count_kept_settings(store, records), has_newer=has_newer)


def _count_kept_settings(store: Store, records: dict[str, Record]) -> int:
    """A setting that the backup lacks was at its default."""
    count = 0
    for name in PREFERENCES:
        theirs = records.get(SETTING + name, {"value": CHOICES[name][0]})
        count += store.read(SETTING + name, parse_value) not in (None, theirs["value"])
    return count


def _report(changes: dict[str, Record], kept_settings: int, *, has_newer: bool) -> str:
    games, results = (sum(key.startswith(kind) for key in changes) for kind in (SAVE, RESULT))
    settings = any(SETTING + name in changes for name in PREFERENCES)
    restored = sentences(
        notices.RESTORED_GAMES(games) if games else "",
        notices.RESTORED_RESULTS(results) if results else "",
        notices.RESTORED_SETTINGS() if settings else "",
    )
    left_out = sentences(
        notices.SETTINGS_KEPT(kept_settings) if kept_settings else "",
        notices.NEWER_KEPT() if has_newer else "",
    )
    if not (restored or left_out):
        return notices.ALREADY_HERE()
    return sentences(restored or notices.NOTHING_RESTORED(), left_out)


def _have_parted(ours: Record, theirs: Record) -> bool:
    pairs = zip(ours["moves"].split(), theirs["moves"].split(), strict=False)
    is_same_deal = all(ours[name] == theirs[name] for name in ("game", "rules", "cards"))
    return not is_same_deal or any(one != other for one, other in pairs)


def _merged(saves: Saves, key: str, ours: Record, theirs: Record) -> Record:
    if key.startswith(RESULT):
        return result_record(parse_result(ours).merged(parse_result(theirs)))
    if key.startswith(SAVE):
        longer = max(ours, theirs, key=lambda save: (len(save["moves"].split()), save["time"]))
        return longer | {"helped": True} if ours.get("helped") or theirs.get("helped") else longer
    if key.startswith(CURRENT):  # a game under way here stays on the table
        here = saves.summary(parse_value(ours))
        return ours if here and here.is_begun else theirs
    return ours


def _checked(key: str, record: Record) -> Record:
    parts = KEY.fullmatch(key)
    if not parts or parts[1] not in PARSERS:
        raise ValueError(key)
    PARSERS[parts[1]](record)
    return record


def _stored(store: Store, key: str) -> Record | None:
    return store.read(key, lambda record: _checked(key, record))


def _read(data: bytes) -> dict[str, Record]:
    backup = _read_json(data)
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise BackupError(notices.NOT_A_BACKUP())
    key, records = "records", {}
    try:
        for key, record in required(current_version(backup), "records", dict).items():
            records[key] = _checked(key, current_version(record))
    except NewerVersionError:
        raise BackupError(notices.BACKUP_FROM_NEWER()) from None
    except ValueError:
        raise BackupError(notices.BACKUP_DAMAGED(key=quoted(key, 40))) from None
    return records


def _read_json(data: bytes) -> object:
    if len(data) > MOST_BYTES:
        raise BackupError(notices.BACKUP_TOO_BIG(size=MOST_BYTES // 2**20))
    try:
        text = decode(data).strip(f"\N{BYTE ORDER MARK}{END_OF_FILE_MARKS}")
        return load_json(text) if FORMAT in text else None
    except json.JSONDecodeError as error:
        raise BackupError(notices.BACKUP_CUT_SHORT(line=error.lineno)) from None
    except ValueError:
        return None
