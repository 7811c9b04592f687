"""Every record in one file, and merging such a file in."""

import json
import re
from binascii import crc32
from collections.abc import Callable, Generator
from typing import NamedTuple

from game.deals.inputs import decode
from game.play.change import Change, announce
from game.play.game import TABLE_NAMES
from game.records import fields
from game.records.ascents import LATEST_ASCENT, parse_ascent
from game.records.fields import Record, checked_version, parse_value, required, to_text
from game.records.help import HELP, help_record, parse_help
from game.records.puzzles import CHALLENGE_PROGRESS, PUZZLE_PROGRESS, parse_progress
from game.records.reconcile import is_same_deal, reconcile
from game.records.result import Result, parse_result, result_record
from game.records.results import RESULT, Results, result_id
from game.records.saves import (
    BRANCH,
    CURRENT,
    SAVE,
    Saves,
    parse_current,
    parse_game,
    parse_summary,
)
from game.records.settings import CHOICES, PREFERENCES, SETTING, TURN, is_allowed, parse_turn
from game.records.store import SET_ASIDE, StorageError, Store
from game.text import notices
from game.text.language import language, quoted, sentences

FORMAT = "cairn-solitaire-backup"
MOST_BYTES = 32 * 2**20  # decades of results, even after an editor has indented them
KEY = re.compile(r"([a-z]+:)[a-z0-9-]{1,40}")
LAST_PLAYED = SETTING + "game"
PROGRESS_EVERY = 2000  # records

PARSERS: dict[str, Callable[[Record], object]] = {
    SETTING: parse_value,
    CURRENT: parse_current,
    SAVE: lambda record: parse_game("", record),
    PUZZLE_PROGRESS: parse_progress,
    CHALLENGE_PROGRESS: parse_progress,
    LATEST_ASCENT: parse_ascent,
    HELP: parse_help,
    SET_ASIDE: lambda record: required(record, "text", str),
}


class BackupError(Exception):
    """The file was refused. The message is meant for the player."""

    def __init__(self, cause: str) -> None:
        super().__init__(sentences(cause, notices.NOTHING_CHANGED()))


def make_backup(store: Store) -> Generator[None, None, str]:
    """The text of a backup, one record a line.

    Set-aside records come last, to include any that are found damaged on the way.
    """
    results, lines = Results(store), {}
    yield from results.read_in_steps()
    for identity, result in sorted(results.by_id.items()):
        lines[RESULT + identity] = to_text(result_record(result))
        yield
    for key in (key for kind in PARSERS for key in store.keys(kind)):
        if (record := _stored(store, key)) and is_allowed(key, record.get("value", "")):
            lines[key] = to_text(record)
        yield
    records = ",\n".join(f'"{key}":{text}' for key, text in lines.items() if KEY.fullmatch(key))
    return f'{{"format":"{FORMAT}","version":{fields.VERSION},"records":{{\n{records}\n}}}}\n'


class Restored(NamedTuple):
    """What a restore did."""

    keys: list[str]
    results: int
    kept_settings: int
    kept_newer: bool

    def text(self) -> str:
        kinds = SAVE, (PUZZLE_PROGRESS, CHALLENGE_PROGRESS, LATEST_ASCENT)
        games, puzzles = (sum(key.startswith(kind) for key in self.keys) for kind in kinds)
        has_settings = any(SETTING + name in self.keys for name in PREFERENCES)
        restored = sentences(
            notices.RESTORED_GAMES(games) if games else "",
            notices.RESTORED_RESULTS(self.results) if self.results else "",
            notices.RESTORED_PUZZLES(puzzles) if puzzles else "",
            notices.RESTORED_SETTINGS() if has_settings else "",
        )
        left_out = sentences(
            notices.SETTINGS_KEPT(self.kept_settings) if self.kept_settings else "",
            notices.NEWER_KEPT() if self.kept_newer else "",
        )
        if not (restored or left_out):
            return notices.ALREADY_HERE()
        return sentences(restored or notices.NOTHING_RESTORED(), left_out)


def restore(store: Store, data: bytes) -> Generator[Change | None, None, Restored]:
    """Merges the file in. It writes only in its last step, all or nothing, and deletes nothing."""
    records, their_results = yield from _read(data)
    changes, result_count = yield from Results(store).records_to_add(their_results)
    for key, theirs in records.items():
        if not key.startswith(CURRENT):
            changes |= _merged(store, key, theirs)
    changes |= _tables_to_take(Saves(store), records, changes)
    kept = {key: record for key, record in changes.items() if key not in store.protected}
    try:
        store.write_all(kept)
    except StorageError:
        raise BackupError(notices.NO_ROOM()) from None
    return Restored(list(kept), result_count, _count_kept_settings(store, records), kept != changes)


def _merged(store: Store, key: str, theirs: Record) -> dict[str, Record]:
    """What to write for one of the backup's records, if anything."""
    ours = _stored(store, key)
    if ours is None:
        return {key: theirs}
    merged = ours
    if key.startswith((PUZZLE_PROGRESS, CHALLENGE_PROGRESS)):
        merged = parse_progress(ours).merged(parse_progress(theirs))._asdict()
    elif key.startswith(LATEST_ASCENT):
        merged = parse_ascent(ours).merged(parse_ascent(theirs))._asdict()
    elif key.startswith(HELP):
        merged = help_record(parse_help(ours).merged(parse_help(theirs)))
    elif key.startswith(SAVE):
        merged, *parted = reconcile(ours, theirs)
        if parted:
            return _merged(store, _key_of_other_line(key, ours, theirs), *parted)
    return {} if to_text(merged) == to_text(ours) else {key: merged}


def _key_of_other_line(key: str, ours: Record, theirs: Record) -> str:
    """The key for the backup's copy of a game that has parted from ours. It never varies."""
    checksum = crc32(f"{key} {parse_summary(theirs).deal.text} {theirs['moves']}".encode())
    return f"{result_id(key)[:30]}{BRANCH if is_same_deal(ours, theirs) else '-'}{checksum:08x}"


def _tables_to_take(
    saves: Saves, records: dict[str, Record], changes: dict[str, Record]
) -> dict[str, Record]:
    """What to write so that the backup's games lie on their tables.

    The backup's game takes a table if it is new or changed, and none is under way there. Where
    nothing has been played yet, the backup also says which game to open.
    """
    taken = {}
    if LAST_PLAYED in records and not any(each.is_begun for each in saves.summaries().values()):
        taken[LAST_PLAYED] = records[LAST_PLAYED]
    for name in TABLE_NAMES:
        ours, theirs = saves.summary(saves.current_id(name)), records.get(CURRENT + name)
        if theirs and (not ours or (SAVE + theirs["value"] in changes and not ours.is_unfinished)):
            taken[CURRENT + name] = theirs
    return taken


def _count_kept_settings(store: Store, records: dict[str, Record]) -> int:
    """How many of our settings differ from the backup's, in which an absent one is the default."""
    ours = {name: store.read(SETTING + name, parse_value) for name in PREFERENCES}
    theirs = {name: records.get(SETTING + name, {}).get("value", CHOICES[name][0]) for name in ours}
    return sum(ours[name] not in (None, theirs[name]) for name in ours)


def _checked(key: str, record: Record) -> Record:
    parts = KEY.fullmatch(key)
    if not parts or parts[1] not in PARSERS:
        raise ValueError(key)
    (parse_turn if key == TURN else PARSERS[parts[1]])(record)
    return record


def _stored(store: Store, key: str) -> Record | None:
    return store.read(key, lambda record: _checked(key, record)) if KEY.fullmatch(key) else None


def _read(
    data: bytes,
) -> Generator[Change | None, None, tuple[dict[str, Record], dict[str, Result]]]:
    """The file's results, by id, and its other records, by key."""
    key, records, results = "version", {}, {}  # `key` is the place to name if one is damaged
    try:
        backup, key = checked_version(_read_json(data)), "records"
        found = required(backup, key, dict)
        for count, (key, record) in enumerate(found.items(), start=1):
            if key.startswith(RESULT) and KEY.fullmatch(key):
                results[key.removeprefix(RESULT)] = parse_result(checked_version(record))
            else:
                records[key] = _checked(key, checked_version(record))
            if not is_allowed(key, record.get("value", "")):
                raise ValueError(key)
            if count % PROGRESS_EVERY == 0:
                share = language.formats.percentage(count / len(found))
                yield announce(notices.RESTORING(percentage=share))
            yield None
    except fields.NewerVersionError:
        raise BackupError(notices.BACKUP_FROM_NEWER()) from None
    except ValueError:
        raise BackupError(notices.BACKUP_DAMAGED(key=quoted(key, 40))) from None
    # Before version 3, only `current` said which games were under way.
    for name in TABLE_NAMES:
        identity = records.get(CURRENT + name, {}).get("value", "")
        if identity in results and found[RESULT + identity]["version"] < 3:
            results[identity] = results[identity]._replace(is_live=not results[identity].moves)
    return records, results


def _read_json(data: bytes) -> Record:
    if len(data) > MOST_BYTES:
        raise BackupError(notices.BACKUP_TOO_BIG(size=MOST_BYTES // 2**20))
    text = decode(data)
    try:
        backup = fields.load_json(text) if FORMAT in text else None
    except json.JSONDecodeError as error:
        raise BackupError(notices.BACKUP_CUT_SHORT(line=error.lineno)) from None
    except ValueError:
        backup = None
    if not isinstance(backup, dict) or backup.get("format") != FORMAT:
        raise BackupError(notices.NOT_A_BACKUP())
    return backup
