"""Reads the files of deals whose answers are known."""

from game.rules.deck import CARDS, Deck
from tools.build.files import ROOT

DATA = ROOT / "tests" / "data"
PUBLIC = ROOT.parent / "shared" / "deals" / "public"


def cards(text: str) -> Deck:
    return tuple(CARDS[code] for code in text.split())


def rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (DATA / name).read_text().splitlines()]


def public_decks() -> list[tuple[Deck, int]]:
    """Each public deck, and its Pyramid par under passes-3,strict,two-piles (0 if none)."""
    decks = (PUBLIC / "random-decks.txt").read_text().upper().splitlines()
    lengths = (PUBLIC / "pyramid-lengths-other-rules.txt").read_text().split()
    return list(zip(map(cards, decks), map(int, lengths), strict=True))
