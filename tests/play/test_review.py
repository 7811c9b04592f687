import re
from gettext import NullTranslations
from itertools import islice
from random import Random

import pytest

from game.deals.deal import Deal
from game.play.best_play import THE_WIN
from game.play.summary import summary
from game.rules import DRAW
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
    tap,
    view,
    visit,
)
from tools.bench.review import (
    analysed,
    disagreements,
    played_game,
    played_out,
    verdicts_at_first_mark,
)
from tools.build.page import dialogs
from tools.harness.searches import finish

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
    press(session, "agree")
    return session


def press(session, action, value=""):
    act(session, session.table.press(action, str(value)))
    run_background(session)


def ticks(session):
    """The kind of each mark on offer, in the order of their buttons."""
    buttons = (view(session)[f"review-mark-{page}"] for page in range(3))
    return [button["data-mark"] for button in buttons if button["data-mark"]]


def read_summary(session):
    press(session, "page", 3)
    return standing(session)


def attempt(session, move):
    tap(session, *move)
    run_background(session)
    return standing(session)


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
    kinds, costs = set(), set()
    for sample in samples:
        analysis = analysed(played_game(*sample))
        assert list(disagreements(analysis)) == [], sample
        for told, true in verdicts_at_first_mark(analysis):
            assert told == true, sample
            costs.add(told)
        kinds |= {mark.kind for mark in analysis.marks.values()}
    assert {0, 2, THE_WIN} <= costs
    assert kinds >= {"lost", "slip", "luck", "find"}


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


def costs_in(text):
    return [int(found) for found in re.findall(r"cost (\d+)", text)]


def test_the_summary_adds_up_to_the_distance_from_the_best_and_the_marks_stay_few():
    added_up = 0
    for number in range(1, 21):
        analysis = analysed(game := played_game("tripeaks", "classic", number))
        assert len(analysis.moments) == min(3, len(analysis.marks))
        if game.is_won and not analysis.is_good_win:
            assert sum(costs_in(summary(analysis))) == game.figure - game.par
            added_up += 1
    assert added_up > 5


def best_line(session):
    finish(session.game.search_par())
    return session.game.best_line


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


def test_a_slip_beside_the_one_that_lost_the_win_is_called_another():
    text = read_summary(reviewed("tripeaks", 106))
    assert text.startswith("A slip at move 48 lost the win. Another slip cost 2 moves.")


def test_marks_that_arrive_leave_the_page_being_read_alone():
    session = opened("tripeaks", 106)
    act(session, session.table.press("agree", ""))
    before, changes = standing(session), len(session.changes)
    assert ticks(session) == ["lost"]
    run_background(session)
    assert "slip" in ticks(session) and standing(session) == before
    assert not any(change.message or change.transition for change in session.changes[changes:])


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


def test_reviewing_a_win_keeps_its_stones_but_a_mark_is_help_for_another_try():
    session = opened("tripeaks", WON)
    stones = session.ledger.stones(session.game)
    assert stones["Without help"] and not session.game.helped
    run_background(session)
    command(session, "cancel")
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
    assert "slip" not in ticks(session)
    assert not re.search("slips? cost", read_summary(session))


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
