from datetime import timedelta
from random import Random

import pytest

from game.deals.challenges import FIRST_DAY, challenge_of
from game.deals.numbers import numbered_deck
from game.rules import DRAW
from tools.challenges.making import make, order_for
from tools.challenges.players import any_style, quick_deal

FORTNIGHT = [FIRST_DAY + timedelta(days) for days in range(14)]


@pytest.mark.parametrize("day", FORTNIGHT[3:7], ids=str)
def test_the_tool_makes_the_shipped_challenge(day):
    rules, deal = challenge_of(day)
    number, words, goal, target = make(order_for(day)).split()
    made = numbered_deck(int(number)), words, (goal, int(target))
    assert made == (deal.cards, rules.text, deal.goal)


def careless_result(rules, start, goal, rng):
    now = start
    while now.cards_left and (moves := rules.distinct_moves(now)):
        now = rules.play(now, rng.choice([move for move in moves if move != DRAW] or moves))
    return goal.progress(rules, start, now)


@pytest.mark.parametrize("day", FORTNIGHT, ids=str)
def test_the_quick_games_end_as_those_under_the_real_rules_do(day):
    (rules, deal), rng = challenge_of(day), Random(1)
    start = deal.start(rules)
    quick = quick_deal(rules, start, deal.goal)
    possible = {quick.play(rng, None) for _ in range(600)}
    real = [careless_result(rules, start, deal.goal, rng) for _ in range(10)]
    assert sum(result in possible for result in real) >= 8


def test_the_careful_player_varies_its_play():
    rules, deal = challenge_of(FORTNIGHT[2])
    quick, rng = quick_deal(rules, deal.start(rules), deal.goal), Random(1)
    assert len({quick.play(rng, any_style(rng, 28)) for _ in range(30)}) > 1
