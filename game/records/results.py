"""One result for each game that was played, under the game's id, so it can count only once."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from game.deals.deal import Origin
from game.play.game import Game
from game.records.fields import (
    Record,
    optional,
    optional_day,
    parse_rules,
    required,
    rules_fields,
    without_blanks,
)
from game.records.store import Store
from game.rules.base import Rules

RESULT = "result:"


class Result(NamedTuple):
    rules: Rules
    origin: Origin
    time: int  # of the first win, or else of the first move
    moves: int | None = None  # of the shortest win; None until there is one
    helped: bool = False  # in that win
    par: int | None = None
    day: date | None = None
    unaided: int | None = None  # the moves of the shortest win without help
    score: int | None = None  # of the best win, where that can vary
    run: int | None = None  # the longest, where runs are counted
    unaided_score: int | None = None  # the best without help, if `score` needed help

    @property
    def best_win(self) -> "Result":
        """As if there had been no win with help, once there is one without."""
        if not self.unaided:
            return self
        return self._replace(moves=self.unaided, score=self.unaided_score or self.score)

    def merged(self, other: "Result") -> "Result":
        """The same whichever comes first, so tabs and backups agree."""
        wins = [each for each in (self, other) if each.moves]
        moves, unaided = _least(self.moves, other.moves), _least(self.unaided, other.unaided)
        score = _most(self.score, other.score)
        unaided_score = _most(*(each.best_win.score for each in wins if each.unaided))
        return min(wins or (self, other), key=lambda each: each.time)._replace(
            moves=moves,
            helped=moves != unaided,
            unaided=unaided,
            par=self.par or other.par,
            score=score,
            run=_most(self.run, other.run),
            unaided_score=None if unaided_score == score else unaided_score,
        )


def _least(*numbers: int | None) -> int | None:
    return min(filter(None, numbers), default=None)


def _most(*numbers: int | None) -> int | None:
    return max(filter(None, numbers), default=None)


def result_of(game: Game, now: int) -> Result:
    """Of the game as it stands at this moment."""
    rules, history = game.rules, game.history
    run = (history.run_length or None) if rules.has_runs else None
    result = Result(rules, game.deal.origin, now, par=game.par or None, day=game.deal.day, run=run)
    if not game.is_won:
        return result
    return result._replace(
        moves=history.cursor,
        helped=game.helped,
        unaided=None if game.helped else history.cursor,
        score=history.score if rules.plays_for_score else None,
    )


def result_record(result: Result) -> Record:
    """In a record, `helped` is said of every win, which is how version 1 reads it."""
    record = {
        **rules_fields(result.rules),
        "kind": result.origin,
        "time": result.time,
        "moves": result.moves,
        "helped": result.helped and not result.unaided,
        "par": result.par,
        "day": result.day and result.day.isoformat(),
        "unaided": result.unaided if result.helped else None,
        "score": result.score,
        "run": result.run,
        "unaided_score": result.unaided_score,
    }
    return without_blanks(record)


def parse_result(record: Record) -> Result:
    moves, unaided = optional(record, "moves", int), optional(record, "unaided", int)
    if not optional(record, "helped", bool):
        unaided = unaided or moves
    return Result(
        rules=parse_rules(record),
        origin=Origin(required(record, "kind", str)),
        time=required(record, "time", int),
        moves=moves,
        helped=moves != unaided,
        par=optional(record, "par", int),
        day=optional_day(record),
        unaided=unaided,
        score=optional(record, "score", int),
        run=optional(record, "run", int),
        unaided_score=optional(record, "unaided_score", int),
    )


def counted_as(identity: str, day: date | None) -> str:
    """A daily deal has one result, however often and wherever it was played."""
    return day.isoformat() if day else identity


class Results:
    """Years of them take a while to read, so they are read once, between moves."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.forget()

    def forget(self) -> None:
        self._by_id: dict[str, Result] = {}
        self._dailies: dict[str, Result] = {}  # apart, since the table asks at every move
        self.is_read = False
        self.reading = self._read_each()

    def _read_each(self) -> Iterator[None]:
        for key in self._store.keys(RESULT):
            self.refresh(key.removeprefix(RESULT))
            yield
        self.is_read = True

    def refresh(self, identity: str) -> Result | None:
        result = self._store.read(RESULT + identity, parse_result)
        self._by_id.pop(identity, None)
        self._dailies.pop(identity, None)
        if result:
            self._by_id[identity] = result
            if result.day:
                self._dailies[identity] = result
        return result

    def _read_the_rest(self) -> None:
        for _ in self.reading:
            pass

    @property
    def by_id(self) -> dict[str, Result]:
        self._read_the_rest()
        return self._by_id

    def note(self, identity: str, result: Result) -> None:
        known = self._by_id.get(identity)
        if not known or known.merged(result) != known:
            known = self.refresh(identity)
            self._store.write(RESULT + identity, result_record(result.merged(known or result)))
            self.refresh(identity)

    def note_par(self, game: Game) -> None:
        """Par can be proven after the last move."""
        if game.par and (known := self.refresh(game.id)):
            self.note(game.id, known._replace(par=game.par))

    def under(self, rules: Rules) -> dict[str, Result]:
        """By what they count as, the earliest first."""
        found: dict[str, Result] = {}
        for identity, result in self.by_id.items():
            if result.rules == rules:
                name = counted_as(identity, result.day)
                found[name] = found[name].merged(result) if name in found else result
        return dict(sorted(found.items(), key=lambda item: item[1].time))

    def dailies(self) -> Iterable[Result]:
        self._read_the_rest()
        return self._dailies.values()

    def clear(self) -> dict[str, Result]:
        """Returns what was removed, so that it can be noted again."""
        self.forget()
        removed = self.by_id
        for identity in removed:
            self._store.remove(RESULT + identity)
        self.forget()
        return removed
