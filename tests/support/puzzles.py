"""What every puzzle must be, checked by a search that shares no code with the one that made it."""

from functools import cache
from typing import NamedTuple

from game.deals.deal import Origin
from game.rules.goal import CLEAR
from game.rules.notation import parse_position
from game.rules.position import DRAW

CHANCE_OF_WAITING = 1 / 4


class Prospect(NamedTuple):
    best: int  # the most of the goal that is still to get
    luck: float
    eased_luck: float  # with a chance of drawing where only that keeps the target
    fullest: tuple[int, int]  # the most cards that can go, and the least that such a line gets


def distinct_moves(rules, position):
    if not position.cards_left:
        return []
    return list({frozenset(move): move for move in rules.legal_moves(position)}.values())


@cache
def prospect(rules, deal):
    goal = deal.goal

    @cache
    def search(position):
        options = []
        for move in distinct_moves(rules, position):
            after = rules.after(position, move)
            gain = 0 if move == DRAW else goal.progress(rules, position, after)
            # Positions that differ only in their past share one search.
            waste = after.waste[-1:] if rules.has_runs else after.waste
            run = after.run if goal.name == "score" else 0
            best, luck, eased, (cards, least) = search(type(after)(*after[:2], waste, run=run))
            cards += position.cards_left - after.cards_left
            options.append((move, Prospect(gain + best, luck, eased, (cards, gain + least))))
        best = max((option.best for _, option in options), default=0)
        fullest = max(
            (option.fullest for _, option in options),
            key=lambda pair: (pair[0], -pair[1]),
            default=(0, 0),
        )
        if not best:
            return Prospect(0, 1, 1, fullest)
        careless = [option for move, option in options if move != DRAW] or [options[0][1]]
        right = [option for option in careless if option.best == best]
        eased = sum(option.eased_luck for option in right) / len(careless)
        return Prospect(
            best,
            sum(option.luck for option in right) / len(careless),
            eased or CHANCE_OF_WAITING * options[-1][1].eased_luck,
            fullest,
        )

    return search(deal.cards)


def odds(puzzle):
    """One over the luck, which is eased for a puzzle that the careless player never solves."""
    found = prospect(*puzzle)
    return round(1 / (found.luck or found.eased_luck), 4)


def check_target(rules, deal):
    """The target is the most that the goal allows, and taking the most cards does not ensure it."""
    found = prospect(rules, deal)
    assert found.best == deal.goal.target, deal
    if deal.goal != CLEAR:
        _, least = found.fullest
        assert least < deal.goal.target, f"taking the most cards is enough in {deal}"


def check_position(rules, deal):
    """It is small and legal, and nothing is hidden."""
    word, scoring = {"tripeaks": ("open", "streaks"), "pyramid": ("passes-1", "points")}[rules.name]
    start = deal.cards
    assert rules.words == ({word, scoring} if deal.goal.name == "score" else {word})
    assert deal.origin is Origin.PUZZLE
    assert parse_position(rules, deal.text) == start
    assert start.cards_left <= 16
    assert 1 <= len(start.stock) <= 7
    assert len(start.waste) == rules.start_waste_size
    columns = [
        spot.column for spot, card in zip(rules.layout.spots, start.tableau, strict=True) if card
    ]
    assert max(columns) - min(columns) <= 12  # seven cards wide
