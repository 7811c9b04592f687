"""What holds along any game, checked by one random player."""

from random import Random

import pytest

from game.rules.base import IllegalMoveError
from game.rules.deck import ORDERED_DECK
from game.rules.games import GAMES
from game.rules.notation import MalformedMoveError, move_text, parse_move
from game.rules.position import FOUNDATION
from tests.support.helpers import VARIANTS, each_variant, ending, position, random_game


def random_games(rules):
    """Positions and moves from a few games, with other deals for each variant."""
    first = 1 + 3 * VARIANTS.index(rules)
    return [turn for number in range(first, first + 3) for turn in random_game(rules, number, 90)]


@each_variant
def test_there_are_always_52_cards(rules):
    foundation = []
    for before, move in random_game(rules, 1 + VARIANTS.index(rules)):
        now = rules.play(before, move)
        if rules.destination is FOUNDATION:
            foundation += before.cards_at(move)
        held = [*filter(None, now.tableau), *now.stock, *now.waste, *foundation]
        assert sorted(held) == sorted(ORDERED_DECK)


@each_variant
def test_a_card_leaves_only_after_both_cards_on_it(rules):
    for now, _ in random_games(rules):
        for move in rules.legal_moves(now):
            after = rules.after(now, move).tableau
            for slot in (place for place in move if isinstance(place, int)):
                assert not any(after[child] for child in rules.layout.children[slot])


def cycling_frees_a_card(rules, start):
    """Tries every run of draws, resets and removals from the reserve."""
    seen, waiting = {start}, [start]
    while waiting:
        now = waiting.pop()
        reached = {rules.after(now, move) for move in rules.legal_moves(now)}
        if any(after.tableau != now.tableau for after in reached):
            return True
        waiting += reached - seen
        seen |= reached
    return False


@each_variant
def test_stuck_agrees_with_literally_cycling_the_stock(rules):
    answers = set()
    for seed in range(25):
        now, rng = ending(rules, seed), Random(seed)
        while now.cards_left:
            # TriPeaks waits for the last draw.
            may_still_draw = now.stock and not rules.playable_piles
            is_stuck = not (may_still_draw or cycling_frees_a_card(rules, now))
            assert rules.is_stuck(now) == is_stuck
            answers.add(is_stuck)
            if is_stuck:
                break
            now = rules.play(now, rng.choice(list(rules.legal_moves(now))))
    assert answers == {True, False}


@each_variant
def test_every_move_reads_back_from_its_text(rules):
    for now, move in random_games(rules):
        assert parse_move(rules, now, move_text(now, move)) == move


def test_malformed_and_illegal_moves_are_different_errors():
    now = position({0: "2H"}, stock="3C")
    with pytest.raises(MalformedMoveError):
        parse_move(GAMES["pyramid"], now, "2X")
    for text in ("3C", "reset"):
        with pytest.raises(IllegalMoveError):
            parse_move(GAMES["pyramid"], now, text)
