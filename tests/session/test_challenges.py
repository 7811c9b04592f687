from datetime import date, datetime, timedelta
from random import Random

import pytest

from game.coach import advice
from game.deals.challenges import FIRST_DAY, challenge_of, sentence
from game.rules import DRAW, GAMES, Goal
from game.solve.games import make_solver
from game.text import labels, reasons
from tests.dialogs.test_solve_text import played, reopened, solve
from tests.support.claims import checked, hints_said
from tests.support.helpers import position
from tests.support.sessions import play, reload, said, view, visit, win

LATER = datetime(2027, 2, 1)
FORTNIGHT = [FIRST_DAY + timedelta(days) for days in range(14)]


def records(session):
    return [key for key in session.storage.items if "challenge:" in key or "result:" in key]


def test_a_link_chooses_the_game_and_the_greeting_says_the_task():
    session = visit("challenge=2027-01-06&game=pyramid&rules=strict", now=LATER)
    rules, deal = challenge_of(date(2027, 1, 6))
    assert (session.game.rules, session.game.deal) == (rules, deal)
    assert said(session) == view(session)["goal-counter"]["title"] == sentence(rules, deal)
    assert labels.house_rules(rules) in view(session)["goal-left"]["text"]
    assert view(session)["goal"]["text"] == str(deal.goal.target)


def test_the_goal_counter_tells_the_pass_after_a_reset():
    session = visit("challenge=2026-12-28", now=LATER)
    assert view(session)["goal-left"]["text"] == "2 passes · 15 to go"
    play(session, [DRAW] * 25)
    assert view(session)["goal-left"]["text"] == "Pass 2 of 2 · 15 to go"


def test_a_puzzle_comes_first_in_a_link():
    assert visit("challenge=today&puzzle=3").game.deal.puzzle == 3


def test_it_survives_a_reload():
    session = visit("challenge=today")
    play(session, [DRAW])
    again = reload(session)
    assert (again.game.deal, again.game.history.cursor) == (session.game.deal, 1)


def test_reaching_the_target_wins_and_counts_in_no_win_rate():
    session = visit("challenge=today")
    win(session)
    (key,) = records(session)
    assert key.endswith("challenge:2026-12-25")


def test_a_day_to_come_plays_and_records_nothing():
    session = visit("challenge=2026-12-26")
    assert "has not come yet" in said(session)
    win(session)
    assert not records(session)


def test_a_day_before_the_first_is_refused_and_a_game_is_dealt():
    session = visit("challenge=2026-12-24")
    assert "There is no challenge before 25 December 2026." in said(session)
    assert session.game.deal.number


@pytest.mark.parametrize("day", FORTNIGHT, ids=str)
def test_hints_reach_the_target_with_true_reasons(day):
    rules, deal = challenge_of(day)
    solver = make_solver(rules, deal.start(rules), deal.goal)
    names = [checked(*each) for each in hints_said(solver)]
    assert names[-1] == "REACHES_GOAL"
    assert not {"HIDDEN_RUN", "KEEPS_FOR_RUN"} & set(names)


@pytest.mark.parametrize("day", FORTNIGHT[:7], ids=str)
def test_the_order_of_the_stock_changes_no_reason_unless_the_hint_says_so(day):
    rules, deal = challenge_of(day)
    start, rng, compared = deal.start(rules), Random(1), 0
    solver, now = make_solver(rules, start, deal.goal), start
    while len(now.stock) > 16 and (own := advice.hint(solver, now)):
        other = now._replace(stock=(now.stock[0], *rng.sample(now.stock[1:], len(now.stock) - 1)))
        other_start = start._replace(stock=start.stock[: -len(now.stock)] + other.stock)
        then = advice.hint(make_solver(rules, other_start, deal.goal), other)
        if then and then.move == own.move == DRAW:
            assert own.reason == then.reason or reasons.SOLVER_LOOKED() in (own.reason, then.reason)
            compared += 1
        now = rules.play(now, own.move)
    assert compared


def test_the_coach_prefers_the_card_that_the_goal_counts():
    rules = GAMES["tripeaks"]
    start = position({0: "7H", 1: "9H", 2: "7S"}, "8C 8D 8H", "8S")
    for goal, slots in ((Goal("7", 2), (0, 2)), (Goal("9", 1), (1,))):
        assert advice.hint(make_solver(rules, start, goal), start).move[0] in slots


@pytest.mark.parametrize("day", FORTNIGHT[:2], ids=str)
def test_solve_plays_a_challenge_as_that_challenge_even_after_it_was_closed(day):
    opened = solve("pyramid")
    opened.choose("text", f"challenge {day}")
    game = played(reopened(opened))
    assert (game.rules, game.deal) == challenge_of(day)
