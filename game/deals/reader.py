"""The one reader of deal text, for the page, links and the command line."""

from datetime import date

from game.deals.challenges import challenge_of
from game.deals.deal import Deal, numbered_deal
from game.deals.dealer import daily_deal
from game.deals.grammar import Question, parse
from game.deals.inputs import DealError, read_house_rules
from game.deals.numbers import read_day, read_number
from game.deals.puzzles import read_puzzle
from game.deals.references import Reference, find_beat
from game.deals.rows import find_parts
from game.deals.tokens import Kind, tokenize
from game.deals.typed import Reading, read_typed
from game.deals.unknown import check_face_up_cards
from game.rules import GAMES, Rules
from game.text import deals as say
from game.text import labels
from game.text.language import quoted

MOST_NAMES = 4  # for one deal, in one text
MOST_BYTES = 64 * 1024
MOST_FILE_BYTES = 4 * MOST_BYTES + 4  # that much text in UTF-32, with its byte-order mark


def read_text(text: str, rules: Rules, today: date) -> Reading:
    """The deal that the text gives, under `rules` unless it names a game or rules itself."""
    if "\0" in text:  # a workbook or a picture
        raise DealError(say.NOT_TEXT())
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise DealError(say.TOO_LONG())
    tokens = tokenize(text)
    reading = _answer(parse(tokens), rules, today)
    check_face_up_cards(reading.rules, reading.start, reading.unknown)
    return reading._replace(beat=find_beat(tokens))


def read_known_cards(text: str, rules: Rules, today: date) -> tuple[Rules, Deal]:
    """The rules and the deal of a `cards` link, which needs every card."""
    reading = read_text(text, rules, today)
    if reading.deal is None:
        raise DealError(say.ALL_NEEDED(len(reading.unknown)))
    return reading.rules, Deal(reading.deal.cards, reading.deal.number)


def _answer(question: Question, chosen: Rules, today: date) -> Reading:
    """The deal that is asked for. The `chosen` rules hold unless the question has its own."""
    game = question.game or chosen.name
    if game not in GAMES:
        raise DealError(say.NOT_A_GAME(text=quoted(game), games=", ".join(GAMES)))
    usual = chosen if game == chosen.name and not question.is_shared else GAMES[game]
    if not question.references:
        rules = _named_rules(game, question.rules) or usual
        return read_typed(find_parts(question.title, question.cards), rules)
    if len(question.references) > MOST_NAMES:
        raise DealError(say.SEVERAL_DEALS())
    readings = [_follow(each, usual, question.rules, today) for each in question.references]
    if len({each.cards for each in readings}) > 1:
        raise DealError(say.SEVERAL_DEALS())
    return readings[-1]


def _follow(reference: Reference, usual: Rules, words: frozenset[str], today: date) -> Reading:
    """The deal that is named, under the house rules that the words around it ask for."""
    form, value, game = reference.form, reference.value, usual.name
    if form == "puzzle":
        rules, deal = read_puzzle(game, value, today)
        _check_agreement(rules, words)
    elif form == "challenge":
        rules, deal = challenge_of(read_day(value, today))
        _check_agreement(rules, words)
    elif form == "daily":
        rules = _named_rules(game, words) or GAMES[game]
        deal = daily_deal(game, read_day(value, today))
        if rules.words:  # the same cards, but only a Classic game is the daily
            deal = Deal(deal.cards, deal.number)
    else:
        if reference.rules is None:
            rules = _named_rules(game, words) or usual
        else:
            rules = read_house_rules(game, reference.rules)
            _check_agreement(rules, words)
        if form == "cards":
            tokens = tokenize(value)
            if any(token.kind is Kind.LINK for token in tokens):
                raise DealError(say.SEVERAL_DEALS())
            return _answer(parse(tokens), rules, today)
        deal = numbered_deal(read_number(value))
    return Reading(rules, deal.start(rules), frozenset(), deal)


def _named_rules(game: str, words: frozenset[str]) -> Rules | None:
    """The rules that these house rules and presets make, or None if there are none."""
    presets = dict(zip(labels.PRESETS, GAMES[game].presets, strict=True))
    text = ",".join(sorted({each for word in words for each in presets.get(word, word).split(",")}))
    return read_house_rules(game, text) if words else None


def _check_agreement(own: Rules, words: frozenset[str]) -> None:
    """Refuses words that ask for other rules than those of a link, a puzzle or a challenge."""
    named = _named_rules(own.name, words)
    if named and not (named.words <= own.words and bool(named.words) == bool(own.words)):
        raise DealError(say.OTHER_RULES(text=quoted(named.text, most=40), own=own.text))
