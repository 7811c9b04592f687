"""Versioned records over a key-value storage that may be blocked, full, damaged or shared.

Each game, result and setting has a key of its own, so two tabs never overwrite each other's.
"""

import re
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Protocol, TypeVar

from game.records.fields import NewerVersionError, Record, from_text, to_text
from game.text import notices
from game.text.language import Sentence

PREFIX = "cairn-solitaire:"
SET_ASIDE = "damaged:"
CACHE = "cache:"
KEPT_IDLE_FRAMES = 20
# All that a frame stores by merely being shown. A first move also writes a result or a tip.
WRITTEN_BEFORE_PLAY = (
    "game:", "current:", CACHE, "setting:game", "setting:turn", "setting:followed-link",
)  # fmt: skip

Parsed = TypeVar("Parsed")


class StorageError(Exception):
    """The storage is blocked or full."""


class Storage(Protocol):
    """Texts by key, as in localStorage. Reading never fails; a blocked storage is empty."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Unsaved(NamedTuple):
    """A record that the storage refused, kept for this visit."""

    text: str
    instead_of: str | None  # what the storage held at the time


class Store:
    def __init__(self, storage: Storage, prefix: str = PREFIX) -> None:
        self._storage = storage
        self.prefix = prefix
        self._unsaved: dict[str, Unsaved] = {}
        self.protected: set[str] = set()  # newer records, and damaged ones with no copy yet
        self.problems: list[Sentence] = []  # each is reported once
        self._news: list[str] = []  # those still to be reported

    @property
    def has_unsaved(self) -> bool:
        """Whether some writes are still waiting for room."""
        return not self._unsaved.keys() <= self.protected

    def keys(self, *kinds: str) -> list[str]:
        """The keys of these kinds. It goes through all keys, which is too slow for a tap."""
        starts, cut = tuple(self.prefix + kind for kind in kinds), len(self.prefix)
        stored = {key[cut:] for key in self._storage.keys() if key.startswith(starts)}  # noqa: SIM118
        return sorted(stored | {key for key in self._unsaved if key.startswith(kinds)})

    def read(self, key: str, parse: Callable[[Record], Parsed]) -> Parsed | None:
        """The record, or None if it is absent, newer, or damaged (`parse` raises ValueError)."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return parse(from_text(text))
        except NewerVersionError:
            self.protected.add(key)
            self._report(notices.NEWER)
        except ValueError:
            self._set_aside(key, text)
        return None

    def read_all(self, kind: str, parse: Callable[[Record], Parsed | None]) -> dict[str, Parsed]:
        """The readable records of one kind, by the rest of their key."""
        found = {key.removeprefix(kind): self.read(key, parse) for key in self.keys(kind)}
        return {name: parsed for name, parsed in found.items() if parsed is not None}

    def write(self, key: str, record: Record, *, is_pointer: bool = False) -> None:
        """Stores a record, and never fails.

        One that is refused is tried again with each later write.
        """
        was_full = self.has_unsaved
        self.read(key, dict)  # protects a newer record, and sets a damaged one aside
        if is_pointer:  # it must be stored after the record that it points to
            self._unsaved.pop(key, None)
        self._unsaved[key] = Unsaved(to_text(record), self._storage.get(self.prefix + key))
        if self._flush():
            return
        if not was_full:  # making room lists every key, which is too slow for each move
            self.make_room()
        if was_full or not self._flush():
            self._report(notices.CANNOT_SAVE)

    def _flush(self) -> bool:
        """Stores the unsaved records in order, so that none points to one that found no room."""
        try:
            for key in list(self._unsaved):
                text = self.text(key)
                if text and key in self._unsaved and key not in self.protected:
                    self._storage.set(self.prefix + key, text)
                    del self._unsaved[key]
        except StorageError:
            return False
        return True

    def text(self, key: str) -> str | None:
        """The record as it is stored, or as it waits to be."""
        stored, unsaved = self._storage.get(self.prefix + key), self._unsaved.get(key)
        if unsaved and unsaved.instead_of == stored:
            return unsaved.text
        self._unsaved.pop(key, None)  # another tab has written since, and that is later
        return stored

    def write_all(self, records: dict[str, Record]) -> None:
        """Writes all, or else raises StorageError, with every record as it was."""
        self.make_room()
        replaced = {}
        try:
            for key, record in records.items():
                old = self._storage.get(self.prefix + key)
                self._put(key, to_text(record))
                replaced[key] = old
        except StorageError:
            for key, old in reversed(replaced.items()):
                self._put(key, old)
            raise
        for key in replaced:
            self._unsaved.pop(key, None)

    def _put(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(self.prefix + key)
        else:
            self._storage.set(self.prefix + key, text)

    def write_cache(self, name: str, record: Record) -> None:
        """Stores what can be made again, but not while it could name a game that is unsaved."""
        self.remove(CACHE + name)
        if not self.has_unsaved:
            with suppress(StorageError):
                self._put(CACHE + name, to_text(record))

    def make_room(self, *, is_urgent: bool = True) -> None:
        """Removes the records of frames in which nobody played and, if urgent, the caches."""
        owners: dict[str, list[str]] = {}  # the keys of the page and of each frame, by prefix
        removable = f"{PREFIX}frame:", PREFIX + CACHE  # tested first, as the pattern is slower
        for key in self._storage.keys():  # noqa: SIM118
            if key.startswith(removable) and (found := re.match(f"{PREFIX}(frame:[^:]*:)?", key)):
                owners.setdefault(found[0], []).append(key[found.end() :])
        idle_frames = [
            owner
            for owner, keys in owners.items()
            if owner not in (PREFIX, self.prefix)
            and all(key.startswith(WRITTEN_BEFORE_PLAY) for key in keys)
        ][0 if is_urgent else KEPT_IDLE_FRAMES :]
        for owner, keys in owners.items():
            for key in keys:
                if owner in idle_frames or (is_urgent and key.startswith(CACHE)):
                    self._storage.remove(owner + key)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if key not in self.protected:
            self._storage.remove(self.prefix + key)

    def _set_aside(self, key: str, text: str) -> None:
        self._report(notices.DAMAGED)
        checksum = crc32((key + text).encode(errors="replace"))
        self.protected.add(key)  # until the copy is safe
        with suppress(StorageError):
            self._put(f"{SET_ASIDE}{checksum:08x}", to_text({"key": key, "text": text}))
            self.protected.remove(key)
            self.remove(key)

    def _report(self, notice: Sentence) -> None:
        if notice not in self.problems:
            self.problems.append(notice)
            self._news.append(notice())

    def take_news(self) -> list[str]:
        """The problems that the player has not been told of yet."""
        news, self._news = self._news, []
        return news
