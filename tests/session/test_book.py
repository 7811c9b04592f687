"""The start of each book of puzzles, played through in order."""

from tests.support.dialogs import Opened
from tests.support.helpers import each_game, puzzle_solution
from tests.support.sessions import command, tap, view, visit


def state_and_goal(session):
    shown = view(session)
    return shown["page"]["data-state"], int(shown["goal"]["text"])


@each_game
def test_the_first_ten_are_solved_in_turn_and_earn_every_stone(game):
    session = visit(f"game={game}&puzzle=1")
    for number in range(1, 11):
        for move in puzzle_solution(game, number):
            state, goal = state_and_goal(session)
            assert (state, goal > 0) == ("playing", True), number
            tap(session, *move)
        assert state_and_goal(session) == ("won", 0), number
        command(session, view(session)["win-next"]["data-command"])
    assert Opened(session, "puzzles").text("puzzles-solved") == "10 of 300 solved · 30 stones"
