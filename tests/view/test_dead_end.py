import pytest

from game.deals.puzzles import parse_puzzle
from game.rules import DRAW
from tests.support.helpers import each_game, first_losable
from tests.support.sessions import act, command, lost_game, play, view, visit, winnable_deal

HOOKS = {"new-game", "restart", "undo", "redo", "hint"}
STEPS = ("rewind", "next", "retry", "review")


def steps(session):
    return [name for name in STEPS if view(session)[f"offer-{name}"]["hidden"] is None]


def stuck_puzzle(line):
    session = visit("game=tripeaks")
    act(session, session.open_deal(*parse_puzzle("tripeaks", line)))
    while session.game.outcome == "playing":
        play(session, [DRAW])
    return session


@each_game
def test_a_dead_end_says_how_near_it_was_and_leads_back(game):
    assert view(winnable_deal(game))["dead-end"]["hidden"] == ""
    session = lost_game(game)
    left, shown = session.game.history.position.cards_left, view(session)
    assert shown["dead-end"] == {"hidden": None, "data-stuck": ""}
    assert shown["dead-end-title"]["text"] == f"{left} card{'s' * (left > 1)} from a win"
    assert shown["dead-end-climb"]["style"] == f"--climbed:{(28 - left) / 28:.2f}"
    assert steps(session) == ["rewind", "review"]


def test_with_no_way_out_the_next_deal_is_the_clear_step():
    number, line = first_losable("tripeaks")
    session = visit(f"game=tripeaks&deal={number}&only=1")
    play(session, line)
    assert steps(session) == ["next"]
    name = view(session)["offer-next"]["data-command"]
    assert name not in HOOKS
    command(session, name)
    assert (session.game.history.cursor, view(session)["dead-end"]["hidden"]) == (0, "")


def test_a_lost_game_with_moves_left_gets_only_its_buttons():
    session = lost_game("tripeaks")
    session.settings.choose("coach", "on")
    command(session, "undo")
    assert view(session)["dead-end"] == {"hidden": None, "data-stuck": None}
    assert steps(session) == ["rewind", "review"]


@pytest.mark.parametrize(
    ("goal", "title"), [("clear 1", "3 cards from a win"), ("7 2", "2 cards from the goal")]
)
def test_a_puzzle_says_what_its_goal_lacks(goal, title):
    session = stuck_puzzle(f"{goal} 6--77{'-' * 23} 8K")
    assert view(session)["dead-end-title"]["text"] == title
    assert steps(session) == ["retry", "review"]


def test_a_puzzles_way_out_leads_to_its_start():
    session = stuck_puzzle(f"clear 1 6--77{'-' * 23} 8QK")
    command(session, "try-again")
    assert session.game.history.cursor == 0
