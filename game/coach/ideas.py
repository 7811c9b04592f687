"""The idea of a solved puzzle: the most telling choice in the line that solved it.

A choice is a move of the line at which some removal would have put the target out of reach.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.rules import Card, Move, Position
from game.solve.base import Solver
from game.text import ideas
from game.text.cards import card_name
from game.text.language import Sentence

MOST_TELLING_FIRST = (
    ideas.DRAW_PAST_PAIR,
    ideas.DRAW,
    ideas.PARTNER,
    ideas.UNCOVER,
    ideas.SAVE,
    ideas.LEAVE,
)


class Idea(NamedTuple):
    kind: Sentence
    step: int  # how many moves came before the choice
    cards: dict[str, Card]  # by their fields in the sentence

    @property
    def text(self) -> str:
        return self.kind(**{field: card_name(card) for field, card in self.cards.items()})


@lru_cache(maxsize=1)  # a win is painted many times
def idea_of(solver: Solver, line: tuple[Move, ...]) -> Idea | None:
    """The idea of this winning line, or None if no removal along it could have gone wrong."""
    positions = list(accumulate(line, solver.rules.after, initial=solver.start))
    found = [idea for step in range(len(line)) for idea in _ideas_at(solver, line, positions, step)]
    return min(found, key=lambda idea: MOST_TELLING_FIRST.index(idea.kind), default=None)


def _ideas_at(
    solver: Solver, line: tuple[Move, ...], positions: list[Position], step: int
) -> Iterator[Idea]:
    rules, position = solver.rules, positions[step]
    removals = rules.removals(position)
    slips = [move for move in removals if not solver.can_win(rules.after(position, move))]
    taken, *later = (
        before.cards_at(move) for before, move in zip(positions[step:], line[step:], strict=False)
    )
    for slip in slips:
        tempting = position.cards_at(slip)
        spared = [card for card in tempting if card not in taken]
        if not taken and slips == removals and len(spared) == 2:
            yield Idea(ideas.DRAW_PAST_PAIR, step, {"other": spared[0], "partner": spared[1]})
        elif not taken:
            kind = ideas.DRAW if slips == removals else ideas.LEAVE
            yield Idea(kind, step, {"other": spared[0]})
        elif len(spared) < len(tempting):
            card, partner = sorted(taken, key=lambda card: card not in tempting)
            yield Idea(ideas.PARTNER, step, {"card": card, "partner": partner, "other": spared[0]})
        else:
            cards = {"card": taken[0], "other": spared[0]}
            next_taken = later[0] if later else []
            for card, beneath in _uncovered(solver, position, line[step]):
                if beneath in next_taken:
                    yield Idea(ideas.UNCOVER, step, cards | {"card": card, "beneath": beneath})
            if any(spared[0] in each for each in later):
                yield Idea(ideas.SAVE, step, cards)
            else:
                yield Idea(ideas.LEAVE, step, {"other": spared[0]})


def _uncovered(solver: Solver, position: Position, move: Move) -> Iterator[tuple[Card, Card]]:
    """Each table card of the move, with any card that only it covers."""
    for place in move:
        if isinstance(place, int) and (card := position.card_at(place)):
            slots = solver.rules.layout.covered_only_by(position.tableau, place)
            yield from ((card, beneath) for beneath in position.cards_at(slots))
