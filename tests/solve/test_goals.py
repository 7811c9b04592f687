"""Goals and scores from any position, against a search through the rules themselves."""

from random import Random

import pytest

from game.deals.numbers import numbered_deck
from game.rules.games import read_rules
from game.rules.goal import RANK_NAMES, Goal
from game.rules.position import Position
from game.solve.games import best_lines, make_solver
from tests.support.helpers import VARIANTS, each_variant, ending, position
from tools.harness.plain_search import known_goals, literal_positions, run_out
from tools.harness.searches import best_solution

SEEDS = range(6)


def small_position(rules, seed):
    """A few cards of few ranks, so that many fit, in mid-run or after a reset and with a score."""
    rng = Random(f"{rules} {seed}")
    ranks = (1, 2, 3, 12, 13) if rules.has_runs else (1, 2, 3, 10, 11, 12, 13)
    cards = [card for card in numbered_deck(rng.randrange(1, 10**6)) if card.rank in ranks]
    now, size = rules.start(numbered_deck(1)), rng.randint(3, 8)
    while now.cards_left > size:
        now = now.without(rng.choice(rules.layout.exposed(now.tableau)))
    return Position(
        tableau=tuple(card and cards.pop() for card in now.tableau),
        stock=tuple(cards.pop() for _ in range(rng.randint(0, 4))),
        waste=tuple(cards.pop() for _ in range(rng.randint(rules.start_waste_size, 3))),
        resets=rng.randint(0, rules.most_resets or 0),
        run=rng.randint(0, 3) if rules.has_runs else 0,
        score=rng.choice([0, 700]),
    )


def goals_for(start, seed):
    ranks = sorted({card.rank for card in (*start.tableau, *start.stock, *start.waste) if card})
    names = {RANK_NAMES[Random(seed).choice(ranks) - 1], "K"}
    return [Goal(name) for name in ("clear", "cards", "score", *sorted(names))]


def counts_of(rules, start, goal, lines):
    return [goal.progress(rules, start, rules.play_all(start, line)) for line in lines]


@each_variant
def test_best_lines_rise_to_the_most_that_any_line_gets_and_end_with_a_gain(rules):
    for seed in SEEDS:
        start = small_position(rules, seed)
        reachable = literal_positions(rules, start)
        for goal in goals_for(start, seed):
            lines, proven = run_out(best_lines(rules, start, goal))
            counts = counts_of(rules, start, goal, lines)
            assert (lines[0], counts, proven) == ([], sorted(set(counts)), True)
            assert counts[-1] == max(goal.progress(rules, start, now) for now in reachable)
            cut_short = counts_of(rules, start, goal, [line[:-1] for line in lines])
            assert all(less < count for less, count in zip(cut_short[1:], counts[1:], strict=True))


@each_variant
def test_a_target_can_be_reached_exactly_where_the_solver_says_so(rules):
    verdicts = set()
    for seed in SEEDS:
        start = small_position(rules, seed)
        reachable = sorted(literal_positions(rules, start), key=str)
        for goal in goals_for(start, seed):
            most = max(goal.progress(rules, start, now) for now in reachable)
            goal = goal._replace(target=max(most, 1))
            solver = make_solver(rules, start, goal)
            for now in [start, *Random(seed).choices(reachable, k=3)]:
                ends = literal_positions(rules, now)
                expected = any(goal.is_reached(rules, start, end) for end in ends)
                assert solver.verdict(now) is expected
                line = solver.solution(now)
                assert (line is not None) == expected
                assert goal.is_reached(rules, start, rules.play_all(now, line or [])) == expected
                if line:
                    assert not goal.is_reached(rules, start, rules.play_all(now, line[:-1]))
                verdicts.add(expected)
            best = rules.play_all(start, best_solution(solver) or [])
            assert goal.is_reached(rules, start, best) == solver.verdict(start)
    assert verdicts == {True, False}


@pytest.mark.parametrize("rules", [each for each in VARIANTS if each.plays_for_score], ids=repr)
def test_par_for_a_score_is_the_best_score_of_a_win_from_any_later_position(rules):
    wins = 0
    for seed in SEEDS:
        start = ending(rules, seed, cards_left=6)
        solver = make_solver(rules, start)
        for now in [start, Random(seed).choice(sorted(literal_positions(rules, start), key=str))]:
            lines, proven = run_out(solver.better_solutions(position=now))
            ends = [rules.play_all(now, line) for line in lines]
            scores = [end.score for end in literal_positions(rules, now) if not end.cards_left]
            assert (ends[-1].score if ends else None, proven) == (max(scores, default=None), True)
            assert not any(end.cards_left for end in ends)
            wins += bool(ends)
    assert wins


def test_the_last_card_waits_for_the_points_in_the_stock():
    rules, start = read_rules("pyramid", "passes-1,points"), position({0: "KH"}, stock="KD")
    lines, _ = run_out(best_lines(rules, start, Goal("score")))
    assert rules.play_all(start, lines[-1]).score == 510


def test_a_search_that_may_hold_few_states_gives_up_and_says_so():
    rules = read_rules("pyramid", "passes-1,points")
    start = rules.start(numbered_deck(186))
    lines, proven = run_out(best_lines(rules, start, Goal("cards"), most_states=5000))
    assert not proven
    assert rules.play_all(start, lines[-1]).cards_left < 14


@pytest.mark.parametrize("number", [7, 15, 22, 32, 37, 50, 56, 65])
def test_known_goals(number):
    """A sample; tools/bench/solver.py checks every row."""
    rules, start, known = list(known_goals())[number - 1]
    for name, most in known.items():
        lines, proven = run_out(best_lines(rules, start, Goal(name)))
        assert (counts_of(rules, start, Goal(name), lines)[-1], proven) == (most, True)
