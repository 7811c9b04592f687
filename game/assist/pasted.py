"""What the text in Solve's box gives: a draft, and the other orders of its cards."""

from datetime import date
from typing import NamedTuple

from game.assist.draft import Cards, Draft, draft_of
from game.assist.orders import Turned, orders_of
from game.deals.reader import read_text
from game.rules import OPEN_GOALS, Rules


class Pasted(NamedTuple):
    draft: Draft
    orders: dict[Turned, Cards]
    note: str  # for the player to check

    def is_shown_in(self, draft: Draft) -> bool:
        """Whether the draft has these cards, in any of their orders."""
        return draft.cards in self.orders.values()

    def turned_in(self, draft: Draft) -> Turned:
        return next(turned for turned, cards in self.orders.items() if cards == draft.cards)

    def turn(self, draft: Draft, part: str) -> Draft:
        """Turns the rows or the stock round, or back again."""
        return draft.with_cards(self.orders[self.turned_in(draft) ^ {part}])


def read_pasted(text: str, rules: Rules, today: date) -> Pasted:
    """Reads the text under `rules`, unless it names others. Raises DealError."""
    reading = read_text(text, rules, today)
    deal = reading.deal
    draft = draft_of(reading.rules, reading.start, reading.unknown)._replace(
        has_suits=reading.has_suits,
        source=deal if deal and deal.reference[0] != "cards" else None,
        beat=reading.beat if deal and deal.has_par else None,
    )
    if deal:
        draft = draft._replace(goal=OPEN_GOALS[deal.goal.name])
    orders = {Turned(): draft.cards}
    if not draft.source:
        orders = orders_of(draft, is_waste_apart=reading.is_waste_apart)
    return Pasted(draft, orders, reading.note)
