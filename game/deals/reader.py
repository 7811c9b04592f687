"""The one reader of deal text, for the page, links and the command line."""

from datetime import date
from typing import NamedTuple

from game.deals.deal import Deal, Origin, numbered_deal
from game.deals.dealer import daily_deal
from game.deals.errors import DealError
from game.deals.files import END_OF_FILE_MARKS, refuse_binary
from game.deals.house_rules import read_house_rules
from game.deals.numbers import read_day, read_number
from game.deals.references import Reference, find_link, find_number, find_shared
from game.deals.rows import RANKS_ALONE, is_lettered
from game.deals.spelling import plain_spelling
from game.deals.typed import Cards, find_rows, read_cards
from game.deals.unknown import check_face_up_cards, fill_in, unused
from game.rules.base import Rules
from game.rules.deck import Card
from game.rules.games import GAMES
from game.rules.position import Position
from game.rules.tripeaks import TRIPEAKS
from game.text import deals as say
from game.text.language import quoted

MOST_BYTES = 64 * 1024
MOST_FILE_BYTES = 4 * MOST_BYTES + 4  # that much text in the widest encoding, with its mark
MOST_LETTERS_IN_A_TITLE = 3  # that could be ranks, as in "Deal A"


class Reading(NamedTuple):
    rules: Rules  # those that the text names, or else those chosen before
    start: Position  # a card that is not listed stands in for each unknown one
    unknown: frozenset[Card]  # those stand-ins
    deal: Deal | None  # once every card is known
    has_suits: bool = True  # False if any was made up
    note: str = ""  # for the player to check

    @property
    def cards(self) -> Cards:
        """The slots, the waste and the stock, with None for a card that is unknown or gone."""
        listed = (*self.start.tableau, *self.start.waste, *self.start.stock)
        return tuple(None if card in self.unknown else card for card in listed)


def read_text(text: str, rules: Rules, today: date) -> Reading:
    reading = _read(text, rules, today)
    check_face_up_cards(reading.rules, reading.cards)
    return reading


def read_deal(text: str, rules: Rules = TRIPEAKS) -> Deal:
    """For where only the cards matter, and all of them are needed. It is never a daily."""
    reading = _read(text, rules, date.today())
    if reading.deal is None:
        raise DealError(say.ALL_NEEDED(reading.cards.count(None)))
    return reading.deal._replace(origin=Origin.CHOSEN, day=None)


def _read(text: str, rules: Rules, today: date) -> Reading:
    refuse_binary(text)
    text = text.rstrip(END_OF_FILE_MARKS)
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise DealError(say.TOO_LONG())
    reference = find_link(text) or find_shared(text) or Reference("cards", text)
    return _follow(reference, rules, today)


def _follow(reference: Reference, chosen: Rules, today: date) -> Reading:
    rules = _rules_named(reference, chosen)
    if reference.form == "cards":
        return _read_typed(reference.value, rules, today)
    if reference.form == "deal":
        deal = numbered_deal(read_number(reference.value))
    else:
        day = today if reference.value.lower() == "today" else read_day(reference.value)
        rules, deal = GAMES[rules.name], daily_deal(rules.name, day)  # a daily is always Classic
    return Reading(rules, deal.start(rules), frozenset(), deal)


def _rules_named(reference: Reference, chosen: Rules) -> Rules:
    game = (reference.game or chosen.name).lower()
    if game not in GAMES:
        raise DealError(say.NOT_A_GAME(text=quoted(game), games=", ".join(GAMES)))
    if reference.rules is not None:
        return read_house_rules(game, reference.rules)
    return chosen if game == chosen.name else GAMES[game]


def _read_typed(text: str, rules: Rules, today: date) -> Reading:
    lines = plain_spelling(text).splitlines()
    rows = find_rows(lines)
    most_letters = MOST_LETTERS_IN_A_TITLE if rows.notation is RANKS_ALONE else 0
    if sum(map(is_lettered, rows.codes)) <= most_letters and (number := find_number(lines)):
        return _follow(number, rules, today)
    cards, has_suits, note = read_cards(rows)
    deal = None if None in cards else Deal(fill_in(cards))
    return Reading(
        rules, rules.start(fill_in(cards)), frozenset(unused(cards)), deal, has_suits, note
    )
