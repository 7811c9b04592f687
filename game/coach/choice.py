"""A move to explain, and the facts about it that a reason may name."""

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import accumulate, takewhile
from typing import Any, NamedTuple

from game.coach.base import Reason, uncovered_by
from game.rules import DEFAULT_GOAL, Card, Goal, Move, Place, Position, Rules
from game.text.cards import any_card_of, rank_name, rank_plural
from game.text.language import Counted, Sentence


class Facts(NamedTuple):
    """What a condition found. They are real cards, so a sentence cannot name one that is not."""

    card: Card | None = None  # for {rank} and {ranks}
    other: Card | None = None  # for {other} and {card}
    number: int = 0  # for {count} and {length}
    also: tuple[Card, ...] = ()  # marked, but not named

    def as_fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        if self.card:
            fields |= {"rank": rank_name(self.card.rank), "ranks": rank_plural(self.card.rank)}
        if self.other:
            fields |= {"other": rank_name(self.other.rank), "card": any_card_of(self.other.rank)}
        if self.number:
            fields |= {"count": self.number, "length": self.number}
        return fields


class Choice:
    """The first move of `line`, chosen over `rival`. The line goes only as far as may be told."""

    def __init__(
        self,
        rules: Rules,
        position: Position,
        line: list[Move],
        rival: Move = (),
        *,
        rival_run: int = 0,
        goal: Goal = DEFAULT_GOAL,
        start: Position | None = None,
        has_peeked: bool = False,
    ) -> None:
        self.rules, self.position, self.line = rules, position, line
        self.move, self.rival = line[0], rival
        self.rival_run = rival_run  # how many cards the rival's run would play
        self.goal, self._start = goal, start or position
        self.has_peeked = has_peeked  # hidden cards ruled out the move that looks best
        self.cards, self.rival_cards = position.cards_at(self.move), position.cards_at(rival)
        self.after = rules.after(position, self.move)

    @cached_property
    def positions(self) -> list[Position]:
        """Before each move of the line, and after the last."""
        return list(accumulate(self.line, self.rules.after, initial=self.position))

    @cached_property
    def steps(self) -> list[list[Card]]:
        """The cards that each move of the line takes. A draw takes none."""
        return [now.cards_at(move) for now, move in zip(self.positions, self.line, strict=False)]

    @cached_property
    def run(self) -> list[Card]:
        """In TriPeaks, the cards that the line plays before it draws."""
        return [step[0] for step in takewhile(bool, self.steps)] if self.rules.has_runs else []

    @cached_property
    def removals(self) -> list[Move]:
        return self.rules.removals(self.position)

    @cached_property
    def in_view(self) -> dict[Card, Place]:
        """Where each face-up card of the table lies, and each that can be taken from a pile."""
        rules, position = self.rules, self.position
        slots = [slot for slot in rules.layout.slots if rules.is_face_up(position, slot)]
        places: list[Place] = [*slots, *rules.playable_piles]
        return {card: place for place in places if (card := position.card_at(place))}

    def uncovered_by(self, move: Move) -> int:
        return uncovered_by(self.rules, self.position, move)

    def wins_at(self, position: Position) -> bool:
        return self.goal.is_reached(self.rules, self._start, position)


# A condition gives the facts that its sentence names, or True if it names none.
Row = tuple[Callable[[Choice], Facts | bool | None], Sentence | Counted]


def first_reason(table: Iterable[Row], choice: Choice) -> Reason | None:
    """The sentence of the first row whose condition holds, with the places of its cards."""
    for condition, sentence in table:
        if found := condition(choice):
            facts = found if isinstance(found, Facts) else Facts()
            cards = (facts.card, facts.other, *facts.also)
            places = [choice.in_view[card] for card in cards if card and card in choice.in_view]
            named = tuple(place for place in places if place not in choice.move)
            return Reason(sentence(**facts.as_fields()), named)
    return None
