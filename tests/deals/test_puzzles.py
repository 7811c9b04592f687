"""Every puzzle is searched here through the real rules, apart from the search that made it."""

from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from itertools import pairwise
from statistics import median

import pytest

from game.deals.inputs import DealError
from game.deals.puzzles import BOOK_SIZE, book_puzzle, daily_puzzle, parse_puzzle, read_puzzle
from game.rules.deck import ACE, KING
from game.rules.games import GAMES
from game.rules.position import DRAW, WASTE
from game.text.puzzles import LESSONS, lesson
from tests.support.puzzles import check_position, check_target, distinct_moves, odds, prospect
from tools.puzzles.likeness import fingerprint

NUMBERS = range(1, BOOK_SIZE + 1)
MONDAY = date(2027, 1, 4)
YEAR = [MONDAY + timedelta(days) for days in range(364)]  # each line of the daily files once

each_game = pytest.mark.parametrize("game", GAMES)


@cache
def book(game):
    return [book_puzzle(game, number) for number in NUMBERS]


@cache
def dailies(game):
    return [puzzle for puzzle in map(daily_puzzle, YEAR) if puzzle[0].name == game]


@each_game
@pytest.mark.parametrize("puzzles", [book, dailies])
def test_each_target_is_the_most_that_its_goal_allows(game, puzzles):
    for rules, deal in puzzles(game):
        check_target(rules, deal)


@each_game
def test_puzzles_are_small_legal_positions_with_nothing_hidden(game):
    for rules, deal in book(game) + dailies(game):
        check_position(rules, deal)


@pytest.mark.parametrize(("game", "last_odds"), [("tripeaks", 200), ("pyramid", 50)])
def test_the_book_gets_harder(game, last_odds):
    puzzles = book(game)
    assert odds(puzzles[0]) == 3
    assert all(odds(puzzle) > last_odds for puzzle in puzzles[-50:])
    after_lessons = puzzles[len(LESSONS[game]) :]
    lucky = [odds(each) for each in puzzles if prospect(*each).luck]
    must_wait = [odds(each) for each in after_lessons if not prospect(*each).luck]
    assert lucky == sorted(lucky)
    assert must_wait == sorted(must_wait)
    assert BOOK_SIZE / 5 < len(must_wait) < BOOK_SIZE / 2
    assert all(odds(later) > odds(earlier) / 2 for earlier, later in pairwise(after_lessons))
    sizes = [deal.cards.cards_left for _, deal in puzzles]
    assert max(sizes[:5]) < 9 < 12 < min(sizes[-50:])


@each_game
def test_a_third_of_the_book_asks_for_a_rank_or_a_score(game):
    goals = [deal.goal for _, deal in book(game)]
    assert 45 <= sum(goal.name == "score" for goal in goals) <= 55
    assert 45 <= sum(goal.rank is not None for goal in goals) <= 55


@each_game
def test_no_two_puzzles_are_one_relabelled(game):
    puzzles = book(game) + dailies(game)
    assert len({fingerprint(rules, deal.cards) for rules, deal in puzzles}) == len(puzzles)


@pytest.mark.parametrize(
    ("game", "slots", "piles", "other_slots", "other_piles", "is_same"),
    [
        ("tripeaks", "5--67", "84", "-5---67", "84", True),  # on another peak
        ("tripeaks", "5--67", "84", "5--76", "84", True),  # mirrored
        ("tripeaks", "5--67", "84", "Q--KA", "2J", True),  # turned
        ("tripeaks", "5--67", "84", "9--87", "6T", True),  # up for down
        ("tripeaks", "5--67", "84", "6--57", "84", False),
        ("tripeaks", "5--67", "84", "5--67", "48", False),
        ("pyramid", "58A", "Q", "J26", "7", True),  # other pairs
        ("pyramid", "58A", "Q", "5A8", "Q", True),  # mirrored
        ("pyramid", "58A", "Q", "58A", "A", False),
    ],
)
def test_a_fingerprint_sees_through_relabelling(
    game, slots, piles, other_slots, other_piles, is_same
):
    rules, one = parse_puzzle(game, f"clear 1 {slots:-<28} {piles}")
    _, other = parse_puzzle(game, f"clear 1 {other_slots:-<28} {other_piles}")
    assert (fingerprint(rules, one.cards) == fingerprint(rules, other.cards)) == is_same


def solutions(rules, deal, steps=(), position=None):
    """Every way to the target, as steps of a position and the move made in it."""
    position = position or deal.cards
    if deal.goal.is_reached(rules, deal.cards, position):
        yield steps
        return
    for move in distinct_moves(rules, position):
        yield from solutions(rules, deal, (*steps, (position, move)), rules.after(position, move))


def uses_what_it_uncovers(rules, steps):
    (before, _), (_, second), *_ = (step for step in steps if step[1] != DRAW)
    return any(slot != WASTE and not rules.is_available(before, slot) for slot in second)


def turns_a_run(rules, steps):
    return any(
        move != DRAW and now.run and now.card_at(move[0]).rank == now.waste[-2].rank
        for now, move in steps
    )


def joins_king_and_ace(rules, steps):
    return any(
        {card.rank for card in now.cards_at((*move, WASTE))} == {KING, ACE} for now, move in steps
    )


def saves_a_card_for_the_stock(rules, steps):
    """A card that fits the first waste card is left, and is played on a drawn one."""
    start = steps[0][0]
    return any(
        move != DRAW and not now.run and now.stock != start.stock and rules.is_legal(start, move)
        for now, move in steps
    )


def saves_a_card_from_the_waste(rules, steps):
    """A card that could go with the waste's goes with one in the pyramid."""
    return any(WASTE not in move and rules.is_legal(now, (move[0], WASTE)) for now, move in steps)


def waits(rules, steps):
    return any(move == DRAW and len(distinct_moves(rules, now)) > 1 for now, move in steps)


def pairs_child_and_parent(rules, steps):
    return any(len(move) == 2 and not rules.is_available(now, move[1]) for now, move in steps)


def goes_back_in_the_waste(rules, steps):
    """A card that a draw has covered is used after all."""
    covered = {now.card_at(WASTE) for now, move in steps if move == DRAW}
    return any(WASTE in move and now.card_at(WASTE) in covered for now, move in steps)


def leaves_cards(rules, steps):
    return rules.after(*steps[-1]).cards_left > 0


def takes_an_eight_from_the_waste(rules, steps):
    return any(WASTE in move and now.card_at(WASTE).rank == 8 for now, move in steps)


def makes_a_run_of_four(rules, steps):
    return any(rules.after(now, move).run >= 4 for now, move in steps)


def uses_the_whole_stock(rules, steps):
    end = rules.after(*steps[-1])
    return not end.stock and not end.waste


IDEAS = {
    "tripeaks": (
        uses_what_it_uncovers,
        turns_a_run,
        joins_king_and_ace,
        saves_a_card_for_the_stock,
        waits,
        leaves_cards,
        makes_a_run_of_four,
    ),
    "pyramid": (
        uses_what_it_uncovers,
        pairs_child_and_parent,
        goes_back_in_the_waste,
        saves_a_card_from_the_waste,
        waits,
        takes_an_eight_from_the_waste,
        uses_the_whole_stock,
    ),
}


@each_game
def test_each_lesson_needs_its_idea(game):
    assert len(IDEAS[game]) == len(LESSONS[game])
    for number, idea in enumerate(IDEAS[game], 1):
        rules, deal = book_puzzle(game, number)
        assert {idea(rules, steps) for steps in solutions(rules, deal)} == {True}, number
        assert lesson(game, number)
    assert lesson(game, len(IDEAS[game]) + 1) == ""


@each_game
def test_the_daily_puzzle_is_gentle_on_monday_and_hardest_on_sunday(game):
    weekdays = [
        [each for each in dailies(game) if each[1].day.weekday() == day] for day in range(7)
    ]
    typical = [median(map(odds, puzzles)) for puzzles in weekdays]
    assert all(later > earlier for earlier, later in pairwise(typical))
    assert max(map(odds, weekdays[0])) < 8
    assert min(map(odds, weekdays[6])) > max(map(odds, weekdays[5]))
    assert all(prospect(*puzzle).luck for puzzle in weekdays[0] + weekdays[1])


def test_the_games_take_turns():
    games = [daily_puzzle(day)[0].name for day in YEAR]
    assert all(one != other for one, other in pairwise(games))


def test_a_daily_puzzle_returns_only_in_disguise():
    for day in YEAR[:14]:
        puzzles = [daily_puzzle(day + timedelta(len(YEAR) * lap)) for lap in range(10)]
        looks = {tuple(card and card.rank for card in deal.cards.tableau) for _, deal in puzzles}
        assert len(looks) == len(puzzles)
        assert len({fingerprint(rules, deal.cards) for rules, deal in puzzles}) == 1
        assert prospect(*puzzles[1]).best == puzzles[1][1].goal.target


@pytest.mark.parametrize("day", [date.min, date.max])
def test_every_date_has_a_puzzle(day):
    rules, deal = daily_puzzle(day)
    assert (deal.day, deal.puzzle) == (day, None)
    assert prospect(rules, deal).best == deal.goal.target


def checksum(puzzles):
    lines = [f"{rules} {deal.goal.name} {deal.goal.target} {deal.text}" for rules, deal in puzzles]
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


def test_numbers_and_dates_mean_the_same_puzzles_for_ever():
    """Links and saved progress rely on it, so these checksums must never be changed."""
    assert checksum(book("tripeaks")) == "229e4f0026f4fdf1"
    assert checksum(book("pyramid")) == "f419ba35c34d3cc2"
    assert (
        checksum(daily_puzzle(MONDAY + timedelta(days)) for days in range(-400, 800))
        == "0a96fc4c530431ef"
    )


def test_a_puzzle_is_read_by_its_number_or_its_day():
    assert read_puzzle("pyramid", " 12 ", MONDAY) == book_puzzle("pyramid", 12)
    assert book_puzzle("pyramid", 12)[1].puzzle == 12
    for game in GAMES:
        assert read_puzzle(game, "Today", MONDAY) == daily_puzzle(MONDAY)
        assert read_puzzle(game, "2027-1-5", MONDAY) == daily_puzzle(date(2027, 1, 5))


@pytest.mark.parametrize("text", ["0", "301", "-3", "1.5", "twelve", "", "9" * 5000])
def test_a_bad_number_is_refused_with_the_range(text):
    with pytest.raises(DealError, match=f'no puzzle "{text[:20]}.* from 1 to 300'):
        read_puzzle("tripeaks", text, MONDAY)


def test_a_bad_date_is_refused_as_a_date():
    with pytest.raises(DealError, match='"2027-02-30" is not a date'):
        read_puzzle("tripeaks", "2027-02-30", MONDAY)
