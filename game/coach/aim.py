"""What a TriPeaks run is worth to a goal other than clearing the table. It sees only a survey."""

from game.coach.runs import LAYOUT, PEAKS, Run, Survey
from game.rules import Goal, Position, Rules
from game.rules.tripeaks import TriPeaks

# These points are added to the network's rating, which is for clearing the table.
FOR_REACHING_IT = 3_000_000  # far more than any rating
FOR_A_CARD = 30
FOR_A_CARD_OF_THE_RANK = 200
FOR_DIGGING = 50  # a card that lies over a face-up one of the rank
SCORE_FOR_A_POINT = 10


class Aim:
    """A goal as it stands in one position."""

    def __init__(self, rules: Rules, goal: Goal, start: Position, position: Position) -> None:
        assert isinstance(rules, TriPeaks)
        self._rules, self._goal, self._run = rules, goal, position.run
        self._missing = goal.still_to_get(rules, start, position)

    def bonus(self, survey: Survey, run: Run) -> int:
        """The points to add to its rating. Of the runs that reach the goal, the shortest leads."""
        rank = self._goal.rank
        if self._goal.kind.must_clear:
            return 0
        if rank:
            gain = sum(survey.ranks[slot] == rank for slot in run.slots)
            digs = sum(survey.ranks[up] == rank for at in run.slots for up in LAYOUT.beneath[at])
            worth = gain * FOR_A_CARD_OF_THE_RANK + digs * FOR_DIGGING
        elif self._goal.kind.depends_on_order:
            gain = self._points(survey, run)
            worth = gain // SCORE_FOR_A_POINT
        else:
            gain = len(run.slots)
            worth = gain * FOR_A_CARD
        is_reached = gain >= self._missing
        return FOR_REACHING_IT * (LAYOUT.size + 1 - len(run.slots)) if is_reached else worth

    def _points(self, survey: Survey, run: Run) -> int:
        before, after = len(PEAKS - survey.no_run.left), len(PEAKS - run.left)
        for_cards = self._rules.run_points[self._run : self._run + len(run.slots)]
        return sum(for_cards) + sum(self._rules.peak_points[before:after])
