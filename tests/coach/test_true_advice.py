"""Every card and figure that a hint, a review or the guide names is true of the position.

It covers both books of puzzles and 200 deals. Each text is read back as a player reads it, and
checked by playing moves through the rules.
"""

import re
from itertools import accumulate, pairwise
from random import Random
from types import SimpleNamespace

import pytest

from game.deals.deal import numbered_deal
from game.deals.puzzles import BOOK_SIZE, book_puzzle
from game.dialogs.guide import GuideDialog
from game.play.analysis import Analysis
from game.play.best_play import THE_WIN
from game.play.game import Game
from game.play.review import Review
from game.play.summary import summary
from game.rules import CLEAR, DRAW
from game.rules.games import GAMES, read_rules
from tests.support.claims import PATTERNS, Case, checked, hints_said, losses_explained
from tests.support.dialogs import Opened
from tests.support.helpers import each_game
from tests.support.sessions import visit
from tools.bench.review import analysed, disagreements, played_out
from tools.harness.searches import finish

PARTS = 5
DEALS_OF_EACH_GAME = 100
HOUSE_RULES = {
    "tripeaks": ("classic", "streaks", "classic", "no-wrap,open"),
    "pyramid": ("classic", "points,strict,two-piles", "classic", GAMES["pyramid"].presets[1]),
}
SEARCHED_EVERY = {"tripeaks": 11, "pyramid": 98}  # deals whose review also searches for costs
RANK_WORDS = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
SUIT_WORDS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
each_part = pytest.mark.parametrize("part", range(1, PARTS + 1))


@each_game
@each_part
def test_advice_in_a_puzzle_is_true(game, part):
    numbers = range(part, BOOK_SIZE + 1, PARTS)
    counts = [check_game(*book_puzzle(game, number), number, True) for number in numbers]
    hints, marks = zip(*counts, strict=True)
    assert all(hints) and sum(marks) >= 20


@each_game
@each_part
def test_advice_in_a_deal_is_true(game, part):
    counts = []
    for number in range(part, DEALS_OF_EACH_GAME + 1, PARTS):
        rules = read_rules(game, HOUSE_RULES[game][number % 4])
        searches = number % SEARCHED_EVERY[game] == 1
        counts.append(check_game(rules, numbered_deal(number), number, searches))
    hints, marks = zip(*counts, strict=True)
    assert sum(hints) >= 400 and sum(marks) >= 3


def check_game(rules, deal, seed, searches):
    """Returns how many hints, and how many reviewed moves, were checked."""
    hinted = Game("", rules, deal)
    said = list(hints_said(hinted.solver, deal.mode.shows_stock))
    for reason, case in said:
        checked(reason, case)
        hinted.history.play(case.move)
    for step in (0, Random(seed).randint(0, len(said) // 2)):
        hinted.history.go_to(step)
        check_guide(hinted)
    played = played_out(rules, deal, Random(seed))
    played.solver = hinted.solver  # which saves searching twice
    if searches:
        analysis = analysed(played)
        assert list(disagreements(analysis)) == []
    else:
        analysis = Analysis(played, finish(played.last_winnable_step()))
    check_review(analysis)
    # The player seldom loses Pyramid, so every losing move along a win is explained as well.
    is_quick = rules.pairs_cards and rules.most_resets is None
    losses = losses_explained(hinted.solver, Random(seed)) if is_quick else ()
    return len(said), len(analysis.marks) + len([checked(*each) for each in losses])


def numbers_in(text):
    return [int(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3})*", text)]


def check_guide(game):
    rules, now = game.rules, game.history.position
    session = SimpleNamespace(game=game, table=SimpleNamespace(shown=game.history))
    view = GuideDialog("guide", session, None).view()
    assert numbers_in(view[f"guide-{rules.name}-scoring"]["text"]) == true_figures(game, now)
    assert (view[f"guide-{rules.name}-goal"]["hidden"] is None) == (game.deal.goal != CLEAR)


def true_figures(game, now):
    """What the rules pay for taking the cards one by one from the bottom up, fit or not."""
    rules = game.rules

    def gains(position, slots):
        positions = accumulate([(slot,) for slot in slots], rules.after, initial=position)
        return [after.score - before.score for before, after in pairwise(positions)]

    held = [slot for slot in reversed(range(28)) if now.tableau[slot]]
    full = rules.start(numbered_deal(1).cards)
    first, second, third = gains(full, (27, 26, 25))
    if rules.name == "pyramid":
        rows = [gain - first for gain in gains(now, held) if gain != first]
        return [first, *rows] if rules.keeps_score else []
    if "streaks" not in rules.words:
        return [first, now.score + sum(gains(now, held))] if game.deal.goal == CLEAR else [first]
    peaks = []
    for peak in (slot for slot in held if slot < 3):
        peaks.append(gains(now._replace(run=0), [peak])[0] - first)
        now = now.without(peak)
    return [first, second, third, *peaks]


def check_review(analysis):
    review, game = Review(analysis), analysis.game
    check_summary(summary(analysis), analysis)
    review.moments = list(analysis.marks)  # also those that are left out for weightier ones
    for page, (step, mark) in enumerate(analysis.marks.items()):
        review.go_to(page)
        if not review.is_told:
            review.press("show", "")
        now = game.history.positions[step]
        verdict, *rest = re.split(r"(?<=\.) ", review.caption())
        figures = [step + 1] + [mark.cost] * (mark.cost != THE_WIN)
        if mark.cause == "passes":
            figures = [analysis.wasted_passes, analysis.passes_cost]
        assert numbers_in(verdict) == figures
        (reason,) = (it for it in rest if any(pattern.fullmatch(it) for _, pattern in PATTERNS))
        (instruction,) = (it for it in rest if it != reason)
        assert re.findall(r"\w+ of \w+", instruction) == names(now.cards_at(mark.better))
        assert mark.better != DRAW or ("Draw" if now.stock else "Reset") in instruction
        if rest[0] == reason:  # the harm that the worse move did
            case = Case(game.rules, game.solver, now, mark.worse, review.named)
        else:
            line = next(tuple(line) for line in mark.lines if line[0] == mark.better)
            case = Case(game.rules, game.solver, now, mark.better, review.named, line, mark.worse)
        checked(reason, case)


def names(cards):
    return [f"{RANK_WORDS.get(it.rank, it.rank)} of {SUIT_WORDS[it.suit]}" for it in cards]


def check_summary(text, analysis):
    """The marks themselves are checked by `disagreements`."""
    game = analysis.game
    start, end, moves = game.start, game.history.position, game.history.cursor
    slips = [mark.cost for mark in analysis.marks.values() if mark.kind == "slip"]
    best = game.rules.play_all(start, game.best_line)
    truths = {
        r"(?:won|Solved) in (\S+)": moves,
        r"You scored (\S+)": end.score,
        r"(\S+) cards? w\w+ left": end.cards_left,
        r"You cleared (\S+)": start.cards_left - end.cards_left,
        r"[Pp]ar is (\S+)": best.score if game.rules.plays_for_score else len(game.best_line),
        r"(\d+) (?:worst |other )?slips? cost": len(slips),
        r"slips? cost (\S+)": sum(slips),
        r"(\S+) \w+ from the best": abs(game.figure - game.best_figure),
    }
    for pattern, truth in truths.items():
        if found := re.search(pattern, text):
            assert numbers_in(found[1]) == [truth], text
    if "Your win" in text:
        costs = [numbers_in(each)[0] for each in re.findall(r"cost (\S+)", text)]
        assert sum(costs) == abs(game.figure - game.par), text
    if found := re.search(r" move (\d+) lost the win", text):
        before, after = game.history.positions[int(found[1]) - 1 :][:2]
        assert game.solver.can_win(before) and not game.solver.can_win(after)


@pytest.mark.parametrize(
    ("game", "number", "words"),
    [
        ("tripeaks", 7, "peak that you clear adds 1,000|last peak adds 5,000"),
        ("tripeaks", 19, "peak that you clear adds 1,000|last peak adds 5,000"),
        ("pyramid", 150, r"up to the top: 50, 75, 100, 150, 250, 500\."),
    ],
)
def test_the_guide_in_a_score_puzzle_gives_the_bonuses_that_are_left(game, number, words):
    view = Opened(visit(f"game={game}&puzzle={number}"), "guide").dialog.view()
    assert re.search(words, view[f"guide-{game}-scoring"]["text"])
