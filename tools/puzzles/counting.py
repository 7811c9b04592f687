"""A player who counts the ranks but does not look where they lie.

A puzzle that this player solves needs no plan, however low its luck.
"""

from collections import Counter
from functools import cache

from game.rules import RANKS, WASTE, Position, Rules
from tools.puzzles.search import CHANCE_OF_WAITING, Node, Search, Step


class Tally:
    """How many cards of each rank are still in play."""

    def __init__(self, rules: Rules, position: Position) -> None:
        self.rules = rules
        self.table = Counter(card.rank for card in position.tableau if card)
        self.reserve = Counter(card.rank for card in position.stock + position.waste)

    def partners(self, rank: int) -> tuple[int, int]:
        """The cards that go with this rank: on the table, and in the reserve."""
        ranks = self.rules.partners[rank]
        return sum(self.table[each] for each in ranks), sum(self.reserve[each] for each in ranks)

    def stranded(self, rank: int, is_goal: bool) -> int:
        """The cards of this rank that must go, and for which no partner is left."""
        if not self.rules.partners[rank]:
            return 0
        on_table, in_reserve = self.partners(rank)
        lacking = self.table[rank] - on_table - in_reserve
        if is_goal and WASTE in self.rules.playable_piles:  # then the reserve's must go too
            return max(0, lacking + self.reserve[rank], self.reserve[rank] - on_table)
        return max(0, lacking)

    def table_pairs(self) -> int:
        """The pairs that must be made within the table. Each scores once where two could have."""
        unmatched = {rank: self.table[rank] - self.partners(rank)[1] for rank in RANKS}
        pairs = [(low, high) for low in RANKS for high in self.rules.partners[low] if low < high]
        return sum(max(0, unmatched[low], unmatched[high]) for low, high in pairs)


def counting_rules_out(search: Search, node: Node, removal: Step) -> bool:
    rules, goal_rank = search.rules, search.goal.rank
    before, after = Tally(rules, node.position), Tally(rules, removal.to.position)
    for rank in [goal_rank] if goal_rank else before.table:
        if after.stranded(rank, rank == goal_rank) > before.stranded(rank, rank == goal_rank):
            return True
    if rules.pairs_cards and rules.plays_for_score:
        return after.table_pairs() + (removal.cards == 2) > before.table_pairs()
    return False


def counting_luck(search: Search) -> float:
    """The eased luck of a player who picks evenly among the removals that counting allows."""

    @cache
    def luck(node: Node) -> float:
        if not node.best:
            return 1
        right = [step for step in node.removals if node.keeps_target(step)]
        wrong = [step for step in node.removals if not node.keeps_target(step)]
        traps = sum(not counting_rules_out(search, node, step) for step in wrong)
        if right:
            return sum(luck(step.to) for step in right) / (len(right) + traps)
        return luck(node.steps[-1].to) * (CHANCE_OF_WAITING if traps else 1)

    return luck(search.root)
