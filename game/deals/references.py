"""Text that names its deal: a link, something that the game shared, or "Pyramid deal 617"."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl

from game.deals.deal import DEAL_PARAMETERS, Form
from game.deals.inputs import DealError
from game.deals.spelling import LABEL, holds_cards, is_prose, words_of
from game.rules import CLASSIC, GAMES
from game.text import deals as say

LINK = re.compile(rf"[?&](?:amp;)?(?:{'|'.join(DEAL_PARAMETERS)})=")

GAME = rf"(?<![a-z])(?P<game>{'|'.join(GAMES)})(?: solitaire)?"
REMARK = r"\([a-z][^()\n]*+\)"
RULES = re.compile(r"(?:\(|under )([a-z][\w, -]{0,50}?)(?:\)| rules)", re.IGNORECASE)
RULE_WORDS = {
    CLASSIC,
    *(word for game in GAMES.values() for group in game.house_rules for word in group),
}
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
GAP = r"[^\w?]*?"
NUMBER_SIGN = r"[^\w?]*+(?:game|number|no|nr|n)(?![a-z])"
# All that might belong to the number, so that "617 618" and "6.17" are refused and not cut short.
MORE_DIGITS = r"(?:[^\w\n]|_)[0-9]++|, [0-9]++(?! [a-z])"
NUMBER = rf"(?P<number>(?:(?<!\w)[-+])?[0-9]++(?:{MORE_DIGITS}){{0,4}}+)(?![a-z])"
DAY = rf"(?P<day>today|[0-9]{{1,2}} (?:{'|'.join(MONTHS)})[a-z]* [0-9]{{4}})"
# "Pyramid (strict) deal no. 617", "daily 2026-12-25", "daily puzzle today".
NAME = re.compile(
    rf"(?:{GAME}\W*+(?:{REMARK}\W*+)?)?(?<![a-z])"
    rf"(?:(?P<puzzle>(?:daily )?puzzle)|(?P<daily>daily(?: deal)?)|deal(?!{GAP}today))"
    rf"(?:{NUMBER_SIGN})?{GAP}(?:{DAY}|{NUMBER})",
    re.IGNORECASE,
)
# In "Try Pyramid #617", the game's name does the work of the word "deal".
GAME_AND_NUMBER = re.compile(
    rf"({GAME}(?: ?{REMARK})?)(?:{NUMBER_SIGN}\W*+| ?#| )(?=[0-9]++(?! times))", re.IGNORECASE
)
BARE_NUMBER = re.compile(rf"(?:{NUMBER_SIGN})*+{GAP}{NUMBER}\W*", re.IGNORECASE)
DATE = re.compile(r"\W*+(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})[\W\d]*")

HEADING = re.compile(rf"Cairn\s++Solitaire[,:]\s*+{GAME}(?:\s*+{REMARK})?", re.IGNORECASE)
CODE = r"(?:\s*+(?:[2-9ATJQK][CDHS]|--))"
SHARED_CARDS = re.compile(rf"{CODE}{{52}}|{CODE}{{28}}(?:\s*+(?:Waste|Stock):{CODE}++)++")


class Reference(NamedTuple):
    form: Form
    value: str
    game: str | None = None
    rules: str | None = None


def find_link(text: str) -> Reference | None:
    links = {_link(word) for word in text.split() if LINK.search(word)}
    around = " ".join(word for word in text.split() if not LINK.search(word))
    if len(links) > 1 or (links and holds_cards(around)):
        raise DealError(say.SEVERAL_DEALS())
    return links.pop() if links else None


def _link(address: str) -> Reference:
    """The address may have a sentence's punctuation, or markup, on either side."""
    before, mark, query = address.replace("&amp;", "&").partition("?")
    query = re.split(r'[<>()"#]', query if mark else before)[0].rstrip(".,;:!'_*]")
    if query.count("?") == 1:  # then it ends a question, and is no unknown card
        query = query.removesuffix("?")
    values: dict[str, str] = {}
    for name, value in parse_qsl(query, keep_blank_values=True):
        # Chinese and Japanese prose follows a link with no space.
        values.setdefault(name, value if name == "cards" else re.split(r"[^ -~]", value)[0])
    form: Form = next((form for form in DEAL_PARAMETERS if form in values), "cards")
    return Reference(form, values.get(form, ""), values.get("game"), values.get("rules", CLASSIC))


def find_shared(text: str) -> Reference | None:
    """The deal under the last heading, since a result's own lines come before it."""
    headings = list(HEADING.finditer(text))
    if not headings:
        return None
    heading, rest = headings[-1], text[headings[-1].end() :]
    reference = Reference("cards", rest)
    if (name := NAME.match(rest.lstrip(" \t\r\n,.:"))) and not holds_cards(rest):
        reference = _named(name)
    elif cards := SHARED_CARDS.match(rest):
        after = rest[cards.end() :]
        # A greeting may follow the cards, but not a card with a slip in it.
        if is_prose(after) and not re.search(r"\b\w[CDHS]\b", after):
            reference = Reference("cards", cards[0])
    rules = re.search(r"\((.*)\)", heading[0])
    return reference._replace(game=heading["game"], rules=rules[1] if rules else CLASSIC)


def find_name(text: str) -> Reference | None:
    """A deal, a daily or a puzzle that is named in prose, or a number that is the whole text."""
    games = {game.lower() for game in re.findall(GAME, text, re.IGNORECASE)}
    if bare := BARE_NUMBER.fullmatch(re.sub(f"{GAME}|{REMARK}", "", text, flags=re.IGNORECASE)):
        names = {Reference("deal", bare["number"])}
    else:
        text = GAME_AND_NUMBER.sub(r"\1 deal ", text)
        names = {_named(name) for name in NAME.finditer(text)}
        lines = LABEL.sub("", NAME.sub("", text)).replace("?", "").split("\n")
        if not names or holds_cards(text) or not all(map(is_prose, filter(words_of, lines))):
            return None
    if len(names) > 1 or len(games) > 1:
        raise DealError(say.SEVERAL_DEALS())
    remarks = RULES.findall(text)
    rules = [each for each in remarks if RULE_WORDS.intersection(re.split("[, ]", each.lower()))]
    return names.pop()._replace(game=next(iter(games), None), rules=next(iter(rules), None))


def is_name_or_date(line: str) -> bool:
    name = GAME_AND_NUMBER.sub(r"\1 deal ", line).strip(' \t",;#:!.')
    return bool(NAME.fullmatch(name) or DATE.fullmatch(line))


def _named(name: re.Match[str]) -> Reference:
    form: Form = "puzzle" if name["puzzle"] else "daily" if name["daily"] else "deal"
    match (name["day"] or "").lower().split():
        case [day, month, year] if month[:3] in MONTHS:
            return Reference(form, f"{year}-{MONTHS.index(month[:3]) + 1}-{day}")
    return Reference(form, name["day"] or name["number"])
