"""Why a deal was refused. The page and the command line say the same."""

from collections.abc import Sequence

from game.rules.deck import Card


class DealError(ValueError):
    """Text that does not give one deal. The message is meant for the player."""


EXPECTED = "A deal is a deal number or 52 cards, written like 7H TC AS."
NO_CARDS = f"No cards found. {EXPECTED}"
TOO_LONG = "That is over 64 KB, far too long for one deal."
UPSIDE_DOWN = "The rows run from the widest to the narrowest. Give the top row first."
NOT_TEXT = "This is not a text file. Save it as plain text or CSV."
MOST_NAMED = 4


def quoted(text: str, most: int = 20) -> str:
    """Someone else's text, short enough to sit in a message and free of control characters."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:most])
    return f'"{shown}..."' if len(text) > most else f'"{shown}"'


def number_out_of_range(numbers: range) -> str:
    return f"A deal number is a whole number from {numbers.start} to {numbers.stop - 1}."


def not_a_card(text: str) -> str:
    if "?" in text:
        return f"{quoted(text)} is an unknown card. All 52 are needed, the face-down ones too."
    return f"{quoted(text)} is not a card. {EXPECTED}"


def wrong_cards(total: int, repeated: dict[Card, int], missing: Sequence[Card]) -> str:
    repeats = [
        f"{card.name} appears {'twice' if times == 2 else f'{times} times'}"
        for card, times in repeated.items()
    ]
    faults = _first_few(repeats, "repeated") + _first_few(
        [f"{card.name} is missing" for card in missing], "missing"
    )
    count = "" if total == 52 else f"A deal has 52 cards, and this has {total}: "
    return f"{count}{'; '.join(faults)}."


def _first_few(faults: list[str], kind: str) -> list[str]:
    more = len(faults) - MOST_NAMED
    return faults if more <= 1 else [*faults[:MOST_NAMED], f"{more} more are {kind}"]


def not_a_date(text: str) -> str:
    return f"{quoted(text)} is not a date like 2026-12-25."
