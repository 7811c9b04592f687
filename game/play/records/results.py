"""One result for each match that was played, under the match's id, so it can count only once."""

from datetime import date
from typing import NamedTuple

from game.deals.deal import Kind
from game.play.match import Match
from game.play.records.fields import Record, optional, optional_day, required, without_blanks
from game.play.records.saves import parse_game
from game.play.records.store import Store

RESULT = "result:"


class Result(NamedTuple):
    game: str
    kind: Kind
    time: int  # of the first win, or else of the first move
    moves: int | None = None  # of the shortest win; None until there is one
    helped: bool = False  # in every win
    par: int | None = None
    day: date | None = None

    def merged(self, other: "Result") -> "Result":
        """The same whichever comes first, so tabs and backups agree."""
        wins = [each for each in (self, other) if each.moves]
        best = min(wins or (self, other), key=lambda each: each.time)
        return best._replace(
            moves=min((each.moves for each in wins if each.moves), default=None),
            helped=bool(wins) and all(each.helped for each in wins),
            par=self.par or other.par,
        )


def result_record(result: Result) -> Record:
    return without_blanks(result._asdict() | {"day": result.day and result.day.isoformat()})


def parse_result(record: Record) -> Result:
    return Result(
        parse_game(record),
        Kind(required(record, "kind", str)),
        required(record, "time", int),
        optional(record, "moves", int),
        bool(optional(record, "helped", bool)),
        optional(record, "par", int),
        optional_day(record),
    )


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def note(self, match: Match, now: int) -> None:
        par = match.par if match.par_proven else None
        result = Result(match.game, match.deal.kind, now, par=par, day=match.deal.day)
        if match.is_won:
            result = result._replace(moves=match.history.cursor, helped=match.helped)
        known = self._store.read(RESULT + match.id, parse_result)
        merged = known.merged(result) if known else result
        if merged != known:
            self._store.write(RESULT + match.id, result_record(merged))

    def note_par(self, match: Match) -> None:
        """Par can be proven after the last move."""
        if known := self._store.read(RESULT + match.id, parse_result):
            self._store.write(RESULT + match.id, result_record(known._replace(par=match.par)))

    def of_game(self, game: str) -> dict[str, Result]:
        """By match id, the earliest first."""
        found = self._store.read_all(RESULT, parse_result).items()
        by_time = sorted(found, key=lambda item: item[1].time)
        return {identity: result for identity, result in by_time if result.game == game}

    def clear(self) -> None:
        for identity in self._store.read_all(RESULT, parse_result):
            self._store.remove(RESULT + identity)
