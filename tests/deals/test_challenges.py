import json
from datetime import date, timedelta
from itertools import pairwise
from zlib import crc32

import pytest

from game.deals.challenges import DAYS_LISTED, FIRST_DAY, challenge_of, sentence
from game.deals.disguise import mirrored_slots
from game.deals.inputs import DealError
from game.deals.reader import read_text
from game.rules import GAMES, ORDERED_DECK, Goal, read_rules, variants
from game.share.texts import deal_text
from game.solve.games import make_solver
from game.text.challenges import task
from tests.cli.test_solve import solve

TODAY = date(2027, 1, 6)


def days(count, lap=0):
    return [FIRST_DAY + timedelta(lap * DAYS_LISTED + each) for each in range(count)]


def described(day):
    rules, deal = challenge_of(day)
    return f"{rules} {deal.goal.name} {deal.goal.target} {deal.text}"


def read(text, game="tripeaks"):
    reading = read_text(text, GAMES[game], TODAY)
    return reading.rules, reading.deal


@pytest.mark.parametrize(
    ("day", "beginning"),
    [
        ("2026-12-25", "tripeaks streaks score 24000 JD 8C 5C KH"),
        ("2027-01-06", "tripeaks open 3 4 5S 4H 9S 2H"),
        ("2027-07-01", "tripeaks no-wrap cards 26 4H KC QD AD"),
        ("2028-01-06", "pyramid passes-2,points,two-piles score 400 7C AD KS AH"),
        ("2028-01-07", "tripeaks streaks score 24000 7C TC KD 4S"),
        ("2031-03-02", "tripeaks classic 10 4 9D 5S 4S TD"),
    ],
)
def test_a_date_means_the_same_challenge_for_ever(day, beginning):
    assert described(date.fromisoformat(day)).startswith(beginning)


def test_no_day_of_the_first_three_years_changes():
    assert crc32("".join(map(described, days(3 * DAYS_LISTED))).encode()) == 3704354501


def test_the_games_take_turns_and_any_two_weeks_hold_six_kinds_of_task():
    found = [challenge_of(day) for day in days(DAYS_LISTED + 20)]
    assert all(one.name != other.name for (one, _), (other, _) in pairwise(found))
    kinds = [(rules.name, type(deal.goal.kind)) for rules, deal in found]
    assert all(len(set(kinds[first : first + 14])) >= 6 for first in range(DAYS_LISTED))
    assert len({deal.cards for _, deal in found}) == len(found)


@pytest.mark.parametrize("day", days(14), ids=str)
def test_the_line_that_reaches_a_target_does_so_in_every_disguise(day):
    rules, deal = challenge_of(day)
    line = make_solver(rules, deal.start(rules), deal.goal).solution(deal.start(rules))
    mirror = dict(enumerate(mirrored_slots(rules)))
    seen = {deal.cards}
    for lap in (1, 2, 3):
        later = day + timedelta(lap * DAYS_LISTED)
        same_rules, disguised = challenge_of(later)
        moves = [tuple(mirror.get(at, at) for at in move) for move in line] if lap % 2 else line
        start = disguised.start(rules)
        assert disguised.goal.is_reached(rules, start, rules.play_all(start, moves))
        assert (same_rules, later.weekday()) == (rules, day.weekday())
        assert tuple(sorted(disguised.cards)) == ORDERED_DECK
        seen.add(disguised.cards)
    assert len(seen) == 4


def test_there_is_none_before_the_first_day_and_one_on_the_last():
    with pytest.raises(DealError, match="no challenge before 25 December 2026"):
        challenge_of(FIRST_DAY - timedelta(1))
    assert challenge_of(date.max)[1].day == date.max


def test_the_sentence_says_every_house_rule():
    goal = Goal("cards", 22)
    assert task(GAMES["pyramid"], goal) == "Clear 22 cards."
    assert task(read_rules("pyramid", "passes-1"), goal) == (
        "Clear 22 cards. One pass through the stock."
    )
    said = {task(rules, goal): rules for game in GAMES for rules in variants(game) if rules.words}
    assert len(said) == sum(len(variants(game)) - 1 for game in GAMES)
    assert all(text.count(".") == 1 + len(rules.words) for text, rules in said.items())
    rules, deal = challenge_of(TODAY)
    assert sentence(rules, deal) == task(rules, deal.goal)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "text",
    [
        "challenge 2027-01-06",
        "Daily challenge today",
        "I won the challenge 6 January 2027!",
        "?challenge=2027-01-06",
        deal_text(*challenge_of(TODAY), None),
        deal_text(*challenge_of(TODAY), "https://example.org/"),
    ],
)
def test_text_names_a_challenge_whichever_game_is_chosen(text, game):
    assert read(text, game) == challenge_of(TODAY)


@pytest.mark.parametrize("text", ["Challenge #617", "A challenge: deal 617", "challenge no. 617"])
def test_with_no_date_the_word_is_prose(text):
    assert read(text)[1].number == 617


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("challenge 2026-12-24", "no challenge before"),
        ("daily challenge", "needs its whole date"),
        ("challenge 2027-01-06 (no-wrap)", "its own rules"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(DealError, match=cause):
        read(text)


@pytest.mark.parametrize("day", days(14)[4:6], ids=str)
def test_solve_answers_it_with_its_game_and_target(day):
    rules, deal = challenge_of(day)
    answer = json.loads(solve("tripeaks", "--json", text=f"challenge {day}").stdout)
    fields = [answer[name] for name in ("game", "rules", "goal", "target")]
    assert fields == [rules.name, rules.text, *deal.goal]
    assert answer["reached"] >= answer["target"]
    plain = solve("tripeaks", text=f"challenge {day}").stdout
    assert plain.startswith(f"{rules.title} challenge {day} ")


def test_solve_gives_a_target_only_for_a_set_task():
    assert "target" in json.loads(solve("pyramid", "--json", text="puzzle 6").stdout)
    plain = json.loads(solve("pyramid", "--json", text="2").stdout)
    assert (plain["game"], "target" in plain) == ("pyramid", False)
