"""Finds where tokens name a deal: in a link, or as "deal 617" or "daily 2026-12-25"."""

# `strptime` loads this on its first call, and the build ships only what is imported.
import _strptime  # type: ignore[import-not-found]  # noqa: F401
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple
from urllib.parse import parse_qsl

from game.deals.deal import DEAL_PARAMETERS, Form
from game.deals.inputs import DealError
from game.deals.numbers import read_beat
from game.deals.prose import NOTHING, SENTENCE_END, count_cards, is_about_rules
from game.deals.tokens import IDEOGRAPHS, MONTH, NAMES, Kind, Token
from game.rules import GAMES
from game.text import deals as say
from game.text.language import quoted

NUMBER_SIGNS = ("no", "nr", "n", "number")
# What shows that a number counts something: the word after it, or the word before.
UNIT = re.compile(
    r"(?:move|time|day|week|month|year|hour|minute|min|second|card|stone|win|peak)s?"
    rf"|tr(?:y|ies)|(?!may){MONTH}|january|february|march|april|june|july|august"
    r"|(?:septem|octo|novem|decem)ber|(?-i:May)",
    re.IGNORECASE,
)
LIKELY_UNIT = re.compile(rf"[a-z]{{3,}}s|[ap]m|more|left|of|out|to|[{IDEOGRAPHS}]+")
MEASURE = re.compile(r"par|scor(?:e|ed|ing)|moves?|level|aim|beat|time|in|at|of|after|by|on|from")
ALTERNATIVES = ("or", "and", "nor", "not", "vs", "versus", "than", "then", "to")


class Reference(NamedTuple):
    """A deal as it is named. Only a link has a game and rules of its own."""

    form: Form
    value: str
    game: str | None = None
    rules: str | None = None


def whole_numbers(tokens: Sequence[Token]) -> list[Token]:
    """Joins all that might be one number, so that "617 618" and "6.17" are not cut short."""
    runs: list[list[Token]] = []
    for before, token, after in _in_context(tokens):
        is_near = re.fullmatch(".", token.gap) or (token.gap == ", " and not _precedes(after))
        is_count = token.gap == " " and _has_unit(after)  # "deal 617 3 times"
        if before.kind is token.kind is Kind.NUMBER and is_near and not is_count:
            runs[-1].append(token)
        else:
            runs.append([token])
    return [_one_number(run) if run[0].kind is Kind.NUMBER else run[0] for run in runs]


def find_references(tokens: Sequence[Token]) -> dict[Token, Reference]:
    """Each deal that is named, by the last token of its name."""
    found: dict[Token, Reference] = {}
    others = [token for token in tokens if not _goes_with_bare_number(token)]
    if len(others) == 1 and others[0].kind is Kind.NUMBER:
        found[others[0]] = Reference("deal", others[0].value)
    form: Form | None = None  # of the name that is waiting for its number or date
    for before, token, after in _in_context(tokens):
        if form == "challenge" and token.kind is not Kind.DATE:
            form = None  # an everyday word, as in "challenge #617"
        if before.value in NUMBER_SIGNS:
            form = form or ("deal" if before.value == "no" and token.gap[:1] == "." else None)
        elif SENTENCE_END.search(token.gap):
            form = None
        if token.gap.rstrip(" ").endswith("#"):
            form = form or "deal"
        if token.kind is Kind.LINK:
            _refuse_broken_link(token, after)
            found[token] = _link(token.text)
        elif token.kind is Kind.NUMBER and form and form != "daily" and not _has_unit(after):
            found[token] = Reference(form, token.value)
        elif token.kind is Kind.DATE and form and form != "deal":
            found[token] = Reference(form, _day(token.value))
        if token.kind is Kind.NAME:
            form = NAMES[token.value]
        elif token.value not in NUMBER_SIGNS:
            form = None
    return found


def find_beat(tokens: Sequence[Token]) -> int | None:
    """The result to beat that a link carries. One that is missing or damaged spoils no deal."""
    for token in tokens:
        if token.kind is Kind.LINK:
            with suppress(DealError):
                return read_beat(_parameters(token.text).get("beat", ""))
    return None


def loose_numbers(tokens: Sequence[Token], *, offered_only: bool) -> Iterator[Token]:
    """Numbers that count nothing, and so may mean a deal. "Or 618" is one that is offered."""
    for before, token, after in _in_context(tokens):
        if token.kind is not Kind.NUMBER or _has_unit(after):
            continue
        is_counted = MEASURE.fullmatch(before.value) or (
            _precedes(after) and (LIKELY_UNIT.fullmatch(after.value) or token.value == "1")
        )
        is_offered = before.value in ALTERNATIVES and not (
            after.value == "points" and _precedes(after)
        )
        if is_offered or not (offered_only or is_counted):
            yield token


def _in_context(tokens: Sequence[Token]) -> Iterator[tuple[Token, Token, Token]]:
    return zip([NOTHING, *tokens], tokens, [*tokens[1:], NOTHING], strict=False)


def _precedes(after: Token) -> bool:
    """Whether the number before this token runs straight on into a word."""
    return after.gap in (" ", "-", "") and after.kind is not Kind.NUMBER


def _has_unit(after: Token) -> bool:
    return _precedes(after) and bool(UNIT.fullmatch(after.text.rstrip("?")))


def _one_number(run: list[Token]) -> Token:
    first = run[0]
    text = first.text + "".join(token.gap + token.text for token in run[1:])
    sign = "-" if first.gap.endswith(" -") or (first.gap == "-" and first.ordinal == 0) else ""
    return first._replace(text=text, value=sign + text.rstrip("?"), after=run[-1].after)


def _goes_with_bare_number(token: Token) -> bool:
    return token.value in GAMES or is_about_rules(token) or token.value in NUMBER_SIGNS


def _day(text: str) -> str:
    """A date as a link spells it."""
    try:
        day, month, year = text.split()
        return datetime.strptime(f"{day} {month[:3]} {year}", "%d %b %Y").date().isoformat()
    except ValueError:
        return text  # already so, or else no date, which `read_day` will say


def _refuse_broken_link(link: Token, after: Token) -> None:
    """Refuses a link if the next line begins with what could be more of its last value."""
    could_go_on = after.kind in (Kind.NUMBER, Kind.DATE, Kind.RULE) or count_cards([after])
    if (
        could_go_on
        and link.after.count("\n") == 1
        and (link.text[-1].isalnum() or link.text[-1] in ",+-")
    ):
        raise DealError(say.BROKEN_LINK(text=quoted(after.text)))


def _link(address: str) -> Reference:
    values = _parameters(address)
    form: Form = next((form for form in DEAL_PARAMETERS if form in values), "cards")
    return Reference(form, values.get(form, ""), values.get("game"), values.get("rules"))


def _parameters(address: str) -> dict[str, str]:
    """Reads an address, which may have a sentence's punctuation, or markup, on either side."""
    before, mark, query = address.replace("&amp;", "&").partition("?")
    query = re.split(r'[<>()"#]', query if mark else before)[0].rstrip(".,;:!'_*]")
    if query.count("?") == 1:  # then it ends a question, and is no unknown card
        query = query.removesuffix("?")
    values: dict[str, str] = {}
    for name, value in parse_qsl(query, keep_blank_values=True):
        # Chinese and Japanese prose follows a link with no space.
        values.setdefault(name, value if name == "cards" else re.split(r"[^ -~]", value)[0])
    return values
