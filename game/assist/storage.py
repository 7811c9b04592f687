"""The draft in Solve, kept across reloads. It is no game, so it is in no backup."""

from game.assist.draft import Draft
from game.deals.deal import Origin, numbered_deal
from game.deals.unknown import fill_in
from game.play.history import History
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
from game.rules.deck import CARDS, DECK_SIZE, deck_text

KEY = "draft:solve"


def save_draft(store: Store, draft: Draft) -> None:
    source = draft.source
    record = {
        **rules_fields(draft.rules),
        "cards": deck_text(draft.cards),
        "suits": draft.has_suits,
        "deal": source and source.number,
        "day": source and source.day and source.day.isoformat(),
        "moves": " ".join(draft.followed),
    }
    store.write(KEY, without_blanks(record))


def load_draft(store: Store) -> Draft | None:
    return store.read(KEY, _parse)


def _parse(record: Record) -> Draft:
    draft = Draft(parse_rules(record))
    draft.cards = [CARDS.get(code) for code in required(record, "cards", str).split()]
    if len(draft.cards) != DECK_SIZE or draft.cards.count(None) != len(draft.unused):
        raise ValueError("cards")
    draft.has_suits = bool(optional(record, "suits", bool))
    if number := optional(record, "deal", int):
        day = optional_day(record)
        draft.source = numbered_deal(number, Origin.DAILY if day else Origin.CHOSEN, day)
    draft.followed = required(record, "moves", str).split()
    History(draft.rules, draft.rules.start(fill_in(draft.cards))).play_texts(draft.followed)
    return draft
