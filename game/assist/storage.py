"""The draft in Solve, kept across reloads. It is no game, so it is in no backup."""

from game.assist.draft import Draft
from game.assist.led_game import LedGame
from game.deals.deal import Origin, numbered_deal
from game.deals.unknown import fill_in
from game.play.history import History
from game.play.replay import Replay
from game.records.fields import (
    Record,
    optional,
    optional_day,
    parse_rules,
    required,
    rules_fields,
)
from game.records.store import Store
from game.rules.base import Rules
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
    store.write(KEY, record)


class Drafts:
    def __init__(self, store: Store, rules: Rules) -> None:
        self._store = store
        self.draft = store.read(KEY, _parse) or Draft(rules)

    def follow(self, replay: Replay | None) -> None:
        """Saves a led game's progress, since a phone may drop this tab behind the other app."""
        if isinstance(replay, LedGame):
            save_draft(self._store, self.draft)

    def resume(self) -> Replay | None:
        return None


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
