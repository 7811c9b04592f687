"""Tells when two puzzles are one: mirrored, with the peaks moved, or with other ranks."""

from collections.abc import Iterator

from game.rules.base import Rules
from game.rules.deck import KING, RANKS
from game.rules.position import Position


def fingerprint(rules: Rules, start: Position) -> str:
    """The same text for puzzles that are one, whatever their goals."""
    labellings = _pair_labels(rules, start) if rules.pairs_cards else _run_labels(start)
    return min(_describe(rules, start, labels) for labels in labellings)


def _run_labels(start: Position) -> Iterator[dict[int, int]]:
    """Each rank as its distance from the waste card, upwards and then downwards."""
    for direction in (1, -1):
        yield {rank: (rank - start.waste[-1].rank) * direction % KING for rank in RANKS}


def _pair_labels(rules: Rules, start: Position) -> Iterator[dict[int, int]]:
    """Pairs numbered as they first appear, reading the rows from the left and then the right."""
    for direction in (1, -1):
        slots = tuple(slot for row in rules.layout.rows for slot in row[::direction])
        labels = {KING: 0}
        for card in start.cards_at(slots) + list(start.stock):
            if card.rank not in labels:
                labels |= {card.rank: len(labels), KING - card.rank: -len(labels)}
        yield labels


def _describe(rules: Rules, start: Position, labels: dict[int, int]) -> str:
    """What lies on what, with no word of where."""

    def cards_in(slots: list[int]) -> list[str]:
        return sorted(
            f"{labels[card.rank]}({' '.join(cards_in(rules.layout.children[slot]))})"
            for slot in slots
            if (card := start.tableau[slot])
        )

    reserve = [labels[card.rank] for card in start.waste + start.stock]
    return f"{cards_in(rules.layout.rows[0])} {reserve}"
