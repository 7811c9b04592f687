"""Saved matches. Loading replays the moves through the rules, so no illegal save gets in."""

from typing import NamedTuple

from game.deals.deal import Deal, Kind
from game.deals.numbers import numbered_deck
from game.play.match import Match
from game.play.records.fields import Record, optional, optional_day, required, without_blanks
from game.play.records.settings import parse_value
from game.play.records.store import Store
from game.rules.deck import CARDS, deck_text
from game.rules.games import GAMES

SAVE = "game:"
CURRENT = "current:"
# Of the matches that were replaced, storage keeps the latest few, and many more if unfinished.
KEPT_LATEST, KEPT_UNFINISHED = 20, 200


class Summary(NamedTuple):
    """A save at a glance, without replaying it."""

    game: str
    deal: Deal
    moves: int
    is_won: bool
    is_unfinished: bool
    saved_at: int  # milliseconds since 1970


def match_record(match: Match, now: int) -> Record:
    deal = match.deal
    record = {
        "game": match.game,
        "cards": deck_text(deal.deck),
        "deal": deal.number,
        "kind": deal.kind,
        "day": deal.day and deal.day.isoformat(),
        "moves": " ".join(match.history.texts),
        "cursor": match.history.cursor,
        "won": match.is_won,
        "helped": match.helped,
        "par": (match.par or 0) if match.par_proven else None,
        "time": now,
    }
    return without_blanks(record)


def parse_game(record: Record) -> str:
    game = required(record, "game", str)
    if game not in GAMES:
        raise ValueError("game")
    return game


def parse_summary(record: Record) -> Summary:
    codes = required(record, "cards", str).split()
    if sorted(codes) != sorted(CARDS):
        raise ValueError("cards")
    deal = Deal(
        deck=tuple([CARDS[code] for code in codes]),
        number=optional(record, "deal", int),
        kind=Kind(required(record, "kind", str)),
        day=optional_day(record),
    )
    is_won = bool(optional(record, "won", bool))
    return Summary(
        parse_game(record),
        deal,
        moves=required(record, "cursor", int),
        is_won=is_won,
        is_unfinished=bool(required(record, "moves", str)) and not is_won,
        saved_at=required(record, "time", int),
    )


def parse_match(identity: str, record: Record) -> Match:
    summary = parse_summary(record)
    deal = summary.deal
    if deal.number is not None and numbered_deck(deal.number) != deal.deck:
        raise ValueError("deal")
    match = Match(identity, summary.game, deal)
    match.history.play_texts(required(record, "moves", str).split())
    if summary.moves > match.history.cursor:
        raise ValueError("cursor")
    match.history.cursor = summary.moves
    match.stored_line = _line(record)
    match.helped = bool(optional(record, "helped", bool))
    par = optional(record, "par", int)
    match.par, match.par_proven = par or None, par is not None
    return match


def _line(record: Record) -> object:
    return record.get("moves"), record.get("cursor")


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store

    def save(self, match: Match, now: int) -> None:
        record = match_record(match, now)
        match.stored_line = _line(record)
        self._store.write(SAVE + match.id, record)

    def was_played_elsewhere(self, match: Match) -> bool:
        return self._store.read(SAVE + match.id, _line) not in (None, match.stored_line)

    def save_par(self, match: Match) -> None:
        """Adds to the stored record, which another tab may have played further."""
        if record := self._store.read(SAVE + match.id, dict):
            self._store.write(SAVE + match.id, record | {"par": match.par or 0})

    def load(self, identity: str) -> Match | None:
        return self._store.read(SAVE + identity, lambda record: parse_match(identity, record))

    def current_id(self, game: str) -> str | None:
        return self._store.read(CURRENT + game, parse_value)

    def current(self, game: str) -> Match | None:
        identity = self.current_id(game)
        match = self.load(identity) if identity else None
        return match if match and match.game == game else None

    def make_current(self, match: Match) -> None:
        if self.current_id(match.game) != match.id:
            self._store.write(CURRENT + match.game, {"value": match.id})

    def summaries(self) -> dict[str, Summary]:
        """By id, the latest first."""
        found = self._store.read_all(SAVE, parse_summary)
        return dict(sorted(found.items(), key=lambda item: -item[1].saved_at))

    def drop_the_oldest(self) -> None:
        summaries = self.summaries()
        unfinished = [identity for identity, each in summaries.items() if each.is_unfinished]
        kept = {*unfinished[:KEPT_UNFINISHED], *map(self.current_id, GAMES)}
        for identity in list(summaries)[KEPT_LATEST + len(GAMES) :]:
            if identity not in kept:
                self._store.remove(SAVE + identity)
