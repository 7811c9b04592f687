"""Short names of games, rules, levels, deals and goals."""

from datetime import date

from game.rules import Goal, Rules
from game.text import ascent, goals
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
    "challenge": Sentence("Challenge"),
    "ascent": ascent.ASCENT,
    "chosen": Sentence("Chosen deals"),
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
# The table calls these sets of house rules by one name. The keys are as a link spells them.
PRESET_NAMES = {
    "streaks": HOUSE_RULES["streaks"],
    # Translators: Pyramid for points, with three passes through the stock. A short name.
    "passes-3,points,strict,two-piles": Sentence("Three-pass scoring"),
}
# Where each of a game's `presets` is known from, in their order.
PRESETS = {"classic": CLASSIC, "microsoft": Sentence("As in Microsoft Solitaire Collection")}

# Translators: how many cards or points of a goal are still to get.
TO_GO = Sentence("{count} to go")

NEW_GAME = Sentence("New Game")
RESTART_DEAL = Sentence("Restart Deal")
WHAT_IS_NEXT = Sentence("What's next")
TRY_AGAIN = Sentence("Try again")

MOVES = Counted("{count} move", "{count} moves")
POINTS = goals.POINTS
WON_IN = Counted("Won in {count} move", "Won in {count} moves")


def dotted(*parts: str) -> str:
    """A row of separate labels."""
    return " \N{MIDDLE DOT} ".join(filter(None, parts))


def title(rules: Rules) -> str:
    return TITLES[rules.name]()


def page_title(rules: Rules) -> str:
    return dotted(title(rules), "Cairn Solitaire")


def house_rules(rules: Rules) -> str:
    """A preset's name, or else the house rules' names in a row, or "" for Classic."""
    if rules.text in PRESET_NAMES:
        return PRESET_NAMES[rules.text]()
    return dotted(*(HOUSE_RULES[word]() for word in sorted(rules.words)))


def rules_name(rules: Rules) -> str:
    return house_rules(rules) or CLASSIC()


def deal_name(number: int | None) -> str:
    return DEAL_NUMBER(number=number) if number else YOUR_CARDS()


def origin(kind: str, day: date | None) -> str:
    return DAILY_OF(day=language.formats.short_day(day)) if day else ORIGINS[kind]()


def goal_name(goal: Goal) -> str:
    """A goal that has a target, in a few words: "Clear all four 7s"."""
    assert goal.target is not None
    return goals.wording_of(goal).aim(goal.target)
