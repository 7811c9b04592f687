"""How to get to see a TriPeaks card that is not known yet, using only those that are."""

from itertools import takewhile

from game.rules import DRAW, Card, Move, Position, Rules
from game.solve.tripeaks_runs import Runs


def line_to_unknown(
    rules: Rules, position: Position, unknown: frozenset[Card]
) -> list[Move] | None:
    """A line that wins with known cards, or else one whose last move shows an unknown card.

    It draws as little as it can. The unknown cards are stand-ins, so their ranks are never read.
    The top of the waste must be known.
    """
    runs = Runs(rules, tuple(None if card in unknown else card for card in position.tableau))
    known_stock = tuple(takewhile(lambda card: card not in unknown, position.stock))
    goal = runs.sets.cleared
    for slot, card in enumerate(position.tableau):
        if card in unknown and not rules.is_face_up(position, slot):
            goal |= runs.sets.exposed_in[slot]
    for line in runs.lines_to(position._replace(stock=known_stock), [goal]):
        if line is not None:
            return line
    return [DRAW] * (len(known_stock) + 1) if known_stock != position.stock else None
