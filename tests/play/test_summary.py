"""What a review blames and praises, and how its last page sums that up."""

import re

import pytest

from game.play.summary import summary
from game.rules import DRAW
from tests.play.reviews import (
    WON,
    attempt,
    costs_in,
    press,
    read_summary,
    reviewed,
    ticks,
)
from tests.support.helpers import each_game
from tests.support.sessions import (
    command,
    deal,
    play,
    reload,
    run_background,
    standing,
    visit,
)
from tools.bench.review import (
    analysed,
    played_game,
)
from tools.harness.searches import finish


def best_line(session):
    finish(session.game.search_par())
    return session.game.best_line


def test_the_summary_adds_up_to_the_distance_from_the_best_and_the_marks_stay_few():
    added_up = 0
    for number in range(1, 21):
        analysis = analysed(game := played_game("tripeaks", "classic", number))
        assert len(analysis.moments) == min(3, len(analysis.marks))
        if game.is_won and not analysis.is_good_win:
            assert sum(costs_in(summary(analysis))) == game.figure - game.par
            added_up += 1
    assert added_up > 5


def test_wasted_passes_are_the_lesson_where_they_are_the_cost():
    session = deal("pyramid", 1)
    line = best_line(session)
    one_pass = [DRAW] * (len(session.game.start.stock) + 1)
    play(session, one_pass * 4 + line)
    command(session, "review")
    run_background(session)
    lesson = "4 wasted passes through the stock cost 100 moves."
    assert ticks(session)[0] == "passes" and standing(session).startswith(lesson)
    assert attempt(session, session.table.review.mark.better).startswith("Yes! No move is better.")
    assert lesson in read_summary(session) and costs_in(standing(session)) == [100]


def test_after_a_good_win_one_sentence_is_enough_and_it_is_not_help():
    session = deal("tripeaks", WON)
    play(session, best_line(session))
    command(session, "review")
    run_background(session)
    assert re.fullmatch(r"No one could have done better: \d+ cards to spare\.", standing(session))
    assert not session.game.helped


def test_a_slip_beside_the_one_that_lost_the_win_is_called_another():
    text = read_summary(reviewed("tripeaks", 106))
    assert text.startswith("A slip at move 48 lost the win. Another slip cost 2 spare cards.")


def test_a_search_that_is_too_big_is_reported_and_nothing_is_called_faultless(monkeypatch):
    for module in ("game", "best_play"):
        monkeypatch.setattr(f"game.play.{module}.PAGE_STATES", 20)
    text = read_summary(reviewed("pyramid", 1))
    assert text.endswith("The search was too big to check every move.")
    assert "No slips" not in text and "Best possible" not in text


def test_a_deal_that_could_never_be_won_is_measured_in_cards():
    session = reviewed("tripeaks", 4, "no-wrap")
    cleared = 28 - session.game.history.position.cards_left
    assert read_summary(session).startswith(
        f"This deal could never be won. 27 of 28 cards was the most. You cleared {cleared}."
    )
    press(session, "page", 0)
    assert re.search(r" move \d+ (cost|saved) \d+ cards?\.", standing(session))
    command(session, "watch", *["next"] * 60)
    assert session.table.shown.position.cards_left == 1


def test_a_score_is_measured_in_points():
    text = read_summary(reviewed("pyramid", 1, "passes-3,points,strict,two-piles"))
    assert text == "A win with no slips, 15 points from the best possible."


@each_game
def test_in_a_puzzle_nothing_is_luck(game):
    kinds = set()
    for number in range(1, 9):
        played = played_game(game, "puzzle", number)
        session = visit(f"game={game}&puzzle={played.deal.puzzle}")
        play(session, played.history.moves)
        command(session, "review")
        press(session, "agree")
        assert re.fullmatch(r"No slips\.|A slip at .+ win\.", read_summary(session))
        kinds |= set(ticks(session))
    assert "lost" in kinds and kinds <= {"lost", "find"}


def won_by_hints(game, number, rules):
    session = deal(game, number, rules=rules)
    while not session.game.is_won:
        command(session, "hint")
        play(session, [session.table.hint])
    return session


@pytest.mark.parametrize(
    "sample",
    [
        ("pyramid", 747, "classic"),
        ("pyramid", 1, "passes-3,points,strict,two-piles"),
        *(("tripeaks", number, rules) for number in (1, 2) for rules in ("streaks", "open")),
    ],
    ids=str,
)
def test_no_move_that_a_hint_advised_is_a_slip_even_after_a_reload(sample):
    session = reload(won_by_hints(*sample))
    command(session, "review")
    run_background(session)
    assert "slip" not in ticks(session)
    assert not re.search("slips? cost", read_summary(session))
