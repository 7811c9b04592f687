"""The stored results: one for each game that was played, under its id, so it counts only once.

Thousands of results that arrive at once are stored in compressed packs, which take a tenth of the
room and a moment to write. A pack is never changed: reading merges it with any later record.
"""

import json
import zlib
from binascii import a2b_base64, b2a_base64, crc32
from collections import defaultdict
from collections.abc import Generator, Iterator
from datetime import date

from game.play.change import Task
from game.play.game import Game
from game.records.cairn import Cairn
from game.records.fields import Record, from_text, load_json, required, to_text
from game.records.result import Result, parse_result, result_record
from game.records.saves import BRANCH
from game.records.store import Store
from game.rules import Rules

RESULT, PACK = "result:", "results:"
PACK_SIZE = 500


def result_id(game_id: str) -> str:
    """The id of a game's result. Both copies of a game that was played in two places share it."""
    return game_id.partition(BRANCH)[0]


class Results:
    """Holds all results in memory. The task `reading` loads them in slices, between moves.

    Asking for more than one result finishes the reading at once. To avoid that, check `is_read`.
    """

    def __init__(self, store: Store, cairn: Cairn | None = None) -> None:
        self._store = store
        self._cairn = cairn or Cairn()  # is told of every win that is read or written
        self.reload()

    def reload(self) -> None:
        self._packed: dict[str, Result] = {}
        self._by_id: dict[str, Result] = {}
        # The same results by their rules and by their day, so that no move looks through them all.
        self._groups: defaultdict[Rules | date | None, dict[str, Result]] = defaultdict(dict)
        self.reading = Task(self._read_each())

    def _read_each(self) -> Iterator[None]:
        for key in self._store.keys(PACK):
            for identity, result in (self._store.read(key, _parse_pack) or {}).items():
                self._packed[identity] = result.merged(self._packed.get(identity))
                self._remember(identity, self._packed[identity])
            yield
        for key in self._store.keys(RESULT):
            self.get(key.removeprefix(RESULT))
            yield

    def read_in_steps(self) -> Iterator[None]:
        """Goes on with `reading` to its end, with a pause after each record."""
        while not self.reading.is_done:
            self.reading.run(0)
            yield

    def _remember(self, identity: str, result: Result | None) -> None:
        if old := self._by_id.pop(identity, None):
            del self._groups[old.rules][identity], self._groups[old.day][identity]
        if result:
            for group in (self._by_id, self._groups[result.rules], self._groups[result.day]):
                group[identity] = result
        if result and result.moves:
            pile = result.pile_name(identity)
            self._cairn.add(pile, result.stones, result.day, result.rules.name)

    def get(self, game_id: str) -> Result | None:
        """Reads the result from storage again, since another tab may have changed it."""
        identity = result_id(game_id)
        stored = self._store.read(RESULT + identity, parse_result)
        packed = self._packed.get(identity)
        result = stored.merged(packed) if stored else packed
        self._remember(identity, result)
        return result

    def is_live(self, game_id: str) -> bool:
        """Whether that game is begun, and neither won nor given up."""
        result = self.get(game_id)
        return bool(result and result.is_live)

    @property
    def is_read(self) -> bool:
        return self.reading.is_done

    @property
    def by_id(self) -> dict[str, Result]:
        self.reading.finish()
        return self._by_id

    def _group(self, name: Rules | date) -> dict[str, Result]:
        self.reading.finish()
        return self._groups[name]

    def rules_played(self) -> set[Rules]:
        self.reading.finish()
        return {name for name, group in self._groups.items() if group and isinstance(name, Rules)}

    def of_day(self, day: date) -> dict[str, Result]:
        """The results of that day's daily deals, by id."""
        return self._group(day)

    def of_others(self, game: Game) -> Iterator[Result]:
        """The results of other games under this one's rules."""
        own = game.deal.day or result_id(game.id)
        for identity, result in self._group(game.rules).items():
            if (result.day or identity) != own:
                yield result

    def under(self, rules: Rules) -> list[Result]:
        """The results under these rules, the earliest first. A daily deal has at most one."""
        found: dict[date | str, Result] = {}
        for identity, result in self._group(rules).items():
            name = result.day or identity
            found[name] = found[name].merged(result) if name in found else result
        return sorted(found.values(), key=lambda result: result.time)

    def note(self, game_id: str, result: Result) -> None:
        """Merges the result into the stored one."""
        known = self.get(game_id)
        if known and known.is_live and result.is_live:  # a new time would mean a write per move
            result = result._replace(time=known.time)
        if (merged := result.merged(known or result)) != known:
            self._store.write(RESULT + result_id(game_id), result_record(merged))
            self._remember(result_id(game_id), merged)

    def note_par(self, game: Game) -> None:
        """Adds par to the result, since it may be proven only after the last move."""
        if game.par and (known := self.get(game.id)):
            self.note(game.id, known._replace(par=game.par))

    def set_live(self, game_id: str, is_live: bool, now: int) -> None:
        """Notes that a begun game was taken up again, or given up."""
        if (known := self.get(game_id)) and not known.moves and known.is_live != is_live:
            self.note(game_id, known._replace(is_live=is_live, time=max(now, known.time + 1)))

    def upgrade_current(self, game_id: str) -> None:
        """Marks a table's game as under way, which results before version 3 did not say."""
        if self._store.read(RESULT + result_id(game_id), lambda it: it["version"] < 3):
            self.set_live(game_id, True, now=0)

    def records_to_add(
        self, theirs: dict[str, Result]
    ) -> Generator[None, None, tuple[dict[str, Record], int]]:
        """The records to store so that `theirs` are merged in, and how many results change."""
        yield from self.read_in_steps()
        changed = {}
        for identity, result in theirs.items():
            known = self._by_id.get(identity)
            if (merged := result.merged(known)) != known:
                changed[identity] = merged
            yield
        records = yield from records_of(changed)
        for identity, result in changed.items():  # another tab may have played meanwhile
            if RESULT + identity in records and (latest := self.get(identity)):
                records[RESULT + identity] = result_record(result.merged(latest))
        return records, len(changed)

    def clear(self) -> None:
        for key in self._store.keys(RESULT, PACK):
            self._store.remove(key)
        self.reload()


def records_of(results: dict[str, Result]) -> Generator[None, None, dict[str, Record]]:
    """What to store, by key: games under way and the latest results singly, the rest in packs."""
    names = sorted(results, key=lambda name: (not results[name].is_live, -results[name].time))
    records = {RESULT + name: result_record(results[name]) for name in names[:PACK_SIZE]}
    for first in range(PACK_SIZE, len(results), PACK_SIZE):
        packed = names[first : first + PACK_SIZE]
        texts = {name: to_text(result_record(results[name])) for name in packed}
        data = zlib.compress(json.dumps(texts).encode())
        records[f"{PACK}{crc32(data):08x}"] = {"data": b2a_base64(data, newline=False).decode()}
        yield
    return records


def _parse_pack(record: Record) -> dict[str, Result]:
    try:
        texts = load_json(zlib.decompress(a2b_base64(required(record, "data", str))).decode())
    except zlib.error:
        raise ValueError("data") from None
    if not isinstance(texts, dict):
        raise ValueError("data")
    return {name: parse_result(from_text(required(texts, name, str))) for name in texts}
