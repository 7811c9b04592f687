"""The one reader of deal text, for the page, links and the command line."""

from datetime import date

from game.deals.deal import Deal, numbered_deal
from game.deals.dealer import daily_deal
from game.deals.inputs import DealError, read_house_rules
from game.deals.numbers import read_day, read_number
from game.deals.puzzles import read_puzzle
from game.deals.references import Reference, find_link, find_name, find_shared
from game.deals.spelling import plain_spelling
from game.deals.typed import Reading, read_typed
from game.deals.unknown import check_face_up_cards, check_position
from game.rules import GAMES, Rules
from game.rules.tripeaks import TRIPEAKS
from game.text import deals as say
from game.text.language import quoted

MOST_BYTES = 64 * 1024
MOST_FILE_BYTES = 4 * MOST_BYTES + 4  # that much text in UTF-32, with its byte-order mark


def read_text(text: str, rules: Rules, today: date) -> Reading:
    if "\0" in text:  # a workbook or a picture
        raise DealError(say.NOT_TEXT())
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise DealError(say.TOO_LONG())
    reference = find_link(text) or find_shared(text) or Reference("cards", text)
    reading = _follow(reference, rules, today)
    check_face_up_cards(reading.rules, reading.start, reading.unknown)
    return reading


def read_deal(text: str, rules: Rules = TRIPEAKS) -> Deal:
    """For a `cards` link, which has its own rules and needs every card. It is never a daily."""
    reading = read_text(text, rules, date.today())
    if reading.deal is None:
        raise DealError(say.ALL_NEEDED(len(reading.unknown)))
    check_position(rules, reading.deal.start(rules))  # the text may have named the other game
    return Deal(reading.deal.cards, reading.deal.number)


def _follow(reference: Reference, chosen: Rules, today: date) -> Reading:
    form, value = reference.form, reference.value
    game = (reference.game or chosen.name).lower()
    if game not in GAMES:
        raise DealError(say.NOT_A_GAME(text=quoted(game), games=", ".join(GAMES)))
    if form == "puzzle":
        rules, deal = read_puzzle(game, value, today)
    elif form == "daily":
        rules, deal = GAMES[game], daily_deal(game, read_day(value, today))  # always Classic
    else:
        rules = chosen if game == chosen.name else GAMES[game]
        if reference.rules is not None:
            rules = read_house_rules(game, reference.rules)
        if form == "cards":
            text = plain_spelling(value)
            name = find_name(text)
            return _follow(name, rules, today) if name else read_typed(text, rules)
        deal = numbered_deal(read_number(value))
    return Reading(rules, deal.start(rules), frozenset(), deal)
