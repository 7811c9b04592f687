"""Saved games. Loading replays the moves through the rules, so no illegal save gets in."""

from typing import NamedTuple

from game.deals.deal import LEVELS, Deal, Origin
from game.deals.numbers import numbered_deck
from game.play.game import Game
from game.play.history import History
from game.records.fields import (
    Record,
    optional,
    optional_day,
    parse_rules,
    parse_value,
    required,
    rules_fields,
    without_blanks,
)
from game.records.store import Store
from game.rules.base import Rules
from game.rules.deck import CARDS
from game.rules.games import GAMES
from game.rules.notation import line_text

SAVE = "game:"
CURRENT = "current:"
# Of the games that were replaced, storage keeps the latest few, and many more if unfinished.
KEPT_LATEST, KEPT_UNFINISHED = 20, 200


class Summary(NamedTuple):
    """A save at a glance, without replaying it."""

    rules: Rules
    deal: Deal
    moves: int
    is_begun: bool
    is_won: bool
    saved_at: int  # milliseconds since 1970

    @property
    def is_unfinished(self) -> bool:
        return self.is_begun and not self.is_won

    @property
    def is_disposable(self) -> bool:
        """Nobody chose it and nobody played it."""
        return not self.is_begun and self.deal.origin in LEVELS


def game_record(game: Game, now: int) -> Record:
    deal, (moves, cursor) = game.deal, game.history.line
    record = {
        **rules_fields(game.rules),
        "cards": deal.text,
        "deal": deal.number,
        "kind": deal.origin,
        "day": deal.day and deal.day.isoformat(),
        "moves": moves,
        "cursor": cursor,
        "won": game.is_won,
        "helped": game.helped,
        "time": now,
    }
    return without_blanks(record)


def parse_summary(record: Record) -> Summary:
    codes = required(record, "cards", str).split()
    if len(codes) != len(CARDS) or set(codes) != CARDS.keys():
        raise ValueError("cards")
    deal = Deal(
        cards=tuple([CARDS[code] for code in codes]),
        number=optional(record, "deal", int),
        origin=Origin(required(record, "kind", str)),
        day=optional_day(record),
    )
    return Summary(
        parse_rules(record),
        deal,
        moves=required(record, "cursor", int),
        is_begun=bool(required(record, "moves", str)),
        is_won=bool(optional(record, "won", bool)),
        saved_at=required(record, "time", int),
    )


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
    game.stored_line = _line(record)
    game.helped = bool(optional(record, "helped", bool))
    game.par, best = optional(record, "par", int), optional(record, "best", str)
    game.is_par_settled = game.par is not None or best is not None
    best_line = History(game.rules, game.start)
    best_line.play_texts((best or "").split())
    game.best_line = [] if best_line.position.cards_left else best_line.moves
    return game


def _line(record: Record) -> object:
    return record.get("moves"), record.get("cursor")


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._par_fields: tuple[Game | None, Record] = (None, {})

    def save(self, game: Game, now: int) -> None:
        record = game_record(game, now) | self._par(game)
        game.stored_line = _line(record)
        self._store.write(SAVE + game.id, record)

    def _par(self, game: Game) -> Record:
        """Written out once for each game, since every move is saved."""
        if not game.is_par_settled:
            return {}
        if self._par_fields[0] is not game:
            best = " ".join(line_text(game.rules, game.start, game.best_line))
            # An empty `best` with no `par` says that the search was given up.
            fields = {"par": game.par, "best": best if best or game.par is None else None}
            self._par_fields = game, without_blanks(fields)
        return self._par_fields[1]

    def save_par(self, game: Game) -> None:
        """Adds to the stored record, which another tab may have played further."""
        record = self._store.read(SAVE + game.id, dict)
        if record and record | self._par(game) != record:
            self._store.write(SAVE + game.id, record | self._par(game))

    def was_played_elsewhere(self, game: Game) -> bool:
        key = SAVE + game.id
        return self._store.read(key, _line) not in (None, game.stored_line)

    def load(self, identity: str) -> Game | None:
        return self._store.read(SAVE + identity, lambda record: parse_game(identity, record))

    def summary(self, identity: str | None) -> Summary | None:
        return self._store.read(SAVE + identity, parse_summary) if identity else None

    def current_id(self, game_name: str) -> str | None:
        return self._store.read(CURRENT + game_name, parse_value)

    def current(self, game_name: str) -> Game | None:
        identity = self.current_id(game_name)
        game = self.load(identity) if identity else None
        return game if game and game.rules.name == game_name else None

    def make_current(self, game: Game) -> None:
        if self.current_id(game.rules.name) != game.id:
            self._store.write(CURRENT + game.rules.name, {"value": game.id}, is_pointer=True)

    def summaries(self) -> dict[str, Summary]:
        """By id, the latest first."""
        found = self._store.read_all(SAVE, parse_summary)
        return dict(sorted(found.items(), key=lambda item: -item[1].saved_at))

    def drop_the_oldest(self) -> dict[str, Summary]:
        """Returns the rest."""
        summaries = self.summaries()
        if self._store.is_behind:  # the stored `current` may still point to one of them
            return summaries
        current = set(map(self.current_id, GAMES))
        others = [name for name, each in summaries.items() if not each.is_disposable]
        others = [name for name in others if name not in current]
        unfinished = [name for name in others if summaries[name].is_unfinished]
        kept = {*current, *others[:KEPT_LATEST], *unfinished[:KEPT_UNFINISHED]}
        for identity in summaries.keys() - kept:
            self._store.remove(SAVE + identity)
        return {identity: each for identity, each in summaries.items() if identity in kept}
