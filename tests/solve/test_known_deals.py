import pytest

from game.rules.notation import line_text
from tests.support.helpers import ROOT, cards, rows, solver_for

PUBLIC = ROOT.parent / "shared" / "deals" / "public"
needs_public_decks = pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public decks are absent")


def replays_to_a_win(solver, moves):
    now = solver.start
    for move in moves:
        now = solver.rules.play(now, move)
    return now.cards_left == 0


def test_tripeaks_verdicts_and_lengths():
    for deck, verdict, length in rows("tripeaks.tsv"):
        solver = solver_for("tripeaks", cards(deck))
        shortest = solver.shortest_solution() or []
        assert solver.can_win(solver.start) == (verdict == "W")
        assert replays_to_a_win(solver, solver.solution(solver.start) or []) == (verdict == "W")
        assert replays_to_a_win(solver, shortest) == (verdict == "W")
        assert len(shortest) == int(length)


@pytest.mark.parametrize("name", ["pyramid.tsv", "pyramid-parent-child.tsv"])
def test_pyramid_verdicts(name):
    for deck, verdict in rows(name):
        solver = solver_for("pyramid", cards(deck))
        assert solver.can_win(solver.start) == (verdict == "W")
        assert replays_to_a_win(solver, solver.solution(solver.start) or []) == (verdict == "W")


@pytest.mark.parametrize(
    ("deck", "length"), rows("pyramid-par.tsv"), ids=lambda value: value[:8].replace(" ", "")
)
def test_pyramid_par(deck, length):
    solver = solver_for("pyramid", cards(deck))
    shortest = solver.shortest_solution()
    assert replays_to_a_win(solver, shortest)
    assert len(line_text(solver.rules, solver.start, shortest)) == int(length)


def public_verdicts(game):
    decks = (PUBLIC / "random-decks.txt").read_text().upper().splitlines()
    solvers = (solver_for(game, cards(deck)) for deck in decks)
    return [solver.solution(solver.start) is not None for solver in solvers]


@needs_public_decks
def test_public_tripeaks_decks():
    verdicts = public_verdicts("tripeaks")
    assert (sum(verdicts), len(verdicts)) == (1457, 1500)


@needs_public_decks
def test_public_pyramid_decks():
    lengths = (PUBLIC / "pyramid-lengths-other-rules.txt").read_text().split()
    ours = zip(public_verdicts("pyramid"), lengths, strict=True)
    assert [winnable for winnable, length in ours if int(length)] == [True] * 998
