"""The puzzles of an ascent: those of the book, in disguise, and harder at each step."""

from functools import cache
from itertools import islice
from random import Random

from game.deals.deal import Deal, Origin, Step
from game.deals.disguise import other_ranks
from game.deals.lists import read_list
from game.deals.numbers import numbered_deck
from game.deals.puzzles import BOOK_SIZE, book_puzzle, parse_puzzle
from game.rules import GAMES, KING, Position, Rules

EASY_STEPS = 5
EASY_CHOICES = 4  # how many puzzles each of those steps picks from
CHOICES = 11  # the same for each later step, until they reach the summit
SUMMIT = range(BOOK_SIZE - 49, BOOK_SIZE + 1)  # the puzzles of every step from there on
SUIT_ORDERS = 30_000  # the suits come in the order of one of so many numbered decks


def ascent_puzzle(game: str, step: Step, attempt: int = 0) -> tuple[Rules, Deal]:
    """The puzzle at this step of a run. Each `attempt` gives another that is as hard."""
    chance = Random(f"{game} {step.run} {step.number} {attempt}")
    rules, deal = disguised(game, chance.choice(choices(game, step.number)), chance)
    return rules, deal._replace(origin=Origin.ASCENT, step=step)


def disguised(game: str, number: int, chance: Random) -> tuple[Rules, Deal]:
    """That puzzle of the book with other ranks and suits, and perhaps mirrored."""
    deck = numbered_deck(chance.randint(1, SUIT_ORDERS))
    ranks = other_ranks(GAMES[game], chance.randrange(KING - 1), deck)
    line = read_list(f"{game}-book")[number - 1]
    return parse_puzzle(game, line, deck, ranks, mirrored=chance.random() < 0.5)


def choices(game: str, step: int) -> list[int]:
    """The numbers in the book that this step draws on. The book is in order of difficulty."""
    easy = _easiest(game)
    if step <= EASY_STEPS:
        return easy[(step - 1) * EASY_CHOICES : step * EASY_CHOICES]
    first = easy[-1] + 1 + (step - EASY_STEPS - 1) * CHOICES
    return list(range(first, first + CHOICES) if first < SUMMIT.start else SUMMIT)


@cache
def _easiest(game: str) -> list[int]:
    """The first puzzles that ask only to clear the table, and never to draw while a card fits."""

    def is_plain(number: int) -> bool:
        rules, deal = book_puzzle(game, number)
        return deal.goal.kind.must_clear and _clears_eagerly(rules, deal.start(rules))

    return list(islice(filter(is_plain, range(1, BOOK_SIZE)), EASY_STEPS * EASY_CHOICES))


def _clears_eagerly(rules: Rules, position: Position) -> bool:
    """Whether the table can be cleared without ever drawing while a card fits."""
    eager = rules.removals(position) or rules.legal_moves(position)
    return not position.cards_left or any(
        _clears_eagerly(rules, rules.after(position, move)) for move in eager
    )
