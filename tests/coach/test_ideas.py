"""The sentence after a solution is true, by a search that shares no code with the solvers."""

from functools import cache
from itertools import accumulate

from game.coach.ideas import MOST_TELLING_FIRST, idea_of
from game.deals.puzzles import BOOK_SIZE, book_puzzle
from game.play.game import Game
from game.rules import DRAW, GAMES
from game.text import ideas


def check_idea(rules, deal, line, idea):
    @cache
    def can_win(position):
        return deal.goal.is_reached(rules, deal.cards, position) or (
            position.cards_left > 0
            and any(can_win(rules.after(position, move)) for move in rules.legal_moves(position))
        )

    positions = list(accumulate(line, rules.play, initial=deal.cards))[idea.step :]
    here, cards = positions[0], idea.cards
    taken, *later = (
        at.cards_at(move) for at, move in zip(positions, line[idea.step :], strict=False)
    )
    removals = [move for move in rules.legal_moves(here) if move != DRAW]
    slips = [here.cards_at(move) for move in removals if not can_win(rules.after(here, move))]
    assert cards["other"] not in taken
    assert any(cards["other"] in slip for slip in slips)
    if idea.kind in (ideas.DRAW, ideas.DRAW_PAST_PAIR):
        assert (line[idea.step], len(slips)) == (DRAW, len(removals))
        assert set(cards.values()) in map(set, slips)
    elif idea.kind is ideas.PARTNER:
        assert set(taken) == {cards["card"], cards["partner"]}
        assert {cards["card"], cards["other"]} in map(set, slips)
    elif idea.kind is ideas.UNCOVER:
        slot = here.tableau.index(cards["beneath"])
        assert here.cards_at(rules.layout.covering(here.tableau, slot)) == [cards["card"]]
        assert cards["card"] in taken and cards["beneath"] in later[0]
    elif idea.kind is ideas.SAVE:
        assert cards["card"] in taken and any(cards["other"] in each for each in later)


def test_every_puzzle_of_both_books_has_a_true_idea():
    kinds = set()
    for name in GAMES:
        for number in range(1, BOOK_SIZE + 1):
            rules, deal = book_puzzle(name, number)
            solver = Game("test", rules, deal).solver
            line = tuple(solver.solution(deal.cards))
            idea = idea_of(solver, line)
            assert idea, (name, number)
            check_idea(rules, deal, line, idea)
            kinds.add(idea.kind)
    assert kinds >= set(MOST_TELLING_FIRST[:-1])
