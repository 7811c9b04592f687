"""What the reader of deal text says. The page and the command line say the same."""

from collections.abc import Mapping, Sequence
from functools import reduce

from game.rules import DECK_SIZE, Card
from game.text.cards import card_name, rank_name
from game.text.language import Counted, Sentence

NO_CARDS = Sentence("No cards found. A deal is a deal number or 52 cards, written like 7H TC AS.")
# Translators: {text} is what the player typed, already in quotation marks. Keep the card codes,
# and the English labels Table:, Waste: and Stock:, which are the only ones that the game reads.
NOT_A_CARD = Sentence(
    "{text} is not a card or a label. Correct it or take it out. "
    "Cards are written like 7H TC AS, and the labels are Table:, Waste: and Stock:."
)
# Translators: {lengths} is a list of numbers, such as "24, 28". Keep "--" and the labels.
UNCLEAR_ORDER = Sentence(
    "The rows hold {lengths} cards, so it is not clear which are the table's 28. "
    "Give those row by row from the top, with -- for a card that is gone, "
    "and label the parts Table:, Waste: and Stock:."
)
# Translators: keep "--" and the English labels.
WRONG_TABLE = Sentence(
    "The table has 28 places, and this gives {total}. "
    "Write -- for a card that is gone, and put Waste: and Stock: before the piles."
)
PART_TWICE = Sentence(
    "{text} labels a part that is already given. "
    "Put Table:, Waste: or Stock: before each part, once."
)
MISCOUNTED = Sentence("{text} is followed by {total}. List every card, with ? for an unknown one.")
EMPTY_TABLE = Sentence("Every card is gone from the table, so there is nothing to play.")
# Translators: {number} is a place in the row, counted from the left.
GONE_BUT_COVERED = Sentence("Row {row}, card {number} cannot be gone: {card} still lies on it.")
NO_WASTE = Sentence("{game} needs a card on the waste.")
NOT_A_DATE = Sentence("{text} is not a date like 2026-12-25.")
# Translators: keep the English examples, which are what the game reads.
DAILY_NEEDS_DATE = Sentence(
    "A daily needs its whole date, like this: daily 2026-12-25, or daily puzzle 2026-12-25."
)
NOT_A_NUMBER = Sentence("A deal number is a whole number from {first} to {last}.")
SEVERAL_NUMBERS = Sentence(
    "{text} is ambiguous: it could be one deal number or several. Give one, with no spaces."
)
SEVERAL_DEALS = Sentence("This holds several deals. Give one deal number, one link or 52 cards.")
SEVERAL_GAMES = Sentence("This names both games. Keep only the one that you mean.")
# Translators: keep the English "deal 617", which is what the game reads.
LOOSE_NUMBER = Sentence("{text} may be a deal number. Name just one deal, like this: deal 617.")
BROKEN_LINK = Sentence(
    "The link may go on with {text} in the next line. Put it on one line, with nothing after it."
)
OTHER_ORDER = Sentence(
    "{text} may change the order of the cards. Take it out, and give the rows from the top, "
    "each from the left, and the stock with its next card first."
)
# Translators: keep "(passes-3, strict)".
UNCLEAR_RULE = Sentence(
    "{text} may change the rules. Take it out, or name them like this: (passes-3, strict)."
)
# Translators: {own} is a list of the words used in links, which are not translated.
OTHER_RULES = Sentence("This asks for {text}, but the link or puzzle has its own rules: {own}.")
# Translators: {games} and {words} are lists of the words used in links, which are not translated.
NOT_A_GAME = Sentence("{text} is not a game. The games are: {games}.")
NOT_HOUSE_RULES = Sentence("{text} is not a set of {game} rules. The words are: {words}.")
TOO_LONG = Sentence("That is over 64 KB, far too long for one deal.")
NOT_TEXT = Sentence("This is not a text file. Save it as plain text or CSV.")
UNCLEAR_ZERO = Sentence(
    '"0" is a ten only where there are four and no other ten. '
    "Write T for a ten, and ? for an unknown card."
)
# Translators: {number} is a card's place in the deal, from 1 to 52.
MUST_BE_KNOWN = Sentence("Card {number} is face up at the start, so it cannot be unknown.")
ALL_NEEDED = Counted(
    "{count} card is unknown. All are needed, the face-down ones too.",
    "{count} cards are unknown. All are needed, the face-down ones too.",
)

SUITS_CHANGED = Sentence("Some cards were repeated, so suits were changed. Suits never matter.")
FILLED_IN = Sentence("Only one rank was unaccounted for, so it was filled in: {rank}.")
READ_AS_START = Sentence("These were read as the bottom row and the waste of a new game.")
NOT_WHOLE = Sentence("This lists {total} of the 52 cards. The others count as out of play.")

WRONG_COUNT = Sentence("A deal has 52 cards, and this has {total}.")
# Translators: {faults} is a list of the clauses below, such as "4 of hearts is missing".
WRONG_COUNT_AND_CARDS = Sentence("A deal has 52 cards, and this has {total}: {faults}.")
WRONG_CARDS = Sentence("{faults}.")
# Translators: joins two clauses of that list.
CLAUSES = Sentence("{first}; {second}")
TWICE = Sentence("{card} appears twice")
REPEATED = Counted("{card} appears {count} time", "{card} appears {count} times")
MISSING = Sentence("{card} is missing")
MORE_REPEATED = Counted("{count} more is repeated", "{count} more are repeated")
MORE_MISSING = Counted("{count} more is missing", "{count} more are missing")
# Translators: {rank} is "7" or "queen".
NOT_FOUR = Counted(
    "{rank} appears {count} time instead of 4", "{rank} appears {count} times instead of 4"
)
MORE_NOT_FOUR = Counted("{count} more rank is wrong", "{count} more ranks are wrong")
MOST_NAMED = 4
MOST_ROWS_NAMED = 12


def card_faults(repeated: Mapping[Card, int], missing: Sequence[Card]) -> list[str]:
    repeats = [
        TWICE(card=card_name(card)) if times == 2 else REPEATED(times, card=card_name(card))
        for card, times in repeated.items()
    ]
    gaps = [MISSING(card=card_name(card)) for card in missing]
    return _first_few(repeats, MORE_REPEATED) + _first_few(gaps, MORE_MISSING)


def rank_faults(counts: Mapping[int, int]) -> list[str]:
    faults = [NOT_FOUR(times, rank=rank_name(rank)) for rank, times in counts.items()]
    return _first_few(faults, MORE_NOT_FOUR)


def unclear_order(lengths: Sequence[int]) -> str:
    listed = ", ".join(map(str, lengths[:MOST_ROWS_NAMED]))
    return UNCLEAR_ORDER(lengths=listed + ", ..." * (len(lengths) > MOST_ROWS_NAMED))


def wrong_cards(faults: Sequence[str], total: int = DECK_SIZE) -> str:
    if not faults:
        return WRONG_COUNT(total=total)
    listed = reduce(lambda first, second: CLAUSES(first=first, second=second), faults)
    if total == DECK_SIZE:
        return WRONG_CARDS(faults=listed)
    return WRONG_COUNT_AND_CARDS(total=total, faults=listed)


def _first_few(faults: list[str], the_rest: Counted) -> list[str]:
    more = len(faults) - MOST_NAMED
    return faults if more <= 1 else [*faults[:MOST_NAMED], the_rest(more)]
