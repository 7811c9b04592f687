import pytest
from hypothesis import given, settings

from game.rules.games import GAMES
from game.rules.position import STOCK, WASTE
from game.view.effects import flights, motion_of, stone_tones, tones_of
from tests.support.helpers import deal_numbers, each_game, first_winnable, random_line
from tests.support.sessions import command, deal, play, tap, view, winnable_deal


@each_game
@settings(max_examples=15)
@given(number=deal_numbers)
def test_only_cards_that_the_player_sees_fly(game, number):
    rules = GAMES[game]
    for now, move in random_line(game, number, 60):
        after = rules.after(now, move)
        flown = {flight.card for flight in flights(rules, now, after)}
        drawn = after.cards_at((WASTE,)) or now.cards_at((WASTE,))
        assert flown == set(drawn if move == (STOCK,) else now.cards_at(move))


def moments_of_a_win(session):
    found = []
    for move in session.game.solver.solution(session.game.start):
        motion = motion_of(tap(session, *move), session.table)
        found += motion["moments"]
        assert motion["isWin"] == session.game.is_won
    return found


@pytest.mark.parametrize(
    ("game", "kind", "times"), [("tripeaks", "peak", 2), ("pyramid", "row", 6)]
)
def test_what_is_cleared_short_of_the_win_gets_a_moment(game, kind, times):
    kinds = [moment[0] for moment in moments_of_a_win(winnable_deal(game))]
    assert kinds.count(kind) == times
    assert "points" not in kinds


def test_streak_points_are_shown_as_they_are_earned():
    session = deal("tripeaks", first_winnable("tripeaks")[0], rules="streaks")
    shown = [text for kind, _, text in moments_of_a_win(session) if kind == "points"]
    assert shown[:3] == ["+100", "+300", "+500"]
    assert sum(int(text.replace(",", "")) for text in shown) == session.game.history.score


def test_a_run_climbs_the_scale_and_a_refusal_is_silent():
    session = winnable_deal("tripeaks")
    pitches = [
        tones_of(tap(session, *move), session.table)[0]
        for move in first_winnable("tripeaks")[1][:3]
    ]
    assert pitches[0] < pitches[1] < pitches[2]
    refused = tap(session, 0)
    assert (tones_of(refused, session.table), motion_of(refused, session.table)) == ((), None)


def test_each_stone_earned_sounds_as_it_lands():
    session = winnable_deal("pyramid")
    command(session, "hint")
    *line, last = first_winnable("pyramid")[1]
    play(session, line)
    assert stone_tones(session.changes[-1], session) == []
    sounded = [f"--lands:{seconds}s" for _, seconds in stone_tones(tap(session, *last), session)]
    stones = [stone for _, stone in view(session)["win-stones"]["children"]]
    assert sounded == [stone["style"] for stone in stones if stone["data-earned"] == ""] != []
    assert stone_tones(command(session, "describe"), session) == []
