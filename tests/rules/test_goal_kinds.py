"""Every kind of goal is known to each layer that must count it or say it."""

import pytest

from game.cli.answer import GAINS
from game.rules import GAMES, OPEN_GOALS, ORDERED_DECK, read_rules
from game.solve.tallies import tally_of
from game.text.goals import wording_of


@pytest.mark.parametrize("goal", OPEN_GOALS.values(), ids=OPEN_GOALS)
def test_a_goal_can_be_counted_and_said(goal):
    worth = tally_of(goal).pyramid_worth(read_rules("pyramid", "points"))
    assert worth.ranks or worth.bonuses
    wording = wording_of(goal)
    assert wording.aim(1)
    assert wording.option()
    assert "3" in wording.amount(3, GAMES["tripeaks"].start(ORDERED_DECK))
    assert goal.kind.must_clear or "3" in GAINS[type(goal.kind)](goal, 3)


@pytest.mark.parametrize(("game", "word"), [("tripeaks", "streaks"), ("pyramid", "points")])
def test_only_a_score_needs_a_house_rule(game, word):
    def unsuited(rules):
        return [name for name, goal in OPEN_GOALS.items() if not goal.kind.suits(rules)]

    assert unsuited(GAMES[game]) == ["score"]
    assert unsuited(read_rules(game, word)) == []
