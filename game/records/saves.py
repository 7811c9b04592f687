"""Saved games. Loading replays the moves through the rules, so no illegal save gets in."""

from collections.abc import Iterator
from typing import NamedTuple

from game.deals.deal import LEVELS, Deal, Origin, Step
from game.deals.numbers import numbered_deck
from game.play.game import Game
from game.play.history import History
from game.records import fields
from game.records.fields import Record, flag, optional, parse_value, required
from game.records.reconcile import line_of, reconcile
from game.records.store import CACHE, Store
from game.rules import CARDS, GOAL_NAMES, Deck, Goal, Position, Rules
from game.rules.notation import line_text, parse_position

SAVE = "game:"
CURRENT = "current:"
NEWEST = "newest-save"  # a cache that changes whenever any tab adds a save
BRANCH = "--"  # a game played in two places keeps both lines, the second as ID--SUFFIX


class Summary(NamedTuple):
    """A save at a glance, without replaying it."""

    rules: Rules
    deal: Deal
    moves: int
    is_begun: bool
    is_won: bool
    helped: bool
    beat: int | None
    saved_at: int  # milliseconds since 1970

    @property
    def is_unfinished(self) -> bool:
        return self.is_begun and not self.is_won

    @property
    def is_disposable(self) -> bool:
        """Whether New Game dealt it and the player has done nothing with it."""
        return self.deal.origin in LEVELS and not (self.is_begun or self.helped)


def game_record(game: Game, now: int) -> Record:
    deal, (moves, cursor) = game.deal, game.history.line
    return {
        **fields.rules_fields(game.rules),
        "cards" if deal.is_whole else "position": deal.text,
        **({"goal": goal.name, "target": goal.target} if (goal := deal.own_goal) else {}),
        "deal": deal.number,
        "puzzle": deal.puzzle,
        **({"run": deal.step.run, "step": deal.step.number} if deal.step else {}),
        "kind": deal.origin,
        "day": deal.day and deal.day.isoformat(),
        "moves": moves,
        "cursor": cursor,
        "won": game.is_won,
        "helped": game.helped,
        "beat": game.beat,
        "seconds": int(game.seconds) or None,
        "time": now,
    }


def parse_summary(record: Record) -> Summary:
    rules = fields.parse_rules(record)
    deal = Deal(
        _parse_cards(rules, record),
        number=optional(record, "deal", int),
        origin=Origin(required(record, "kind", str)),
        day=fields.optional_day(record),
        puzzle=optional(record, "puzzle", int),
    )
    if goal := _parse_goal(rules, record):
        deal = deal._replace(goal=goal)
    if deal.origin is Origin.ASCENT:
        deal = deal._replace(step=Step(required(record, "run", int), required(record, "step", int)))
    is_named_puzzle = not deal.is_whole and bool(deal.puzzle or deal.day)
    if is_named_puzzle != (deal.origin is Origin.PUZZLE):
        raise ValueError("kind")
    if deal.origin is Origin.CHALLENGE and not deal.day:
        raise ValueError("day")
    return Summary(
        rules,
        deal,
        moves=required(record, "cursor", int),
        is_begun=bool(required(record, "moves", str)),
        is_won=flag(record, "won"),
        helped=flag(record, "helped"),
        beat=optional(record, "beat", int),
        saved_at=required(record, "time", int),
    )


def _parse_cards(rules: Rules, record: Record) -> Deck | Position:
    if text := optional(record, "position", str):
        return parse_position(rules, text)
    codes = required(record, "cards", str).split()
    if len(codes) != len(CARDS) or set(codes) != CARDS.keys():
        raise ValueError("cards")
    return tuple([CARDS[code] for code in codes])


def _parse_goal(rules: Rules, record: Record) -> Goal | None:
    name = optional(record, "goal", str)
    if name is None:
        return None
    if name not in GOAL_NAMES:
        raise ValueError("goal")
    goal = Goal(name, required(record, "target", int))
    if not goal.is_possible(rules):
        raise ValueError("target")
    return goal


def parse_game(identity: str, record: Record) -> Game:
    summary = parse_summary(record)
    deal = summary.deal
    if deal.number is not None and numbered_deck(deal.number) != deal.cards:
        raise ValueError("deal")
    game = Game(identity, summary.rules, deal)
    game.history.play_texts(required(record, "moves", str).split())
    if summary.moves > game.history.cursor:
        raise ValueError("cursor")
    game.history.go_to(summary.moves)
    game.stored_line, game.helped = line_of(record), summary.helped
    game.beat, game.par = summary.beat, optional(record, "par", int)
    game.seconds = optional(record, "seconds", int) or 0
    game.is_par_settled = _is_par_settled(record)
    best = History(game.rules, game.start, deal.goal)
    best.play_texts((optional(record, "best", str) or "").split())
    game.best_line = best.moves if best.is_won else []
    return game


class Current(NamedTuple):
    """The ids of the game on a table, and of the game that the way back leads to."""

    value: str
    previous: str | None


def parse_current(record: Record) -> Current:
    return Current(parse_value(record), optional(record, "previous", str))


def _with_valid_line(record: Record) -> Record:
    line_of(record)
    return record


def _is_par_settled(record: Record) -> bool:
    return record.get("par") is not None or flag(record, "searched")


class Saves:
    """Reads each save afresh, but lists the keys and parses a summary only after a change."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._ids: set[str] = set()  # of every save, and of some that are gone
        self._listed_at: str | None = None  # the text of NEWEST for which `_ids` is complete
        self._summaries: dict[str, tuple[str, Summary]] = {}  # each with the text that it came from

    def _is_listed(self) -> bool:
        """Whether no other tab has added a save. A restore removes NEWEST, with every cache."""
        return self._listed_at is not None and self._listed_at == self._store.text(CACHE + NEWEST)

    def _all_ids(self) -> list[str]:
        if not self._is_listed():
            self._listed_at = self._store.text(CACHE + NEWEST)
            self._ids = {key.removeprefix(SAVE) for key in self._store.keys(SAVE)}
        return sorted(self._ids)

    def _note_added(self, identity: str, now: int) -> None:
        was_listed = self._is_listed()
        self._ids.add(identity)
        self._store.write_cache(NEWEST, {"id": identity, "time": now})
        self._listed_at = self._store.text(CACHE + NEWEST) if was_listed else None

    def save(self, game: Game, now: int) -> None:
        """Writes the game, keeping the stored fields that play does not change, such as par."""
        stored = self._store.read(SAVE + game.id, dict)
        record = (stored or {}) | game_record(game, now)
        game.stored_line = line_of(record)
        self._store.write(SAVE + game.id, record)
        if not stored:
            self._note_added(game.id, now)

    def amend(self, identity: str, **fields: object) -> None:
        """Changes fields of a save but not its moves, which another tab may have played on."""
        if record := self._store.read(SAVE + identity, dict):
            self._store.write(SAVE + identity, record | fields)

    def save_par(self, game: Game) -> None:
        """Adds par and the best line to the save, unless it has them."""
        if not self._store.read(SAVE + game.id, _is_par_settled):
            best = " ".join(line_text(game.rules, game.start, game.best_line)) or None
            self.amend(game.id, par=game.par, best=best, searched=game.par is None)

    def wins_without_par(self) -> Iterator[Game]:
        for identity, saved in self.summaries().items():
            is_wanted = saved.is_won and not self._store.read(SAVE + identity, _is_par_settled)
            if is_wanted and (game := self.load(identity)):
                yield game

    def helped_starts(self, game_name: str) -> list[Position]:
        """The starting position of each saved game that had help."""
        helped = (each for each in self.summaries().values() if each.helped)
        return [each.deal.start(each.rules) for each in helped if each.rules.name == game_name]

    def copies(self, game: Game, now: int) -> list[Record]:
        """The record to keep of this game, or two if another tab has played it differently."""
        ours, stored = game_record(game, now), self._store.read(SAVE + game.id, _with_valid_line)
        return reconcile(stored, ours, base=game.stored_line) if stored else [ours]

    def load(self, identity: str) -> Game | None:
        return self._store.read(SAVE + identity, lambda record: parse_game(identity, record))

    def summary(self, identity: str | None) -> Summary | None:
        if not identity or (text := self._store.text(SAVE + identity)) is None:
            return None
        known_text, known = self._summaries.get(identity, (None, None))
        if text != known_text and (known := self._store.read(SAVE + identity, parse_summary)):
            self._summaries[identity] = text, known
        return known

    def summaries(self) -> dict[str, Summary]:
        """By id, the latest first."""
        found = [(name, saved) for name in self._all_ids() if (saved := self.summary(name))]
        return dict(sorted(found, key=lambda item: -item[1].saved_at))

    def current_id(self, table_name: str) -> str | None:
        return self._store.read(CURRENT + table_name, parse_value)

    def previous_id(self, table_name: str) -> str | None:
        current = self._store.read(CURRENT + table_name, parse_current)
        return current and current.previous

    def make_current(self, game: Game, previous: str | None = None) -> None:
        key, current = CURRENT + game.table_name, Current(game.id, previous)
        if self._store.read(key, parse_current) != current:
            self._store.write(key, current._asdict(), is_pointer=True)

    def remove(self, identity: str) -> None:
        self._store.remove(SAVE + identity)
        self._ids.discard(identity)
        self._summaries.pop(identity, None)
