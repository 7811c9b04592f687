"""Being led through a game in another app, whose hidden cards nobody may know yet."""

from random import Random

import pytest

from game.assist.draft import draft_of
from game.assist.led_game import LedGame
from game.assist.plans import advise_towards
from game.deals.numbers import numbered_deck
from game.records.store import PREFIX
from game.rules import OPEN_GOALS
from game.rules.games import read_rules, variants
from game.rules.goal import Goal
from game.rules.tripeaks import TRIPEAKS
from game.solve.games import best_lines, make_solver
from tests.support.dialogs import Opened
from tests.support.helpers import cards, first_unwinnable, position
from tests.support.leading import (
    DECK,
    START,
    answer,
    led,
    step,
    to_the_end,
)
from tests.support.other_app import OtherApp, half_played
from tests.support.sessions import act, command, deal, said, standing, tap, view
from tools.harness.searches import last_line


def the_most(rules, start, goal):
    end = rules.play_all(start, last_line(best_lines(rules, start, goal)))
    return goal.progress(rules, start, end)


@pytest.mark.parametrize("rules", variants("tripeaks"), ids=repr)
def test_it_leads_to_a_win_if_there_is_one_and_else_to_the_most_cards(rules):
    for number in (first_unwinnable("tripeaks"), Random(rules.text).randrange(1, 10**6)):
        other = OtherApp(rules, rules.start(numbered_deck(number)))
        session = led(other)
        ending = to_the_end(session, other)
        most = the_most(rules, other.start, Goal("cards"))
        assert other.history.position.cards_left == 28 - most, number
        assert ending == ("That wins." if most == 28 else f"Proven best: {most} of 28 cards.")
        assert not [key for key in session.storage.items if key.startswith(f"{PREFIX}result:")]


@pytest.mark.parametrize("name", ["cards", "score", "7", "K"])
def test_a_half_played_game_is_led_to_the_most_that_its_goal_allows(name):
    rules, goal = read_rules("tripeaks", "streaks"), OPEN_GOALS[name]
    for number in range(1, 5):
        other = OtherApp(rules, half_played(rules, number, 24))
        ending = to_the_end(led(other, name), other)
        got = goal.progress(rules, other.start, other.history.position)
        assert f": {got:,} " in ending
        if not ending.startswith("Best found, not proven"):
            assert (ending[:11], got) == ("Proven best", the_most(rules, other.start, goal))
        else:
            assert (name, other.is_won) == ("score", True)


@pytest.mark.parametrize("name", ["clear", "cards", "score", "7"])
def test_a_half_played_pyramid_is_led_to_its_goal(name):
    rules = read_rules("pyramid", "passes-2,points,strict,two-piles")
    other = OtherApp(rules, half_played(rules, 2, 18))
    to_the_end(led(other, name), other)
    goal = Goal("cards" if name == "clear" else name)
    got = goal.progress(rules, other.start, other.history.position)
    assert got == the_most(rules, other.start, goal) > 0


def test_the_run_that_takes_the_goals_rank_comes_first():
    now = position(
        {3: "7H", 4: "9D", 5: "TD", 6: "JD", 0: "KS", 1: "KD"}, stock="2D 3D", waste="8C"
    )
    unknown = frozenset(now.stock)
    moves = [advise_towards(Goal(name), TRIPEAKS, now, unknown).move for name in ("7", "J")]
    assert moves == [(3,), (4,)]


@pytest.mark.parametrize("name", ["clear", "score", "7"])
def test_no_advice_depends_on_a_stand_in(name):
    rules, goal = read_rules("tripeaks", "streaks"), OPEN_GOALS[name]
    for number in range(1, 16):
        now = half_played(rules, number, 14)
        covered = {card for at, card in enumerate(now.tableau) if not rules.is_face_up(now, at)}
        unknown = sorted({*covered, *now.stock, *now.waste[:-1]})
        swaps = dict(zip(unknown, Random(number).sample(unknown, len(unknown)), strict=True))
        swapped = type(now)(*(tuple(swaps.get(card, card) for card in part) for part in now[:3]))
        first, second = (
            advise_towards(goal, rules, each, frozenset(unknown)) for each in (now, swapped)
        )
        assert first == second


def test_a_lost_verdict_holds_whatever_the_unknown_cards_are():
    """The four 5s lie on all the 4s and 6s, which nobody will ever see."""
    trap = cards("5C 5D 5H 5S 4C 4D 4H 4S 6C 6D 6H 6S")
    placed = dict(zip((18, 19, 20, 21, 9, 10, 11, 12, 3, 4, 5, 0), trap, strict=True))
    rest = [card for card in DECK if card not in trap]
    start = TRIPEAKS.start(tuple(placed.get(index) or rest.pop() for index in range(52)))
    other = OtherApp(TRIPEAKS, start)
    session = led(other)
    most = the_most(TRIPEAKS, start, Goal("cards"))
    assert to_the_end(session, other) == f"Proven best: {most} of 28 cards."
    assert len(session.table.replay.unknown) > 8
    assert not make_solver(TRIPEAKS, start).can_win(start)


def test_no_stand_in_is_shown_spoken_or_shared():
    other = OtherApp(TRIPEAKS, START)
    session = led(other)
    for _ in range(30):
        unknown = {card.code for card in session.table.replay.unknown}
        assert not unknown & {each.get("data-card") for each in view(session).values()}
        assert not unknown & set(Opened(session, "share")["share-text"]["value"].split())
        if (asked := session.table.replay.asked) is not None:
            assert view(session)[f"place-{asked}"]["aria-label"].startswith("unknown card")
            assert view(session)["pad-controls"]["hidden"] is None
        assert step(session, other)


def test_the_player_may_make_another_move_but_not_an_illegal_one():
    session = led(OtherApp(TRIPEAKS, START))
    legal = set(TRIPEAKS.legal_moves(START))
    tap(session, next(slot for slot in range(18, 28) if (slot,) not in legal))
    assert (said(session), session.table.shown.cursor) == ("That card cannot be played here.", 0)
    tap(session, *min(legal - {session.table.replay.marked}, key=str))
    assert session.table.shown.cursor == 1


def test_a_fifth_card_of_a_rank_is_refused():
    opened = Opened(deal("tripeaks"), "solve")
    for rank in (9, 9, 9, 9, 5, 5, 5, 7, 7, 7, 1):
        opened.press("rank", rank)
    opened.press("lead")
    command(opened.session, "next")
    answer(opened.session, 9)
    assert said(opened.session).startswith("All four of that rank")
    assert standing(opened.session) == "Which card did you draw?"


def test_a_card_is_named_once_answered_even_if_its_stand_in_was_right():
    start = position({0: "AC", 3: "9D"}, stock="2D", waste="8C")
    session = deal("tripeaks")
    act(session, session.table.show(LedGame(draft_of(TRIPEAKS, start, cards("AC")))))
    command(session, "next")
    assert view(session)["place-0"]["aria-label"].startswith("unknown card")
    answer(session, 1)
    assert view(session)["place-0"]["aria-label"].startswith("ace,")
