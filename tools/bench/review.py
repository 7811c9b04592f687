"""Whether the marks of a review agree with a fresh search, and how long a review takes.

The review halves the game, and reuses the deal's solver. Here each marked position is given to a
new solver as a game of its own, and Classic verdicts go to the plain reference search as well.
So does every move that could be tried at the first mark.
"""

from collections import Counter
from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

from game.deals.deal import Deal, numbered_deal
from game.deals.puzzles import book_puzzle
from game.play.analysis import Analysis
from game.play.best_play import THE_WIN
from game.play.game import Game
from game.play.review import Review
from game.rules.base import Outcome, Rules
from game.rules.games import GAMES, read_rules
from game.rules.goal import Goal
from game.rules.position import DRAW, Position
from game.solve.games import best_lines, make_solver
from tools.bench.common import heading, percentile, row
from tools.bench.players import MOST_MOVES, careless, coach
from tools.harness.plain_search import literal_positions, plain_can_win
from tools.harness.searches import best_solution, finish, last_line

CARE = 0.7  # how often the player makes the coach's move
OVERSIGHT = 0.04  # how often it draws without looking
# How many games of each kind: 200 in all. Deals 1, 2, 3... include some that cannot be won.
SAMPLES = {
    ("tripeaks", "classic"): 70,
    ("tripeaks", "no-wrap,open"): 20,
    ("tripeaks", "streaks"): 10,
    ("tripeaks", "puzzle"): 20,
    ("pyramid", "classic"): 30,
    ("pyramid", "passes-1"): 15,
    ("pyramid", "passes-3,points,strict,two-piles"): 15,
    ("pyramid", "puzzle"): 20,
}


COUNTED = ("won", "lost", "slip", "luck", "passes", "find", "tried", "unjudged", "wrong")


def report() -> None:
    marks = "Lost the win", "Slips", "Luck", "Passes", "Finds"
    heading("Rules", "Games", "Won", *marks, "Moves tried", "Too big", "Disagree", "Seconds")
    for (name, words), count in SAMPLES.items():
        checked = (_review_and_check(name, words, number) for number in range(1, count + 1))
        counts, seconds = zip(*checked, strict=True)
        total = sum(counts, Counter[str]())
        times = f"median {median(seconds):.2f}, p95 {percentile(seconds, 95):.2f}"
        row(f"{name} {words}", count, *(total[key] for key in COUNTED), times)


def _review_and_check(name: str, words: str, number: int) -> tuple[Counter[str], float]:
    game = played_game(name, words, number)
    began = process_time()
    analysis = analysed(game)
    seconds = process_time() - began
    counts = Counter(mark.kind for mark in analysis.marks.values())
    counts.update(won=game.is_won, wrong=len(list(disagreements(analysis))))
    for told, true in verdicts_at_first_mark(analysis):
        counts.update(tried=1, unjudged=told is None, wrong=told not in (None, true))
    return counts, seconds


def played_game(name: str, words: str, number: int) -> Game:
    """A deal or a puzzle, played to its end by someone who is careful most of the time."""
    if words == "puzzle":
        rules, deal = book_puzzle(name, 1 + (number - 1) * 13)
    else:
        rules, deal = read_rules(name, words), numbered_deal(number)
    return played_out(rules, deal, Random(number))


def played_out(rules: Rules, deal: Deal, rng: Random) -> Game:
    game = Game("", rules, deal)
    players = coach(rules, game.start, rng), careless(rules, game.start, rng)
    while game.outcome is Outcome.PLAYING and game.history.cursor < MOST_MOVES:
        position, roll = game.history.position, rng.random()
        move = players[roll > CARE](position) or players[1](position)
        game.history.play(DRAW if roll < OVERSIGHT and position.stock else move or DRAW)
    return game


def analysed(game: Game) -> Analysis:
    analysis = Analysis(game, finish(game.last_winnable_step()))
    for _ in analysis.run():
        pass
    return analysis


def disagreements(analysis: Analysis) -> Iterator[str]:
    """The marks whose better move does not beat the worse one by the cost that they claim."""
    game, history = analysis.game, analysis.history
    is_winnable = _can_win(game, game.start)
    for step, mark in analysis.marks.items():
        position, played = history.positions[step], history.moves[step]
        better, worse = (
            _shortfall(game, game.rules.play(position, move), is_winnable, mark.cost == THE_WIN)
            for move in (mark.better, mark.worse)
        )
        if worse - better != mark.cost:
            yield f"Move {step + 1} cost {worse - better}, not {mark.cost}."
        if played != (mark.better if mark.is_find else mark.worse):
            yield f"Move {step + 1} is not the move that was played."
    lost_the_win = is_winnable and not _can_win(game, history.positions[-1])
    if lost_the_win != any(mark.kind == "lost" for mark in analysis.marks.values()):
        yield "A lost game, and no other, has a losing move."


def verdicts_at_first_mark(analysis: Analysis) -> Iterator[tuple[int | None, int | None]]:
    """For each move that can be tried there, its cost by the review and by a fresh search."""
    game, review = analysis.game, Review(analysis)
    if not (review.mark and review.takes_moves):
        return
    position, only_verdict = review.history.position, review.mark.cost == THE_WIN
    is_winnable = _can_win(game, game.start)
    best = _shortfall(game, position, is_winnable, only_verdict)
    counts_moves = is_winnable and not (only_verdict or game.rules.plays_for_score)
    for move in game.rules.legal_moves(position):
        review.go_to(0)
        review.attempt(move)
        while review.task and not review.is_judged:
            review.task.run(1)
        if review.tried_cost is None:
            yield None, None
            continue
        after = _shortfall(game, game.rules.play(position, move), is_winnable, only_verdict)
        yield review.tried_cost, THE_WIN if after == THE_WIN else after + counts_moves - best


def _can_win(game: Game, position: Position) -> bool:
    rules, goal = game.rules, game.deal.goal
    if game.mode.shows_stock:
        onward = literal_positions(rules, position)
        return any(goal.is_reached(rules, game.start, each) for each in onward)
    if rules == GAMES[rules.name]:
        return bool(plain_can_win(rules.name, position))
    return not position.cards_left or make_solver(rules, position).can_win(position)


def _shortfall(game: Game, position: Position, is_winnable: bool, only_verdict: bool) -> int:
    """How the game ends with the best play from here. Lower is better."""
    rules = game.rules
    if is_winnable and not _can_win(game, position):
        return THE_WIN
    if only_verdict:
        return 0
    line = None
    if position.cards_left and is_winnable:
        line = best_solution(make_solver(rules, position))
    elif position.cards_left:
        line = last_line(best_lines(rules, position, Goal("cards")))
    end = rules.play_all(position, line or [])
    if not is_winnable:
        return end.cards_left
    return -end.score if rules.plays_for_score else len(line or [])
