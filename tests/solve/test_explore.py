from random import Random

import pytest

from game.rules.games import read_rules
from game.rules.tripeaks import TRIPEAKS
from game.solve.tripeaks_runs import line_to_unknown
from tests.support.helpers import cards, ending, position


def face_up(rules, now):
    shown = {card for slot, card in enumerate(now.tableau) if rules.is_face_up(now, slot)}
    return shown | set(now.waste)


def is_goal(rules, now, unknown):
    return not now.cards_left or bool(face_up(rules, now) & unknown)


def goal_can_be_reached(rules, start, unknown):
    waiting = [start]
    while waiting:
        now = waiting.pop()
        if is_goal(rules, now, unknown):
            return True
        waiting += [rules.after(now, move) for move in rules.legal_moves(now)]
    return False


def with_cards_swapped(now, swaps):
    tableau, stock = (tuple(swaps.get(card, card) for card in part) for part in now[:2])
    return now._replace(tableau=tableau, stock=stock)


@pytest.mark.parametrize("words", ["classic", "no-wrap", "open"])
def test_a_line_stops_at_the_first_unknown_card_whatever_its_rank(words):
    rules, found = read_rules("tripeaks", words), set()
    for seed in range(60):
        now = ending(rules, seed, cards_left=10)
        now = now._replace(stock=now.stock[:5])
        hidden = sorted({*now.tableau, *now.stock} - face_up(rules, now) - {None})
        chosen = Random(seed).sample(hidden, seed % 4)
        unknown = frozenset(chosen)
        line = line_to_unknown(rules, now, unknown)
        swaps = dict(zip(chosen, chosen[1:] + chosen[:1], strict=True))
        assert line == line_to_unknown(rules, with_cards_swapped(now, swaps), unknown)
        assert (line is not None) == goal_can_be_reached(rules, now, unknown)
        for move in line or []:
            assert not is_goal(rules, now, unknown)
            now = rules.play(now, move)
        assert is_goal(rules, now, unknown) == (line is not None)
        found.add(line is not None)
    assert found == {True, False}


def test_a_win_is_better_than_a_look_at_the_stock():
    now = position({0: "6H", 3: "7H"}, stock="2D", waste="8C")
    assert line_to_unknown(TRIPEAKS, now, frozenset(cards("2D"))) == [(3,), (0,)]


def test_an_unknown_card_that_is_already_face_up_is_not_used():
    now = position({0: "6H"}, stock="5D", waste="7C")
    assert line_to_unknown(TRIPEAKS, now, frozenset(cards("6H"))) is None
