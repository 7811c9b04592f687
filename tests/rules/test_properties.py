"""What holds along any game, checked by one random player."""

from contextlib import suppress

import pytest
from hypothesis import given

from game.rules.base import IllegalMoveError
from game.rules.deck import ORDERED_DECK
from game.rules.games import GAMES
from game.rules.notation import MalformedMoveError, move_text, parse_move
from game.rules.position import DRAW, WASTE
from tests.support.helpers import deal_numbers, each_game, position, random_line


@each_game
@given(number=deal_numbers)
def test_there_are_always_52_cards(game, number):
    rules, foundation = GAMES[game], []
    for before, move in random_line(game, number):
        now = rules.play(before, move)
        if bool(rules.playable_piles):
            foundation += before.cards_at(move)
        held = [*filter(None, now.tableau), *now.stock, *now.waste, *foundation]
        assert sorted(held) == sorted(ORDERED_DECK)


@each_game
@given(number=deal_numbers)
def test_a_card_leaves_only_after_both_cards_on_it(game, number):
    rules = GAMES[game]
    for now, _ in random_line(game, number, 60):
        for move in rules.legal_moves(now):
            after = rules.after(now, move).tableau
            for slot in (place for place in move if isinstance(place, int)):
                assert not any(after[child] for child in rules.layout.children[slot])


def cycling_frees_a_card(rules, start):
    seen, waiting = {start}, [start]
    while waiting:
        now = waiting.pop()
        if any(rules.after(now, move).tableau != now.tableau for move in rules.legal_moves(now)):
            return True
        for move in (DRAW, (WASTE,)):
            with suppress(IllegalMoveError):
                if (after := rules.play(now, move)) not in seen:
                    seen.add(after)
                    waiting.append(after)
    return False


@each_game
@given(number=deal_numbers)
def test_stuck_agrees_with_literally_cycling_the_stock(game, number):
    rules = GAMES[game]
    for before, move in random_line(game, number):
        now = rules.play(before, move)
        if now.cards_left:
            may_still_draw = not bool(rules.playable_piles) and bool(
                now.stock
            )  # TriPeaks waits for the last draw
            assert rules.is_stuck(now) == (not (may_still_draw or cycling_frees_a_card(rules, now)))
            if rules.is_stuck(now):
                break


@each_game
@given(number=deal_numbers)
def test_every_move_reads_back_from_its_text(game, number):
    for now, move in random_line(game, number):
        assert parse_move(GAMES[game], now, move_text(now, move)) == move


def test_malformed_and_illegal_moves_are_different_errors():
    now = position({0: "2H"}, stock="3C")
    with pytest.raises(MalformedMoveError):
        parse_move(GAMES["pyramid"], now, "2X")
    for text in ("3C", "reset"):
        with pytest.raises(IllegalMoveError):
            parse_move(GAMES["pyramid"], now, text)
