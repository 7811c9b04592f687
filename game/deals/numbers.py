"""Deal N is the deck of FreeCell game N. A number means the same cards for ever."""

from game.deals import wording
from game.deals.wording import DealError
from game.rules.deck import ORDERED_DECK, Deck

NUMBERS = range(1, 2**31)


def numbered_deck(number: int) -> Deck:
    if number not in NUMBERS:
        raise DealError(wording.number_out_of_range(NUMBERS))
    left = list(ORDERED_DECK)
    dealt = []
    state = number
    while left:
        state = (214013 * state + 2531011) % 2**31
        index = (state >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)
