"""The review at the table: its pages, trying a move, and what counts as help."""

import re
from gettext import NullTranslations

import pytest

from game.play.best_play import THE_WIN
from game.text.language import language
from tests.play.reviews import (
    LOST,
    WON,
    attempt,
    costs_in,
    marked,
    opened,
    press,
    reviewed,
    ticks,
)
from tests.support.helpers import each_game
from tests.support.sessions import (
    act,
    command,
    message,
    play,
    run_background,
    standing,
    tap,
    view,
)
from tools.bench.review import (
    verdicts_at_first_mark,
)
from tools.build.page import dialogs


def test_it_opens_at_the_costliest_mark_and_next_leads_to_the_summary():
    session = reviewed("tripeaks", WON)
    costliest = max(
        it.cost for it in session.table.review.analysis.marks.values() if not it.is_find
    )
    assert costs_in(standing(session))[0] == costliest
    command(session, *["next"] * len(ticks(session)))
    assert standing(session).startswith("Your win: ")
    assert view(session)["review-next"]["aria-disabled"]


@each_game
def test_it_says_that_it_costs_a_stone_and_shows_nothing_until_the_player_agrees(game):
    session = opened(game, LOST[game])
    command(session, "next", "previous")
    press(session, "show")
    press(session, "page", 0)
    assert "will not earn the stone" in standing(session)
    assert not (ticks(session) or marked(session, "data-played") or session.game.helped)
    command(session, "cancel", "review")
    press(session, "agree")
    assert "lost the win" in standing(session) and session.game.helped
    command(session, "cancel", "review")
    assert "lost the win" in standing(session)


@pytest.mark.parametrize("sample", [("tripeaks", 106), ("pyramid", LOST["pyramid"])])
def test_a_slip_is_asked_and_each_try_is_judged_without_touching_the_game(sample):
    session = reviewed(*sample)
    review, line = session.table.review, session.game.history.line
    mark, step = review.mark, review.at
    assert standing(session).endswith("Can you find a better one?")
    assert not marked(session, "data-hint") and not marked(session, "data-named")
    assert attempt(session, mark.worse).startswith("That is the move that you played.")
    spoken = [change.message.spoken for change in session.changes if change.message]
    assert spoken[-1].startswith("You tried: ") and session.table.shown.cursor == step
    assert attempt(session, mark.better).startswith("Yes! That keeps the win.")
    assert session.table.shown.cursor == step + 1 and session.game.history.line == line
    press(session, "show")
    assert marked(session, "data-hint") == set(map(str, mark.better))
    assert marked(session, "data-played") == set(map(str, mark.worse))
    assert message(session).spoken.startswith("You chose: ")
    command(session, "play-on")
    play(session, [mark.better])
    assert session.game.solver.can_win(session.game.history.position)


def test_a_try_that_is_no_better_is_told_its_cost_and_is_not_played():
    answers = set()
    for number in range(1, 13):
        session = reviewed("tripeaks", number)
        review = session.table.review
        if not review.takes_moves:
            continue
        moves = session.game.rules.legal_moves(review.history.position)
        truths = [true for _, true in verdicts_at_first_mark(review.analysis)]
        for move, cost in zip(moves, truths, strict=True):
            if cost and move != review.mark.worse:
                answer = "loses the win" if cost == THE_WIN else f"costs {cost} move"
                assert answer in attempt(session, move) and not review.has_moved
                answers.add(answer.split()[0])
    assert answers == {"loses", "costs"}


def test_what_could_not_be_known_is_told_and_not_asked():
    sessions = (reviewed("tripeaks", number) for number in range(1, 20))
    session = next(it for it in sessions if standing(it).startswith("You could not have known"))
    assert "Better, as it turned out: " in standing(session) and "?" not in standing(session)
    assert marked(session, "data-hint")


def test_escape_and_a_turn_of_the_page_clear_the_selection():
    session = reviewed("pyramid", LOST["pyramid"])
    place = session.table.review.mark.worse[0]
    for way in ("cancel", "next"):
        tap(session, place)
        assert session.table.selected == place
        command(session, way)
        assert session.table.review and session.table.selected is None


def test_marks_that_arrive_leave_the_page_being_read_alone():
    session = opened("tripeaks", 106)
    act(session, session.table.press("agree", ""))
    before, changes = standing(session), len(session.changes)
    assert ticks(session) == ["lost"]
    run_background(session)
    assert "slip" in ticks(session) and standing(session) == before
    assert not any(change.message or change.transition for change in session.changes[changes:])


def test_reviewing_a_win_keeps_its_stones_but_a_mark_is_help_for_another_try():
    session = opened("tripeaks", WON)
    stones = session.ledger.stones(session.game)
    assert stones["Without help"] and not session.game.helped
    run_background(session)
    command(session, "cancel")
    assert session.game.helped
    assert [*session.ledger.stones(session.game).values()] == [*stones.values()]


def test_every_sentence_of_a_review_follows_a_change_of_language(monkeypatch):
    class Capitals(NullTranslations):
        def gettext(self, message):
            return re.sub(r"\{\w+\}|.", lambda it: it[0] if it[0][1:] else it[0].upper(), message)

        def pgettext(self, context, message):
            return self.gettext(message)

        def ngettext(self, one, many, count):
            return self.gettext(many)

    sessions = [reviewed("tripeaks", WON), reviewed("pyramid", LOST["pyramid"])]
    monkeypatch.setattr(language, "catalogue", Capitals())
    for session in sessions:
        assert ticks(session)
        for _ in ticks(session):
            assert standing(session).isupper()
            press(session, "show")
            assert standing(session).isupper()
            command(session, "next")


def test_the_guides_key_says_that_at_a_star_the_move_played_has_the_ring():
    sessions = (reviewed("tripeaks", number) for number in range(1, 20))
    session = next(it for it in sessions if "find" in ticks(it))
    press(session, "page", ticks(session).index("find"))
    step = session.table.review.at
    assert marked(session, "data-hint") == set(map(str, session.game.history.moves[step]))
    assert "At a star it is the other way round: your move has the gold ring" in dialogs()
