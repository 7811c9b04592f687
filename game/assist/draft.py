"""A game in another app, as far as the player has entered it in Solve."""

from collections.abc import Container
from contextlib import suppress
from typing import NamedTuple

from game.assist.attempt import Answer, Attempt, Cell
from game.assist.strategies import Strategy, strategy_for
from game.deals.deal import Deal, numbered_deal
from game.deals.inputs import DealError
from game.deals.unknown import check_position, fill_in, unknown_on_show, unused
from game.play.history import History
from game.rules import DECK_SIZE, DEFAULT_GOAL, ORDERED_DECK, Card, Deck, Goal, Position, Rules
from game.rules.tripeaks import TriPeaks
from game.text import assist

PARTS = ("tableau", "waste", "stock")  # fields of a Position, in the order of a deal's cards

Cards = dict[Cell, Card | None]  # None is an unknown card; a card that is gone has no entry


class Draft(NamedTuple):
    """Cards, rules and goal. An edit makes a new draft, so Undo keeps the old."""

    rules: Rules
    cards: Cards
    goal: Goal = DEFAULT_GOAL
    has_suits: bool = True  # False once a suit has been made up for a typed rank
    source: Deal | None = None  # the numbered deal or the puzzle that these cards are, if any
    beat: int | None = None  # a friend's result on these cards, under these rules
    attempt: Attempt = Attempt()  # how far the player has been led
    earlier: tuple[Attempt, ...] = ()  # the tries that were left for a restart, oldest first

    @property
    def strategy(self) -> Strategy:
        return strategy_for(self.rules, self.goal)

    @property
    def with_stand_ins(self) -> dict[Cell, Card]:
        """The cards, with a stand-in for each unknown one: any card that is not in the draft."""
        cells = sorted(self.cards)
        return dict(zip(cells, fill_in([self.cards[cell] for cell in cells]), strict=True))

    @property
    def start(self) -> Position:
        cards = self.with_stand_ins
        return Position(
            tableau=tuple(cards.get(Cell("tableau", slot)) for slot in self.rules.layout.slots),
            waste=tuple(cards[cell] for cell in self.cells_in("waste")),
            stock=tuple(cards[cell] for cell in self.cells_in("stock")),
        )

    @property
    def unlisted(self) -> list[Card]:
        return unused([*self.cards.values()])

    @property
    def problem(self) -> str:
        """Why no game could be in this position, or "" if one could."""
        try:
            check_position(self.rules, self.start, self.unlisted)
        except DealError as error:
            return str(error)
        return ""

    @property
    def _deck(self) -> Deck:
        return tuple(filter(None, self.start.in_deal_order))

    @property
    def is_fresh(self) -> bool:
        """Whether all 52 cards lie as they are dealt."""
        return len(self.cards) == DECK_SIZE and self.rules.start(self._deck) == self.start

    @property
    def deal(self) -> Deal | None:
        """None until every card is known. A position that is a fresh deal gives its deck."""
        if None in self.cards.values() or self.problem:
            return None
        return self.source or Deal(self._deck if self.is_fresh else self.start)

    @property
    def allows_unknown_cards(self) -> bool:
        """Only the TriPeaks coach can play without knowing the stock."""
        return isinstance(self.rules, TriPeaks)

    @property
    def needed(self) -> list[Cell]:
        """The cards that must be known before the first move, in the order to ask for them."""
        if not self.allows_unknown_cards:
            return [*self.cells_in("tableau"), *self.cells_in("stock"), *self.cells_in("waste")]
        rules, start = self.rules, self.start
        # Face-down rows come bottom first, because a card that is gone turns up those beneath it.
        rows = rules.layout.rows[:: -1 if rules.hides_covered_cards else 1]
        slots = [slot for row in rows for slot in row if rules.is_face_up(start, slot)]
        cells = [*(Cell("tableau", slot) for slot in slots), *self.cells_in("waste")[-1:]]
        return [cell for cell in cells if cell in self.cards]

    @property
    def is_empty(self) -> bool:
        return self.cards == empty_draft(self.rules).cards

    @property
    def is_own_work(self) -> bool:
        """Whether it holds more than a deal's name would bring back."""
        return bool(self.attempt.without_plan().moves) if self.source else not self.is_empty

    @property
    def is_ready(self) -> bool:
        return all(self.cards[cell] for cell in self.needed) and not self.problem

    def cells_in(self, part: str) -> list[Cell]:
        return sorted(cell for cell in self.cards if cell.part == part)

    def shown_card(self, cell: Cell) -> Card | None:
        """Solve shows any card that was entered, but no hidden one of a numbered deal."""
        rules, source = self.rules, self.source
        if source and source.number and cell.part != "waste":
            is_hidden = cell.part == "stock" or not rules.is_face_up(
                source.start(rules), cell.number
            )
            return None if is_hidden else self.cards[cell]
        return self.cards.get(cell)

    def ranks_for(self, cell: Cell | None) -> set[int]:
        """The ranks that could be entered here: those with a card left, and the cell's own."""
        return {card.rank for card in (cell and self.shown_card(cell), *self.unlisted) if card}

    def enter(self, cell: Cell, rank: int | None) -> "Draft":
        """Puts a card of this rank in the cell, or an unknown one. Gone cards beneath come back."""
        free = [self.cards.get(cell), *self.unlisted]
        choices = [card for card in free if card and card.rank == rank]
        if rank and not choices:
            raise DealError(assist.USED_UP())
        slots = self.rules.layout.beneath[cell.number] if cell.part == "tableau" else ()
        beneath = dict.fromkeys(Cell("tableau", slot) for slot in slots)
        draft = self.with_cards(beneath | self.cards | {cell: choices[0] if rank else None})
        return draft._replace(has_suits=self.has_suits and len(choices) < 2)

    def without(self, cell: Cell) -> "Draft":
        """Removes a card, with those that cover it, or the unknown ones after it in its pile."""
        if cell.part == "tableau":
            gone = {cell, *(Cell("tableau", slot) for slot in self.rules.layout.above[cell.number])}
            return self.with_cards({at: card for at, card in self.cards.items() if at not in gone})
        pile = [self.cards[at] for at in self.cells_in(cell.part)]
        return self._with_pile(
            cell.part, [*pile[: cell.number], *filter(None, pile[cell.number + 1 :])]
        )

    def with_stock_size(self, size: int) -> "Draft":
        stock = [self.cards.get(Cell("stock", number)) for number in range(size)]
        return self._with_pile("stock", stock)

    def with_rules(self, rules: Rules) -> "Draft":
        """The draft under other rules. It keeps a deal's number, but is no daily deal or puzzle."""
        number = self.source and self.source.number
        goal = self.goal if self.goal.kind.suits(rules) else DEFAULT_GOAL
        source = numbered_deal(number) if number else None
        return self.with_goal(goal)._replace(rules=rules, source=source, beat=None)

    def with_goal(self, goal: Goal) -> "Draft":
        return self._unplanned()._replace(goal=goal)

    def with_cards(self, cards: Cards) -> "Draft":
        if len(cards) > DECK_SIZE:
            raise DealError(assist.TOO_MANY())
        return self._unplanned()._replace(cards=cards, source=None, beat=None)

    def answered(self, cell: Cell, rank: int) -> "Draft":
        """Enters a card that has turned up in the led game."""
        moves, answers = self.attempt.moves, self.attempt.answers
        attempt = Attempt(moves, (*answers, Answer(len(moves), cell)))
        return self.enter(cell, rank)._replace(attempt=attempt)

    def restarted(self) -> "Draft":
        """Back at the first move, with every card that is known by now."""
        return self._replace(attempt=Attempt(), earlier=(*self.earlier, self.attempt))

    def stepped_back(self) -> "Draft":
        """Takes back a move and the answers given since. At the start, it takes back a restart."""
        step = len(self.attempt.moves)
        if not step:
            return self._replace(attempt=self.earlier[-1], earlier=self.earlier[:-1])
        since = {answer.cell for answer in self.attempt.answers if answer.step >= step}
        forgotten = since.intersection(self.cards).difference(self.needed)  # Solve may have edited
        cards = self.cards | dict.fromkeys(forgotten)
        return self._replace(cards=cards, attempt=self.attempt.up_to(step - 1))

    def completed(self) -> "Draft":
        """Fills in the last rank, but only if all 52 cards are in play: else it could be any."""
        left = self.unlisted
        if len(self.cards) < DECK_SIZE or len({card.rank for card in left}) != 1:
            return self
        return self._replace(
            cards={**self.with_stand_ins}, has_suits=self.has_suits and len(left) == 1
        )

    def history(self) -> History:
        """The attempt's moves, up to one that is illegal now or shows an unknown card."""
        known = self.completed()
        history, unknown = History(self.rules, known.start), set(known.unlisted)
        with suppress(ValueError):
            for text in self.attempt.moves if self.is_ready else ():
                if unknown_on_show(self.rules, history.position, unknown) is not None:
                    break
                history.play_texts([text])
        return history

    @property
    def moves_made(self) -> int:
        return self.history().cursor + self.attempt.done

    def _unplanned(self) -> "Draft":
        """Drops the plans, which hold only for the cards, rules and goal that they were made for.

        Their moves so far stay made, unless a plan was played to its end, leaving nothing to do.
        """
        earlier = tuple(attempt.without_plan() for attempt in self.earlier)
        attempt = self.attempt._replace(done=0) if self.attempt.is_over else self.attempt
        return self._replace(attempt=attempt.without_plan(), earlier=earlier)

    def _with_pile(self, part: str, pile: list[Card | None]) -> "Draft":
        others = {cell: card for cell, card in self.cards.items() if cell.part != part}
        return self.with_cards(others | {Cell(part, at): card for at, card in enumerate(pile)})


def draft_of(rules: Rules, start: Position, unknown: Container[Card] = ()) -> Draft:
    cards = {
        Cell(part, number): None if card in unknown else card
        for part in PARTS
        for number, card in enumerate(getattr(start, part))
        if card
    }
    return Draft(rules, cards)


def empty_draft(rules: Rules) -> Draft:
    return draft_of(rules, rules.start(ORDERED_DECK), ORDERED_DECK)
