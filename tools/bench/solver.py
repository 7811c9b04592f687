"""The solvers on CPython: against a plain search, on every known answer, and at their slowest."""

import gc
import tracemalloc
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import cycle
from time import process_time

from game.deals.numbers import numbered_deck
from game.rules.base import Rules
from game.rules.deck import Deck
from game.rules.games import GAMES, read_rules
from game.rules.goal import RANK_NAMES, Goal
from game.rules.position import Position
from game.solve.base import Solver
from game.solve.games import best_lines, make_solver
from tests.support.helpers import PUBLIC, cards, public_decks, rows
from tests.support.plain_search import known_goals, plain_can_win
from tests.support.searches import best_solution, last_line, shortest_solution
from tools.bench.common import heading, percentile, row

COMPARED, COUNTED = 200, 10_000
TURN = 10  # the searches take turns of this many deals, so the machine's drift slows both alike
PUBLIC_RULES = read_rules("pyramid", "passes-3,strict,two-piles")
PUBLIC_TRIPEAKS_WINS, PUBLIC_PARS = 1457, 40
# Verdicts under limited passes, over the first 500 deals or on the slowest deal known.
SLOW_VERDICTS = {"passes-2": range(1, 501), "passes-1": [186], "passes-1,strict": [194]}
GOAL_RULES = {"tripeaks": "streaks", "pyramid": "passes-3,points,strict,two-piles"}
GOAL_DEALS = range(1, 101)

# The rules, a deck, and the right answer.
Known = tuple[Rules, Deck, int]


def report() -> None:
    _report_classic()
    heading("Question", "Right", "Median", "p99", "Slowest")
    _report_our_deals()
    if PUBLIC.is_dir():
        _report_public_decks()
    else:
        print("\nThe public decks are absent.")
    heading("Question", "Deals", "Median", "p95", "p99", "Slowest", "Its memory")
    _report_slow_verdicts()
    _report_goals()


def _report_classic() -> None:
    heading("Game", "Solver, mean", "Plain search, mean", "Ratio", f"Winnable of {COUNTED:,}")
    for game, rules in GAMES.items():
        starts = [rules.start(numbered_deck(number + 1)) for number in range(COUNTED)]
        ours = plain = 0.0
        for first in range(0, COMPARED, TURN):
            turn = starts[first : first + TURN]
            our_verdicts, our_seconds = _timed(partial(_can_win, rules), turn)
            plain_verdicts, plain_seconds = _timed(partial(plain_can_win, game), turn)
            if our_verdicts != plain_verdicts:
                raise AssertionError(f"The two searches disagree about {game}")
            ours, plain = ours + our_seconds, plain + plain_seconds
        winnable = sum(_can_win(rules, start) for start in starts)
        times = [f"{seconds / COMPARED * 1000:.2f} ms" for seconds in (ours, plain)]
        row(rules.title, *times, f"{plain / ours:.0f}x", f"{winnable / COUNTED:.1%}")


def _report_our_deals() -> None:
    tripeaks, pyramid = GAMES["tripeaks"], GAMES["pyramid"]
    verdicts = rows("pyramid.tsv") + rows("pyramid-parent-child.tsv")
    _check("Pyramid verdict", _verdict, ((pyramid, cards(d), v == "W") for d, v in verdicts))
    _check("Pyramid par", _length, _numbers(pyramid, "pyramid-par.tsv"))
    _check("TriPeaks par", _length, _numbers(tripeaks, "tripeaks.tsv"))
    _check("Best score", _score, _numbers(read_rules("tripeaks", "streaks"), "best-scores.tsv"))
    by_rules: dict[Rules, list[Known]] = {}
    for game, words, deck, verdict in rows("house-rules.tsv"):
        rules = read_rules(game, words)
        by_rules.setdefault(rules, []).append((rules, cards(deck), verdict == "W"))
    for rules, deals in by_rules.items():
        _check(f"Verdict, `{rules.text}`", _verdict, deals)
    goals = [
        (partial(_most, rules, start, Goal(name)), most)
        for rules, start, known in known_goals()
        for name, most in known.items()
    ]
    _check_answers("Goals from any position", goals)


def _report_public_decks() -> None:
    deals = [(PUBLIC_RULES, deck, length) for deck, length in public_decks()]
    verdicts = [(rules, deck, length > 0) for rules, deck, length in deals]
    _check(f"Public verdict, `{PUBLIC_RULES.text}`", _verdict, verdicts)
    _check(f"Public par, `{PUBLIC_RULES.text}`", _length, deals[:PUBLIC_PARS])
    classic = [(GAMES["pyramid"], deck, True) for _, deck, wins in verdicts if wins]
    _check("Public Pyramid wins are Classic wins", _verdict, classic)
    tripeaks = GAMES["tripeaks"]
    if (
        sum(_can_win(tripeaks, tripeaks.start(deck)) for _, deck, _ in deals)
        != PUBLIC_TRIPEAKS_WINS
    ):
        raise AssertionError("The count of public TriPeaks wins is wrong")


def _report_slow_verdicts() -> None:
    for words, numbers in SLOW_VERDICTS.items():
        rules = read_rules("pyramid", words)
        starts = [rules.start(numbered_deck(number)) for number in numbers]
        _measure(f"Verdict, `{words}`", [partial(_can_win, rules, start) for start in starts])


def _report_goals() -> None:
    """The whole deals of goals.tsv under these rules, and the first numbered deals."""
    for game, words in GOAL_RULES.items():
        rules = read_rules(game, words)
        starts = [
            start
            for its_rules, start, _ in known_goals()
            if its_rules == rules and all(start.tableau)
        ]
        starts += [rules.start(numbered_deck(number)) for number in GOAL_DEALS]
        for title, names in {"cards": ["cards"], "score": ["score"], "a rank": RANK_NAMES}.items():
            goals = map(Goal, cycle(names))  # the ranks take turns
            searches = [partial(_most, rules, start, next(goals)) for start in starts]
            _measure(f"{rules.title}, {title}", searches)


def _measure(question: str, searches: Sequence[Callable[[], int]]) -> None:
    times = [_answer_and_time(search)[1] for search in searches]
    tracemalloc.start()
    searches[times.index(max(times))]()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    row(question, len(times), *_percentiles(times, 50, 95, 99, 100), f"{peak / 1e6:.0f} MB")


def _numbers(rules: Rules, name: str) -> list[Known]:
    return [(rules, cards(deck), int(number)) for deck, *_, number in rows(name)]


def _check(question: str, answer: Callable[[Solver], int], deals: Iterable[Known]) -> None:
    def ask(rules: Rules, deck: Deck) -> int:
        return answer(make_solver(rules, rules.start(deck)))

    _check_answers(question, [(partial(ask, rules, deck), known) for rules, deck, known in deals])


def _check_answers(question: str, searches: Iterable[tuple[Callable[[], int], int]]) -> None:
    right, times = 0, []
    for search, expected in searches:
        answer, milliseconds = _answer_and_time(search)
        right += answer == expected
        times.append(milliseconds)
    row(question, f"{right:,} of {len(times):,}", *_percentiles(times, 50, 99, 100))
    if right != len(times):
        raise AssertionError(f"Wrong answers: {question}")


def _answer_and_time(search: Callable[[], int]) -> tuple[int, float]:
    began = process_time()
    return search(), (process_time() - began) * 1000


def _percentiles(milliseconds: list[float], *shares: int) -> list[str]:
    return [f"{percentile(milliseconds, share):,.1f} ms" for share in shares]


def _most(rules: Rules, start: Position, goal: Goal) -> int:
    line = last_line(best_lines(rules, start, goal)) or []
    return goal.progress(rules, start, rules.play_all(start, line))


def _verdict(solver: Solver) -> bool:
    return solver.can_win(solver.start)


def _length(solver: Solver) -> int:
    return len(shortest_solution(solver) or [])


def _score(solver: Solver) -> int:
    return solver.rules.play_all(solver.start, best_solution(solver) or []).score


def _can_win(rules: Rules, start: Position) -> bool:
    return make_solver(rules, start).can_win(start)


def _timed(search: Callable[[Position], bool], starts: list[Position]) -> tuple[list[bool], float]:
    gc.collect()  # or one search would pay for the other's garbage
    began = process_time()
    verdicts = [search(start) for start in starts]
    return verdicts, process_time() - began
