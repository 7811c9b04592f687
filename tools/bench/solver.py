"""The solvers on CPython: against a plain search, on every known answer, and at their slowest."""

import gc
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from resource import RUSAGE_SELF, getrusage
from time import process_time

from game.deals.numbers import numbered_deck
from game.rules import GAMES, RANK_NAMES, Deck, Goal, Position, Rules, read_rules
from game.solve.games import best_lines, make_solver
from tools.bench.common import heading, percentile, row
from tools.harness.known_deals import PUBLIC, cards, public_decks, rows
from tools.harness.plain_search import known_goals, plain_can_win
from tools.harness.searches import best_solution, last_line, shortest_solution

COMPARED, COUNTED = 200, 10_000
TURN = 10  # the searches take turns of this many deals, so the machine's drift slows both alike
PUBLIC_RULES = read_rules("pyramid", "passes-3,strict,two-piles")
PUBLIC_TRIPEAKS_WINS, PUBLIC_PARS = 1457, 40
GOAL_RULES = {"tripeaks": "streaks", "pyramid": "passes-3,points,strict,two-piles"}
GOAL_DEALS = range(1, 101)
# Searches share out the cores, except where a target is close: a busy neighbour slows a core.
ALONE = 1

Search = Callable[[], int]
Known = tuple[Rules, Deck, int]  # the rules, a deck, and the right answer


def report() -> None:
    _report_classic()
    heading("Question", "Right", "Median", "p99", "Slowest")
    _report_our_deals()
    if PUBLIC.is_dir():
        _report_public_decks()
    else:
        print("\nThe public decks are absent.")
    heading("Question", "Deals", "Median", "p95", "p99", "Slowest", "Peak of the whole process")
    _report_goals()


def _report_classic() -> None:
    heading("Game", "Solver, mean", "Plain search, mean", "Ratio", f"Winnable of {COUNTED:,}")
    for game, rules in GAMES.items():
        starts = _numbered(rules, range(1, COUNTED + 1))
        ours = plain = 0.0
        for first in range(0, COMPARED, TURN):
            turn = starts[first : first + TURN]
            our_verdicts, our_seconds = _timed(partial(_can_win, rules), turn)
            plain_verdicts, plain_seconds = _timed(partial(plain_can_win, game), turn)
            if our_verdicts != plain_verdicts:
                raise AssertionError(f"The two searches disagree about {game}")
            ours, plain = ours + our_seconds, plain + plain_seconds
        times = [f"{seconds / COMPARED * 1000:.2f} ms" for seconds in (ours, plain)]
        row(rules.title, *times, f"{plain / ours:.0f}x", f"{_wins(rules, starts) / COUNTED:.1%}")


def _report_our_deals() -> None:
    tripeaks, pyramid = GAMES["tripeaks"], GAMES["pyramid"]
    verdicts = rows("pyramid.tsv") + rows("pyramid-parent-child.tsv")
    _check("Pyramid verdict", _can_win, ((pyramid, cards(d), v == "W") for d, v in verdicts))
    _check("Pyramid par", _length, _numbers(pyramid, "pyramid-par.tsv"), ALONE)
    _check("TriPeaks par", _length, _numbers(tripeaks, "tripeaks.tsv"))
    _check("Best score", _score, _numbers(read_rules("tripeaks", "streaks"), "best-scores.tsv"))
    by_rules: dict[Rules, list[Known]] = defaultdict(list)
    for game, words, deck, verdict in rows("house-rules.tsv"):
        rules = read_rules(game, words)
        by_rules[rules].append((rules, cards(deck), verdict == "W"))
    for rules, deals in by_rules.items():
        _check(f"Verdict, `{rules.text}`", _can_win, deals)
    goals: dict[Search, int] = {
        partial(_most, rules, start, Goal(name)): most
        for rules, start, known in known_goals()
        for name, most in known.items()
    }
    _check_answers("Goals from any position", goals)


def _report_public_decks() -> None:
    deals = [(PUBLIC_RULES, deck, length) for deck, length in public_decks()]
    verdicts = [(rules, deck, length > 0) for rules, deck, length in deals]
    _check(f"Public verdict, `{PUBLIC_RULES.text}`", _can_win, verdicts)
    _check(f"Public par, `{PUBLIC_RULES.text}`", _length, deals[:PUBLIC_PARS])
    classic = [(GAMES["pyramid"], deck, True) for _, deck, wins in verdicts if wins]
    _check("Public Pyramid wins are Classic wins", _can_win, classic)
    tripeaks = GAMES["tripeaks"]
    if _wins(tripeaks, [tripeaks.start(deck) for _, deck, _ in deals]) != PUBLIC_TRIPEAKS_WINS:
        raise AssertionError("The count of public TriPeaks wins is wrong")


def _report_goals() -> None:
    """The whole deals of goals.tsv under these rules, and the first numbered deals."""
    for game, words in GOAL_RULES.items():
        rules = read_rules(game, words)
        starts = [start for its, start, _ in known_goals() if its == rules and all(start.tableau)]
        starts += _numbered(rules, GOAL_DEALS)
        for title, names in {"cards": ["cards"], "score": ["score"], "a rank": RANK_NAMES}.items():
            goals = map(Goal, cycle(names))  # the ranks take turns
            searches = [partial(_most, rules, start, next(goals)) for start in starts]
            _measure(f"{rules.title}, {title}", searches, ALONE if game == "tripeaks" else None)


def _measure(question: str, searches: Iterable[Search], workers: int | None) -> None:
    _, times, peaks = _run_all(searches, workers)
    row(question, len(times), *_percentiles(times, 50, 95, 99, 100), f"{max(peaks) / 1024:.0f} MB")


def _check(
    question: str,
    answer: Callable[[Rules, Position], int],
    deals: Iterable[Known],
    workers: int | None = None,
) -> None:
    known: dict[Search, int] = {
        partial(answer, rules, rules.start(deck)): right for rules, deck, right in deals
    }
    _check_answers(question, known, workers)


def _check_answers(question: str, known: dict[Search, int], workers: int | None = None) -> None:
    answers, times, _ = _run_all(known, workers)
    right = sum(ours == theirs for ours, theirs in zip(answers, known.values(), strict=True))
    row(question, f"{right:,} of {len(times):,}", *_percentiles(times, 50, 99, 100))
    if right != len(times):
        raise AssertionError(f"Wrong answers: {question}")


def _run_all(searches: Iterable[Search], workers: int | None) -> list[tuple[float, ...]]:
    """The columns of `_run`. New processes do the work, so that their peaks are their own."""
    with ProcessPoolExecutor(workers) as pool:
        return list(zip(*pool.map(_run, searches), strict=True))


def _run(search: Search) -> tuple[int, float, int]:
    """The answer, the milliseconds that it took, and the process's peak memory in KB."""
    began = process_time()
    return search(), (process_time() - began) * 1000, getrusage(RUSAGE_SELF).ru_maxrss


def _wins(rules: Rules, starts: list[Position]) -> int:
    with ProcessPoolExecutor() as pool:
        return sum(pool.map(partial(_can_win, rules), starts, chunksize=100))


def _numbered(rules: Rules, numbers: Iterable[int]) -> list[Position]:
    return [rules.start(numbered_deck(number)) for number in numbers]


def _numbers(rules: Rules, name: str) -> list[Known]:
    return [(rules, cards(deck), int(number)) for deck, *_, number in rows(name)]


def _percentiles(milliseconds: tuple[float, ...], *shares: int) -> list[str]:
    return [f"{percentile(milliseconds, share):,.1f} ms" for share in shares]


def _most(rules: Rules, start: Position, goal: Goal) -> int:
    line = last_line(best_lines(rules, start, goal)) or []
    return goal.progress(rules, start, rules.play_all(start, line))


def _length(rules: Rules, start: Position) -> int:
    return len(shortest_solution(make_solver(rules, start)) or [])


def _score(rules: Rules, start: Position) -> int:
    return rules.play_all(start, best_solution(make_solver(rules, start)) or []).score


def _can_win(rules: Rules, start: Position) -> bool:
    return make_solver(rules, start).can_win(start)


def _timed(search: Callable[[Position], bool], starts: list[Position]) -> tuple[list[bool], float]:
    gc.collect()  # so that one search does not pay for the other's garbage
    began = process_time()
    verdicts = [search(start) for start in starts]
    return verdicts, process_time() - began
