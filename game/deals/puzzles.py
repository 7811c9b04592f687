"""The book of puzzles and the daily puzzle. A number or a date means the same puzzle for ever.

tools/puzzles writes the files in data/, one puzzle a line: the goal, its target, the ranks in the
slots, and the ranks in the waste and the stock. docs/puzzles.md has an example.
"""

import re
from datetime import date

from game.deals.deal import Deal, Origin
from game.deals.disguise import SAME_RANKS, Ranks, mirrored_slots, other_ranks, renamed_goal
from game.deals.inputs import DealError
from game.deals.lists import read_list
from game.deals.numbers import numbered_deck, read_day
from game.rules import (
    GAMES,
    KING,
    ORDERED_DECK,
    RANK_LETTERS,
    Card,
    Deck,
    Goal,
    Position,
    Rules,
    read_rules,
)
from game.text.language import quoted
from game.text.puzzles import NOT_A_PUZZLE

BOOK_SIZE = 300
EMPTY_SLOT = "-"
HOUSE_RULES = {"tripeaks": "open", "pyramid": "passes-1"}
SCORING_RULES = {"tripeaks": "open,streaks", "pyramid": "passes-1,points"}
DAILY_GAMES = ("tripeaks", "pyramid")  # on even and odd days


def read_puzzle(game: str, text: str, today: date) -> tuple[Rules, Deal]:
    """The puzzle that the text names: a number in this game's book, or a date or "today".

    A daily puzzle has its own game, which may not be the one asked for.
    """
    text = text.strip()
    if re.match(r"today$|[0-9]+-", text.lower()):
        return daily_puzzle(read_day(text, today))
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise _no_such_puzzle(text)
    return book_puzzle(game, int(text))


def book_puzzle(game: str, number: int) -> tuple[Rules, Deal]:
    if not 1 <= number <= BOOK_SIZE:
        raise _no_such_puzzle(str(number))
    rules, deal = parse_puzzle(game, read_list(f"{game}-book")[number - 1], numbered_deck(number))
    return rules, deal._replace(puzzle=number)


def returning_puzzle(game: str, number: int, lap: int) -> tuple[Rules, Deal]:
    """A puzzle of the book as it comes back: mirrored, and with other ranks on each lap."""
    deck = numbered_deck(number + (lap + 1) * BOOK_SIZE)
    ranks = other_ranks(GAMES[game], lap % (KING - 1), deck)  # a full turn would change no rank
    line = read_list(f"{game}-book")[number - 1]
    rules, deal = parse_puzzle(game, line, deck, ranks, mirrored=True)
    return rules, deal._replace(puzzle=number)


def is_returning(rules: Rules, deal: Deal) -> bool:
    """Whether this is a puzzle of the book in disguise."""
    return deal.puzzle is not None and deal.cards != book_puzzle(rules.name, deal.puzzle)[1].cards


def daily_puzzle(day: date) -> tuple[Rules, Deal]:
    """The puzzle of this day. When a file starts again, its puzzles are mirrored and reranked."""
    count = day.toordinal()
    game = DAILY_GAMES[count % len(DAILY_GAMES)]
    lines = read_list(f"{game}-daily")
    fortnight = count // 14  # in which each game has every weekday once, and uses seven lines
    lap, line_number = divmod(fortnight * 7 + day.weekday(), len(lines))
    deck = numbered_deck(count)
    ranks = other_ranks(GAMES[game], lap, deck)
    rules, deal = parse_puzzle(game, lines[line_number], deck, ranks, mirrored=lap % 2 == 1)
    return rules, deal._replace(day=day)


def parse_puzzle(
    game: str,
    line: str,
    deck: Deck = ORDERED_DECK,
    ranks: Ranks = SAME_RANKS,
    mirrored: bool = False,
) -> tuple[Rules, Deal]:
    """The puzzle that a line of a file describes.

    The suits come in the order of `deck`. `ranks` says what the line's A, 2 ... K stand for.
    """
    goal, target, slots, piles = line.split()
    rules = read_rules(game, (SCORING_RULES if goal == "score" else HOUSE_RULES)[game])
    goal = renamed_goal(goal, ranks)
    if mirrored:
        slots = "".join(slots[slot] for slot in mirrored_slots(rules))
    unused: dict[str, list[Card]] = {
        letter: [card for card in deck if card.rank == rank]
        for letter, rank in zip(RANK_LETTERS, ranks, strict=True)
    }
    tableau = tuple(None if letter == EMPTY_SLOT else unused[letter].pop() for letter in slots)
    reserve = tuple(unused[letter].pop() for letter in piles)
    turned = rules.start_waste_size
    start = Position(tableau, stock=reserve[turned:], waste=reserve[:turned])
    return rules, Deal(start, origin=Origin.PUZZLE, goal=Goal(goal, int(target)))


def _no_such_puzzle(text: str) -> DealError:
    return DealError(NOT_A_PUZZLE(text=quoted(text), last=BOOK_SIZE))
