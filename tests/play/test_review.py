import re
from gettext import NullTranslations
from itertools import islice
from random import Random

import pytest

from game.deals.deal import Deal
from game.play.analysis import MOST_FINDS, MOST_SLIPS
from game.text.language import language
from tests.support.helpers import each_game, each_variant, ending
from tests.support.sessions import (
    act,
    command,
    deal,
    message,
    play,
    reload,
    run_background,
    standing,
    view,
    visit,
)
from tools.bench.review import analysed, disagreements, played_game, played_out
from tools.build.page import html

WON = 7  # a TriPeaks deal that the player wins, with a mark of each kind
LOST = {"tripeaks": 6, "pyramid": 3}


def opened(game, number, rules="classic"):
    """The review of an imperfect player's game, before any search."""
    session = deal(game, number, rules=rules)
    play(session, played_game(game, rules, number).history.moves)
    command(session, "review")
    return session


def reviewed(*arguments):
    session = opened(*arguments)
    run_background(session)
    return session


def slide(session, page):
    return act(session, session.table.press("move", str(page)))


def ticks(session):
    """The kind of each mark on the strip, by its move's number."""
    children = enumerate(view(session)["review-ticks"]["children"], start=1)
    return {number: tick["data-mark"] for number, (_, tick) in children if tick["data-mark"]}


def marked(session, attribute):
    found = view(session).items()
    return {name.removeprefix("place-") for name, it in found if it.get(attribute) is not None}


def test_every_mark_agrees_with_a_fresh_search():
    samples = [
        *(("tripeaks", "classic", number) for number in range(1, 9)),
        *(("tripeaks", "no-wrap,open", number) for number in (2, 4)),
        *((game, "puzzle", number) for game in ("tripeaks", "pyramid") for number in range(1, 7)),
        ("pyramid", "classic", 1),
        ("pyramid", "classic", 3),
        ("pyramid", "passes-1", 1),
    ]
    kinds = set()
    for sample in samples:
        analysis = analysed(played_game(*sample))
        assert list(disagreements(analysis)) == [], sample
        kinds |= {mark.kind for mark in analysis.marks.values()}
    assert kinds == {"lost", "slip", "luck", "find"}


@each_variant
def test_the_marks_of_a_position_agree_under_every_set_of_rules(rules):
    starts = (Deal(ending(rules, seed, cards_left=10)._replace(resets=0)) for seed in range(80))
    analyses = (analysed(played_out(rules, start, Random(1))) for start in starts)
    with_marks = list(islice((analysis for analysis in analyses if analysis.marks), 3))
    assert [list(disagreements(analysis)) for analysis in with_marks] == [[], [], []]


def test_the_check_notices_a_wrong_cost():
    analysis = analysed(played_game("tripeaks", "classic", WON))
    step, mark = next(iter(analysis.marks.items()))
    analysis.marks[step] = mark._replace(cost=mark.cost + 1)
    assert len(list(disagreements(analysis))) == 1


def test_slips_and_luck_add_up_to_the_distance_from_par_and_the_marks_stay_few():
    added_up = 0
    for number in range(1, 16):
        analysis = analysed(game := played_game("tripeaks", "classic", number))
        kinds = [mark.kind for mark in analysis.marks.values()]
        assert kinds.count("slip") <= MOST_SLIPS and kinds.count("find") <= MOST_FINDS
        if game.is_won and not analysis.has_more:
            assert (
                sum(analysis.slips) + analysis.bad_luck + analysis.hints_cost
                == game.figure - game.par
            )
            added_up += 1
    assert added_up > 5


def test_it_opens_with_a_summary_and_next_and_previous_go_from_mark_to_mark():
    session = reviewed("tripeaks", WON)
    summary, pages = standing(session), list(ticks(session))
    spare, most = len(session.game.history.position.stock), 51 - session.game.par
    assert re.match(r"\d slips? cost \d+ moves?\.", summary)
    assert summary.endswith(
        f"Your win: {spare} cards to spare. Best possible: {most} cards to spare."
    )
    for page in pages:
        command(session, "next")
        assert f" move {page} " in standing(session)
        assert session.table.shown.cursor == page - 1
    command(session, "next")
    assert standing(session).startswith("The end")
    assert view(session)["review-next"]["aria-disabled"]
    command(session, *["previous"] * (len(pages) + 1))
    assert standing(session) == summary


def test_every_move_can_be_reached_and_a_near_miss_lands_on_the_mark():
    session = reviewed("tripeaks", WON)
    marks, total = ticks(session), session.game.history.cursor
    for number in range(1, total + 1):
        act(session, session.table.press("by", "1"))
        assert view(session)["review-strip"]["aria-valuetext"] == f"Move {number} of {total}"
        assert standing(session).startswith(f"Move {number} of") == (number not in marks)
    slide(session, min(marks) - 1)
    assert session.table.review.page == min(marks)


@each_game
def test_the_losing_move_and_a_better_one_show_and_the_better_one_wins(game):
    session = reviewed(game, LOST[game])
    number = next(number for number, kind in ticks(session).items() if kind == "lost")
    assert f" move {number} lost the win." in standing(session)
    assert re.search(r"table\. Best possible: \d+ (moves|cards to spare)\.$", standing(session))
    slide(session, number)
    better, played = session.table.review.marked, session.game.history.moves[number - 1]
    assert marked(session, "data-hint") == set(map(str, better))
    assert marked(session, "data-played") == set(map(str, played))
    assert message(session).spoken.startswith("Your move: ")
    command(session, "play-on")
    play(session, [better])
    assert session.game.history.cursor == number
    assert session.game.solver.can_win(session.game.history.position)


def test_a_slip_beside_the_one_that_lost_the_win_is_called_another():
    summary = standing(reviewed("tripeaks", 106))
    assert summary.startswith("A slip at move 48 lost the win. Another slip cost 2 moves.")


def test_marks_that_arrive_leave_the_page_being_read_alone():
    number = min(ticks(reviewed("tripeaks", WON)))
    session = opened("tripeaks", WON)
    assert standing(session) == "Looking for the moves that mattered…"
    slide(session, number)
    before, changes = (standing(session), marked(session, "data-hint")), len(session.changes)
    run_background(session)
    assert number in ticks(session)
    assert (standing(session), marked(session, "data-hint")) == before
    assert not any(change.message or change.transition for change in session.changes[changes:])


def test_a_search_that_is_too_big_is_reported_and_nothing_is_called_faultless(monkeypatch):
    for module in ("game", "analysis"):
        monkeypatch.setattr(f"game.play.{module}.PAGE_STATES", 20)
    summary = standing(reviewed("pyramid", 1))
    assert summary.endswith("The search was too big to check every move.")
    assert "No slips" not in summary and "Best possible" not in summary


def test_a_deal_that_could_never_be_won_is_measured_in_cards():
    session = reviewed("tripeaks", 4, "no-wrap")
    cleared = 28 - session.game.history.position.cards_left
    assert standing(session).startswith(
        f"This deal could never be won. 27 of 28 cards was the most. You cleared {cleared}."
    )
    command(session, "next")
    assert re.search(r" move \d+ (cost|saved) \d+ cards?\.", standing(session))
    command(session, "watch", *["next"] * 60)
    assert session.table.shown.position.cards_left == 1


def test_a_score_is_measured_in_points():
    summary = standing(reviewed("pyramid", 1, "passes-3,points,strict,two-piles"))
    assert re.search(r"cost \d+ points\..* Your win: 1,2\d\d points\.", summary)
    assert summary.endswith("Best possible: 1,290 points.")


@each_game
def test_in_a_puzzle_nothing_is_luck(game):
    kinds = set()
    for number in range(1, 9):
        played = played_game(game, "puzzle", number)
        session = visit(f"game={game}&puzzle={played.deal.puzzle}")
        play(session, played.history.moves)
        command(session, "review")
        run_background(session)
        assert re.fullmatch(r"No slips\..* Solved in .+|A slip at .+ win\.", standing(session))
        kinds |= set(ticks(session).values())
    assert "lost" in kinds and kinds <= {"lost", "find"}


def test_reviewing_a_win_keeps_its_stones_but_a_mark_is_help_for_another_try():
    session = reviewed("tripeaks", WON)
    stones = session.ledger.stones(session.game)
    assert stones["Without help"] and not session.game.helped
    command(session, "next", "cancel")
    assert session.game.helped and session.ledger.stones(session.game) == stones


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
    assert "slip" not in ticks(session).values()
    assert not re.search("slips? cost", standing(session))
    if sample[1] == 747:
        assert "Hints play to win, not for the best result." in standing(session)


def test_every_sentence_of_a_review_follows_a_change_of_language(monkeypatch):
    class Capitals(NullTranslations):
        def gettext(self, message):
            return re.sub(r"\{\w+\}|.", lambda it: it[0] if it[0][1:] else it[0].upper(), message)

        def pgettext(self, context, message):
            return self.gettext(message)

        def ngettext(self, one, many, count):
            return self.gettext(many)

    sessions = [reviewed("tripeaks", WON), reviewed("pyramid", LOST["pyramid"])]
    for session in sessions:
        command(session, "next")
    monkeypatch.setattr(language, "catalogue", Capitals())
    for session in sessions:
        assert ticks(session)
        for _ in ticks(session):
            assert " MOVE " in standing(session) and standing(session).isupper()
            command(session, "next")


def test_the_guides_key_says_that_at_a_star_the_move_played_has_the_ring():
    session = reviewed("tripeaks", WON)
    number = next(number for number, kind in ticks(session).items() if kind == "find")
    slide(session, number)
    assert marked(session, "data-hint") == set(map(str, session.game.history.moves[number - 1]))
    assert "At a star it is the other way round: your move has the gold ring" in html()
