"""Every position that can follow from a puzzle, with what each kind of player gets from it."""

from typing import NamedTuple

from game.rules import DRAW, WASTE, Card, Goal, Position, Rules

MOST_POSITIONS = 4000
# The careless player never draws while a card fits, so a puzzle that needs it has a luck of 0.
# To rank such puzzles, the eased luck gives that draw this chance wherever nothing else will do.
CHANCE_OF_WAITING = 0.25


class TooBigError(Exception):
    """More positions follow from a puzzle than a player could see through."""


class Step(NamedTuple):
    """A move, and where it leads."""

    to: "Node"
    taken: list[Card]  # none for a draw
    gain: int  # towards the goal
    cards: int  # that leave the table

    @property
    def run_value(self) -> tuple[int, int]:
        """The gain and the cards of the best run that begins with this removal."""
        gain, cards = self.to.best_run
        return self.gain + gain, self.cards + cards

    @property
    def fullest(self) -> tuple[int, int]:
        """The cards and the gain of the line from this move that takes most cards."""
        return self.cards + self.to.most_cards, self.gain + self.to.best_clearing


class Node:
    """A position, and what is still to come from it."""

    def __init__(self, position: Position, steps: list[Step]) -> None:
        self.position = position
        self.steps = steps  # the removals, then the draw
        self.removals = [step for step in steps if step.taken]
        self.best: int = max([step.gain + step.to.best for step in steps], default=0)
        self.best_run: tuple[int, int] = max(
            [step.run_value for step in self.removals], default=(0, 0)
        )
        # The most cards that can leave the table, and the most of the goal that such a line gets.
        fullest: tuple[int, int] = max([step.fullest for step in steps], default=(0, 0))
        self.most_cards, self.best_clearing = fullest
        # The careless player's chances of getting the best, and of clearing the table.
        self.luck = self.eased_luck = 1.0
        self.clearing_luck = float(not position.cards_left)
        self.greedy_luck = 1.0  # of a player who always makes the best run before drawing
        if steps:
            self._find_luck()

    def keeps_target(self, step: Step) -> bool:
        return step.gain + step.to.best == self.best

    def _find_luck(self) -> None:
        choices = self.removals or self.steps
        self.clearing_luck = sum([step.to.clearing_luck for step in choices]) / len(choices)
        if not self.best:
            return
        right = [step.to for step in choices if self.keeps_target(step)]
        self.luck = sum([node.luck for node in right]) / len(choices)
        if right:
            self.eased_luck = sum([node.eased_luck for node in right]) / len(choices)
        else:
            self.eased_luck = CHANCE_OF_WAITING * self.steps[-1].to.eased_luck
        greedy = [step for step in self.removals if step.run_value == self.best_run] or choices
        lucks = [step.to.greedy_luck for step in greedy if self.keeps_target(step)]
        self.greedy_luck = sum(lucks) / len(greedy)


class Search:
    """All the play of one puzzle. Its rules must limit the passes, so that no position recurs."""

    def __init__(self, rules: Rules, start: Position, goal: Goal) -> None:
        self.rules, self.goal = rules, goal
        self.nodes: dict[Position, Node] = {}
        self.used_cards: set[Card] = set()  # those that play a part in some line
        self._is_clearing = goal.kind.must_clear
        self._plays_from_waste = WASTE in rules.playable_piles
        self.root = self._visit(start)

    def _visit(self, position: Position) -> Node:
        if node := self.nodes.get(position):
            return node
        if len(self.nodes) >= MOST_POSITIONS:
            raise TooBigError
        steps, cards_left = [], position.cards_left
        for move in self.rules.distinct_moves(position) if cards_left else ():
            after = self.rules.after(position, move)
            reached = self._visit(self._without_its_past(after))
            if move == DRAW:
                steps.append(Step(reached, [], 0, 0))
                continue
            taken, cards = position.cards_at(move), cards_left - after.cards_left
            # Counting cards shows how near a candidate is to one that can be cleared.
            gain = cards if self._is_clearing else self.goal.progress(self.rules, position, after)
            steps.append(Step(reached, taken, gain, cards))
            self.used_cards.update(taken, position.waste[-1:] if self.rules.has_runs else ())
        node = self.nodes[position] = Node(position, steps)
        return node

    def _without_its_past(self, position: Position) -> Position:
        """Leaves out what can no longer matter, so that more lines meet in one node."""
        waste = position.waste if self._plays_from_waste else position.waste[-1:]
        run = position.run if self.rules.plays_for_score else 0
        return Position(position.tableau, position.stock, waste, position.resets, run)
