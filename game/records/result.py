"""How one game went: won, lost or still under way, and the stones that it earned."""

from datetime import date
from typing import NamedTuple

from game.coach.third_stone import short_game, stone_figure
from game.deals.deal import Origin
from game.measures import MOVES, SCORE, WinMeasure, measure_of
from game.play.game import Game
from game.records import fields
from game.records.fields import Record, flag, optional, required
from game.rules import Rules


class Result(NamedTuple):
    rules: Rules
    origin: Origin
    time: int  # of the first win; with no win, of when the game was last taken up or given up
    moves: int | None = None  # of the shortest win; None until there is one
    unaided: int | None = None  # the moves of the shortest win without help
    par: int | None = None
    day: date | None = None
    score: int | None = None  # of the best win, where that can vary
    unaided_score: int | None = None  # the best without help, if `score` needed help
    run: int | None = None  # the longest, where runs are counted
    is_live: bool = False  # not won yet, and not given up
    was_short: bool = False  # before version 3, few moves earned the third stone in scored rules
    pile: str | None = None  # shared by all wins on the same cards, since version 4

    @property
    def won(self) -> bool | None:
        """The outcome that statistics count: None while the game is under way."""
        return True if self.moves else None if self.is_live else False

    @property
    def measure(self) -> WinMeasure:
        return measure_of(self.rules)

    @property
    def figure(self) -> int | None:
        """The moves or score of the best win. A win without help beats any win with it."""
        best = {MOVES: self.unaided or self.moves, SCORE: self.unaided_score or self.score}
        return best[self.measure]

    @property
    def stones(self) -> tuple[bool, bool, bool]:
        """The stones of one win: for winning, for no help, and for few moves or a good score."""
        if not self.moves:
            return False, False, False
        margin = self.measure.lead(self.figure or 0, stone_figure(self.rules, self.par))
        return True, bool(self.unaided), self.was_short or margin >= 0

    @property
    def over_par(self) -> int | None:
        """How many moves longer than the shortest possible the shortest win was."""
        return self.moves - self.par if self.moves and self.par and self.measure is MOVES else None

    def pile_name(self, identity: str) -> str:
        """Where its stones go on the cairn. A win from before version 4 goes by its day or id."""
        return self.pile or (f"{self.rules.name}-{self.day}" if self.day else identity)

    def merged(self, other: "Result | None") -> "Result":
        """Two results of one game as one. Either order gives the same, so devices agree."""
        if other is None:
            return self
        if wins := [each for each in (self, other) if each.moves]:
            decisive = min(wins, key=lambda each: each.time)
        else:
            decisive = max(self, other, key=lambda each: (each.time, not each.is_live))
        score = _most(self.score, other.score)
        unaided_wins = [each for each in wins if each.unaided]
        unaided_score = _most(*(each.unaided_score or each.score for each in unaided_wins))
        return decisive._replace(
            moves=_least(self.moves, other.moves),
            unaided=_least(self.unaided, other.unaided),
            par=self.par or other.par,
            score=score,
            unaided_score=None if unaided_score == score else unaided_score,
            run=_most(self.run, other.run),
            was_short=any(each.was_short for each in unaided_wins or wins),
        )


def _least(*numbers: int | None) -> int | None:
    return min(filter(None, numbers), default=None)


def _most(*numbers: int | None) -> int | None:
    return max(filter(None, numbers), default=None)


def result_of(game: Game, now: int) -> Result:
    """The result of the game as it stands at this moment."""
    rules, history = game.rules, game.history
    run = history.position.run or None
    result = Result(rules, game.deal.origin, now, par=game.par or None, day=game.deal.day, run=run)
    if not game.is_won:
        return result._replace(is_live=True)
    return result._replace(
        moves=history.cursor,
        unaided=None if game.helped else history.cursor,
        score=history.score if game.measure is SCORE else None,
    )


def result_record(result: Result) -> Record:
    return {
        **fields.rules_fields(result.rules),
        "kind": result.origin,
        "time": result.time,
        "moves": result.moves,
        "helped": bool(result.moves) and not result.unaided,
        "par": result.par,
        "day": result.day and result.day.isoformat(),
        "unaided": None if result.unaided == result.moves else result.unaided,
        "score": result.score,
        "run": result.run,
        "unaided_score": result.unaided_score,
        "live": result.is_live,
        "short": result.was_short,
        "pile": result.pile,
    }


def parse_result(record: Record) -> Result:
    rules, moves = fields.parse_rules(record), optional(record, "moves", int)
    unaided = optional(record, "unaided", int) or (None if flag(record, "helped") else moves)
    was_short = flag(record, "short")
    if record["version"] < 3 and measure_of(rules) is SCORE and moves:
        was_short = (unaided or moves) <= short_game(rules)
    return Result(
        rules,
        Origin(required(record, "kind", str)),
        required(record, "time", int),
        moves,
        unaided,
        par=optional(record, "par", int),
        day=fields.optional_day(record),
        score=optional(record, "score", int),
        unaided_score=optional(record, "unaided_score", int),
        run=optional(record, "run", int),
        is_live=flag(record, "live"),
        was_short=was_short,
        pile=optional(record, "pile", str),
    )
