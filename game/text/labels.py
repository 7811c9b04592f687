"""Short names: of games, rules, levels and deals."""

from datetime import date

from game.rules.base import Rules
from game.text.language import Counted, Sentence, language

NO_NUMBER = "\N{EN DASH}"
TITLES = {"tripeaks": Sentence("TriPeaks"), "pyramid": Sentence("Pyramid")}
ORIGINS = {
    "winnable": Sentence("Winnable"),
    "easy": Sentence("Easy"),
    "medium": Sentence("Medium"),
    "hard": Sentence("Hard"),
    "random": Sentence("Random"),
    "daily": Sentence("Daily"),
    "puzzle": Sentence("Puzzle"),
    "chosen": Sentence("Your deal"),
}
DAILY_OF = Sentence("Daily, {day}")
DEAL_NUMBER = Sentence("Deal {number}")
YOUR_CARDS = Sentence("Your cards")

CLASSIC = Sentence("Classic")
HOUSE_RULES = {
    "no-wrap": Sentence("No wrap"),
    "open": Sentence("All face up"),
    "streaks": Sentence("Streak scoring"),
    # Translators: how many times the player may go through the stock.
    "passes-1": Sentence("1 pass"),
    "passes-2": Sentence("2 passes"),
    "passes-3": Sentence("3 passes"),
    "points": Sentence("Points"),
    "strict": Sentence("Strict"),
    "two-piles": Sentence("Two piles"),
}

MOVES = Counted("{count} move", "{count} moves")
WON_IN = Counted("Won in {count} move", "Won in {count} moves")


def dotted(*parts: str) -> str:
    """A row of separate labels."""
    return " \N{MIDDLE DOT} ".join(filter(None, parts))


def title(rules: Rules) -> str:
    return TITLES[rules.name]()


def page_title(rules: Rules) -> str:
    return dotted(title(rules), "Cairn Solitaire")


def house_rules(rules: Rules) -> str:
    """Nothing for Classic."""
    return dotted(*(HOUSE_RULES[word]() for word in sorted(rules.words)))


def rules_name(rules: Rules) -> str:
    return house_rules(rules) or CLASSIC()


def deal_name(number: int | None) -> str:
    return DEAL_NUMBER(number=number) if number else YOUR_CARDS()


def origin(kind: str, day: date | None) -> str:
    return DAILY_OF(day=language.formats.short_day(day)) if day else ORIGINS[kind]()
