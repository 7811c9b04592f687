"""A led game through Previous, a restart, a correction, a reload and closing it."""

from random import Random

import pytest

from game.assist import LEADING
from game.records.store import PREFIX
from game.rules.games import read_rules
from game.rules.tripeaks import TRIPEAKS
from tests.support.dialogs import Opened
from tests.support.leading import (
    START,
    answer,
    led,
    step,
    to_the_end,
    until_asked,
)
from tests.support.other_app import OtherApp, half_played
from tests.support.sessions import command, deal, reload, said, standing


def close_and_go_on(session):
    command(session, "cancel")
    opened = Opened(reload(session), "solve")
    opened.press("lead")
    return opened.session


BREAKS = {"none": lambda session: session, "reload": reload, "close": close_and_go_on}
after_each_break = pytest.mark.parametrize("take_a_break", BREAKS.values(), ids=BREAKS)


@after_each_break
def test_a_wrong_rank_is_asked_again_after_previous_and_next(take_a_break):
    other = OtherApp(TRIPEAKS, START)
    session = led(other)
    for _ in range(12):
        until_asked(session, other)
        asked = session.table.replay.asked
        answer(session, min(session.table.replay.possible_ranks - {other.rank_at(asked)}))
        session = take_a_break(session)
        command(session, "previous", "next")
        assert session.table.replay.asked == asked
        while session.table.replay.asked is not None:
            step(session, other)
    assert to_the_end(session, other) == "That wins."


@after_each_break
def test_previous_takes_back_a_restart(take_a_break):
    other = OtherApp(TRIPEAKS, START)
    session = led(other)
    for _ in range(12):
        step(session, other)
    before = session.table.replay.draft, standing(session)
    command(session, "first-step")
    assert (session.table.shown.cursor, said(session)) == (0, "Restarted. Previous takes you back.")
    command(session, "first-step", "next")
    session = take_a_break(session)
    command(session, "previous", "previous")
    assert (session.table.replay.draft, standing(session)) == before
    assert to_the_end(session, other) == "That wins."


def test_previous_takes_back_the_next_that_began_another_try():
    other = OtherApp(TRIPEAKS, half_played(TRIPEAKS, 10, 26))
    session = led(other, "cards")
    while not other.restarts:
        before = session.table.shown.position, standing(session)
        assert step(session, other)
    command(session, "previous")
    assert (session.table.shown.position, standing(session)) == before


def test_previous_unwinds_any_run_of_moves_answers_restarts_and_reloads():
    session, rng = led(OtherApp(TRIPEAKS, START)), Random(1)
    first = session.table.replay.draft
    for _ in range(80):
        replay = session.table.replay
        if replay.asked is not None:
            answer(session, rng.choice(sorted(replay.possible_ranks)))
        else:
            command(session, rng.choice(["next"] * 6 + ["previous", "first-step"]))
        session = reload(session) if rng.random() < 0.2 else session
    assert session.table.replay.draft.earlier
    while session.table.replay.can_step(-1):
        command(session, "previous")
    assert session.table.replay.draft == first


def test_a_closed_solution_reopens_on_its_game_and_at_its_step():
    opened = Opened(deal("tripeaks"), "solve")
    opened.choose("text", "Pyramid deal 3")
    assert opened.shows("solve-show")
    opened.press("show")
    command(opened.session, *["next"] * 4)
    caption, moves = standing(opened.session), opened.session.table.shown.cursor
    assert caption.startswith("Step 5 of")
    command(opened.session, "cancel")
    opened = Opened(reload(opened.session), "solve")
    assert opened["solve-game-pyramid"]["checked"]
    assert opened.shows("solve-lead")
    assert opened.text("solve-lead") == f"Go on after {moves} moves"
    opened.press("lead")
    assert standing(opened.session) == caption
    opened = Opened(opened.session, "solve")
    assert opened.shows("solve-show")
    opened.press("show")
    assert standing(opened.session).startswith("Step 1 of")
    command(opened.session, *["next"] * 99, "cancel")
    assert not Opened(opened.session, "solve").shows("solve-lead")


@pytest.mark.parametrize("choice", [("goal", "7"), ("rules", "streaks")])
def test_a_closed_solution_is_planned_again_for_another_goal_or_other_rules(choice):
    opened = Opened(deal("tripeaks"), "solve")
    opened.choose("text", "3")
    assert opened.shows("solve-show")
    opened.press("show")
    command(opened.session, "next", "cancel")
    opened.dialog.begin()
    opened.choose(*choice)
    opened.press("lead")
    assert opened.session.table.replay.plan is None
    assert opened.session.table.shown.cursor


def test_a_card_is_remembered_through_a_restart():
    other = OtherApp(TRIPEAKS, START)
    session = led(other)
    until_asked(session, other)
    while session.table.replay.asked is not None:
        step(session, other)
    moves = other.history.cursor
    command(session, "first-step", *["next"] * moves, "previous", "next")
    assert (session.table.shown.cursor, session.table.replay.asked) == (moves, None)


@pytest.mark.parametrize(("game", "number", "moves"), [("tripeaks", 10, 26), ("pyramid", 3, 16)])
def test_a_reload_resumes_it_at_any_step_until_it_is_closed(game, number, moves):
    rules = read_rules(game, "classic")
    other = OtherApp(rules, half_played(rules, number, moves))
    session = led(other, "cards")
    while step(session, other):
        caption, session = standing(session), reload(session)
        assert standing(session) == caption
    assert other.history.cursor > 3
    assert bool(other.restarts) == (game == "tripeaks")
    command(session, "cancel")
    assert PREFIX + LEADING not in session.storage.items
    assert reload(session).table.replay is None


def test_solve_goes_on_from_where_it_was_closed():
    other = OtherApp(TRIPEAKS, START)
    session = led(other)
    for _ in range(12):
        step(session, other)
    caption = standing(session)
    command(session, "cancel")
    opened = Opened(reload(session), "solve")
    assert opened.text("solve-lead") == f"Go on after {other.history.cursor} moves"
    opened.press("lead")
    assert standing(opened.session) == caption


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_an_answer_can_be_corrected_or_forgotten_in_solve(is_forgotten):
    other = OtherApp(TRIPEAKS, START)
    session = led(other)
    while not isinstance(slot := session.table.replay.asked, int):
        step(session, other)
    moves, rank = other.history.cursor, other.rank_at(slot)
    answer(session, min(session.table.replay.possible_ranks - {rank}))
    opened = Opened(session, "solve")
    opened.press("cell", slot)
    opened.press("unknown") if is_forgotten else opened.press("rank", rank)
    assert session.table.replay is None
    opened.press("lead")
    assert (session.table.shown.cursor, session.table.replay.asked == slot) == (moves, is_forgotten)
    assert to_the_end(session, other) == "That wins."
