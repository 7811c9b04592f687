"""The grammar of deal text. It accepts a sequence of tokens as one question, or refuses it.

    text  = prose, with a name in it | title, cards
    name  = link | NAME number | NAME date | "#" number | "no." number | number, alone
    title = lines of prose, and then perhaps a caption on the first line of the cards
    cards = labels and cards only, as `rows.py` sorts them

A game or a house rule in the prose or the title is part of the question.
"""

import re
from collections.abc import Sequence
from itertools import chain, takewhile
from typing import NamedTuple

from game.deals.inputs import DealError
from game.deals.prose import (
    MOST_CARDS_IN_PROSE,
    NEGATIONS,
    NOTHING,
    count_cards,
    has_colon,
    holds_cards,
    is_about_rules,
    is_prose,
    rules_in,
    without_marks,
)
from game.deals.references import Reference, find_references, loose_numbers, whole_numbers
from game.deals.tokens import Kind, Token, lines_of
from game.rules import GAMES
from game.text import deals as say
from game.text.language import quoted

PILE_NAMES = ("stock", "waste", "talon", "discard")  # the labels that prose has no other use for
CARD_WITH_A_SLIP = re.compile(r"\w[CDHS]")


class Question(NamedTuple):
    """What a text asks: a deal by its names or by its cards, in a game, under rules."""

    references: list[Reference]  # which must all mean one deal; a link comes last
    title: list[Token]
    cards: list[Token]
    game: str | None
    rules: frozenset[str]  # house rules and presets
    is_shared: bool  # the game wrote it, so if it names no rules it means Classic


def parse(tokens: list[Token]) -> Question:
    is_shared = any(token.kind in (Kind.LINK, Kind.HEADING) for token in tokens)
    words = whole_numbers(without_marks(tokens))
    has_cards = holds_cards(tokens)
    names = {} if has_cards else find_references(words)
    links = {names.get(token) for token in tokens if token.kind is Kind.LINK}
    if len(links) + has_cards > 1:  # two different links, or a link and cards
        raise DealError(say.SEVERAL_DEALS())
    if not names or (not links and any(map(_is_row_of_cards, lines_of(words)))):
        return _typed_cards(tokens, is_shared)
    rules = rules_in(words, names)
    # A shared result may be in any language, so its numbers cannot be told by their units.
    for number in loose_numbers(words, offered_only=is_shared):
        if number not in names:
            raise DealError(say.LOOSE_NUMBER(text=quoted(number.text)))
    references = sorted(dict.fromkeys(names.values()), key=links.__contains__)
    game = _one_game(words, [each.game for each in references if each.game])
    return Question(references, [], [], game, rules, is_shared)


def _typed_cards(tokens: list[Token], is_shared: bool) -> Question:
    title, cards, greeting = _split(tokens)
    words = whole_numbers(without_marks(title + greeting))
    if not cards:
        if number := next(loose_numbers(words, offered_only=False), None):
            raise DealError(say.LOOSE_NUMBER(text=quoted(number.text)))
        is_daily = any(token.kind is Kind.NAME and "daily" in token.value for token in words)
        raise DealError(say.DAILY_NEEDS_DATE() if is_daily else say.NO_CARDS())
    for token in tokens:
        if token.kind is Kind.ORDER:
            raise DealError(say.OTHER_ORDER(text=quoted(token.text)))
    game = _one_game(words, [token.value for token in cards if token.kind is Kind.GAME])
    return Question([], title, cards, game, rules_in(words, find_references(words)), is_shared)


def _split(tokens: list[Token]) -> tuple[list[Token], list[Token], list[Token]]:
    """The title, the cards, and a greeting that may follow the cards that the game shared."""
    heading = max((at for at, each in enumerate(tokens) if each.kind is Kind.HEADING), default=0)
    if holds_cards(tokens[:heading]):
        raise DealError(say.SEVERAL_DEALS())
    lines = lines_of(tokens[heading:])
    title = [*takewhile(_is_title, lines)]
    if count_cards([*chain(*title)]) > MOST_CARDS_IN_PROSE:  # cards after all, each with a remark
        title = [*takewhile(lambda line: not count_cards(line), lines)]
    start = heading + sum(map(len, title))
    if len(title) < len(lines):
        start += _caption_length(lines[len(title)])
    lead_in = tokens[heading:start]
    is_ours = lead_in and lead_in[0].kind is Kind.HEADING and all(map(_is_heading, lead_in))
    end = start + _shared_length(tokens[start:]) if is_ours else len(tokens)
    return tokens[:start], tokens[start:end], tokens[end:]


def _is_title(line: list[Token]) -> bool:
    """Whether the line is a title: prose, or just a name such as "Pyramid #617"."""
    if any(token.kind is Kind.LABEL and token.value in PILE_NAMES for token in line):
        return False
    *before, last = without_marks(line) or line
    is_name = all(token.kind in (Kind.GAME, Kind.NAME) for token in before) and (
        last.kind is Kind.GAME or (last.kind is Kind.NUMBER and bool(before))
    )
    return is_name or is_prose(line)


def _is_row_of_cards(line: list[Token]) -> bool:
    return count_cards(line) > 0 and not is_prose(line)


def _caption_length(line: list[Token]) -> int:
    """How many tokens lead in to the cards on their line: prose up to a colon, then rules."""
    colon = next((at + 1 for at, token in enumerate(line) if ":" in token.after), 0)
    caption = line[:colon]
    length = colon if caption and _is_title(caption) and not count_cards(caption) else 0
    return length + len([*takewhile(_is_heading, line[length:])])


def _is_heading(token: Token) -> bool:
    return token.kind in (Kind.HEADING, Kind.GAME) or is_about_rules(token)


def _shared_length(tokens: list[Token]) -> int:
    """How many are cards as the game writes them, if the rest is prose with no card in it."""

    def is_shared(token: Token) -> bool:
        is_code = (
            token.kind is Kind.CARD and len(token.text) > 1 and token.text == token.text.upper()
        )
        return is_code or (token.kind is Kind.LABEL and has_colon(token))

    length = len([*takewhile(is_shared, tokens)])
    rest = tokens[length:]
    has_card = count_cards(rest) or any(CARD_WITH_A_SLIP.fullmatch(token.text) for token in rest)
    return length if is_prose(rest) and not has_card else len(tokens)


def _one_game(words: Sequence[Token], others: list[str]) -> str | None:
    """The game that the words name, or that is named elsewhere."""
    games = {game.lower() for game in others}
    for before, token in zip([NOTHING, *words], words, strict=False):
        if token.value in GAMES:
            if before.value in NEGATIONS:
                raise DealError(
                    say.NOT_A_GAME(
                        text=quoted(f"{before.text} {token.text}"), games=", ".join(GAMES)
                    )
                )
            games.add(token.value)
    if len(games) > 1:
        raise DealError(say.SEVERAL_GAMES())
    return games.pop() if games else None
