"""Text that names its deal: a link, something that the game shared, or "Pyramid deal 617"."""

import re
from typing import NamedTuple
from urllib.parse import unquote_plus

from game.deals.deal import DEAL_PARAMETERS, Form
from game.deals.errors import DealError
from game.rules.base import CLASSIC
from game.rules.games import GAMES
from game.text import deals as say

# A value ends where the sentence or markup around the link takes over.
PARAMETER = re.compile(
    r"(?:^|[?&]|&amp;)(game|rules|deal|daily)=([\w%+,.'-]*)|(?:[?&]|&amp;)(cards)=([^&#<>()]*)",
    re.ASCII,
)
LINK = re.compile(r"(?:[?&]|&amp;)(?:cards|deal|daily)=")

GAME = rf"(?P<game>{'|'.join(GAMES)})(?: solitaire)?(?:\s*+\((?P<rules>[\w-]++(?:, ?[\w-]++)*+)\))?"
GAME_NAME = re.compile(rf"\b{GAME}", re.IGNORECASE | re.ASCII)
HEADING = re.compile(rf"Cairn\s++Solitaire[,:]\s*+{GAME}", re.IGNORECASE | re.ASCII)
DAILY = r"daily(?: deal)?\W*+(?P<daily>today|[0-9]++-[0-9-]++|[0-9]{1,2} [a-z]++ [0-9]{4})"
UNDER_HEADING = re.compile(
    rf"\W*+(?:{DAILY}|deal\W*+(?P<deal>[0-9](?:[,.]?\w)*+)(?! [0-9]))", re.IGNORECASE
)
BEFORE_NUMBER = r"(?:(?:deal|game|number|no|nr|n)\W*+)*+#?\s*+"
NUMBER_LINE = re.compile(
    rf"{DAILY}|{BEFORE_NUMBER}(?P<deal>[-+]?[0-9][0-9,.' _]*+)[!?]*", re.IGNORECASE
)
CELL_MARKS = " \t\"',;:|[]\N{MIDDLE DOT}"
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"


class Reference(NamedTuple):
    form: Form
    value: str
    game: str | None = None
    rules: str | None = None


def find_link(text: str) -> Reference | None:
    links = {_link(word) for word in text.split() if LINK.search(word)}
    if len(links) > 1:
        raise DealError(say.SEVERAL_DEALS())
    return links.pop() if links else None


def _link(address: str) -> Reference:
    values: dict[str, str] = {}
    for found in PARAMETER.finditer(address):
        value = (found[2] or found[4] or "").rstrip(".,'_")
        if value.count("?") == 1:  # it ends a question, and is no unknown card
            value = value.removesuffix("?")
        values.setdefault(found[1] or found[3], unquote_plus(value))
    form = next(form for form in DEAL_PARAMETERS if form in values)
    return Reference(form, values[form], values.get("game"), values.get("rules", CLASSIC))


def find_shared(text: str) -> Reference | None:
    """The deal under the last heading, since a result's own lines come before it."""
    headings = list(HEADING.finditer(text))
    if not headings:
        return None
    heading = headings[-1]
    rest = text[heading.end() :]
    named = UNDER_HEADING.match(rest)
    reference = _number_or_day(named) if named else Reference("cards", rest)
    return reference._replace(game=heading["game"], rules=heading["rules"] or CLASSIC)


def find_number(lines: list[str]) -> Reference | None:
    """A number or a day with a line to itself, but for a game's name."""
    cells = [GAME_NAME.sub("", line).strip(CELL_MARKS) for line in lines]
    numbers = [found for cell in cells if (found := NUMBER_LINE.fullmatch(cell))]
    if len(numbers) > 1:
        raise DealError(say.SEVERAL_DEALS())
    if not numbers:
        return None
    reference = _number_or_day(numbers[0])
    names = {name["game"].lower(): name["rules"] for name in GAME_NAME.finditer("\n".join(lines))}
    if len(names) != 1:
        return reference
    game, rules = names.popitem()
    words = {word for group in GAMES[game].house_rules for word in (CLASSIC, *group)}
    is_remark = not rules or not any(word in rules.lower() for word in words)  # "Pyramid (hard)"
    return reference._replace(game=game, rules=None if is_remark else rules)


def _number_or_day(found: re.Match[str]) -> Reference:
    if found["deal"]:
        return Reference("deal", found["deal"])
    match found["daily"].lower().split():
        case [day, month, year] if month[:3] in MONTHS.split():  # as the first release shared it
            return Reference("daily", f"{year}-{MONTHS.split().index(month[:3]) + 1}-{day}")
    return Reference("daily", found["daily"])
