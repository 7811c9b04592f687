"""A plain memoised depth-first search of each game: the solvers' independent reference."""

from functools import cache

from game.rules.games import GAMES


def plain_can_win(game, position):
    layout = GAMES[game].layout
    ranks = [card.rank if card else 0 for card in position.tableau]
    covers = [sum(1 << child for child in children) for children in layout.children]

    def exposed(left):
        return [slot for slot in layout.slots if left >> slot & 1 and not left & covers[slot]]

    left = sum(1 << slot for slot in layout.slots if ranks[slot])
    return SEARCHES[game](position, ranks, exposed, left)


def _tripeaks(position, ranks, exposed, left):
    stock = [card.rank for card in position.stock]

    @cache
    def wins(left, top, drawn):
        if not left:
            return True
        for slot in exposed(left):
            if (ranks[slot] - top) % 13 in (1, 12) and wins(left ^ 1 << slot, ranks[slot], drawn):
                return True
        return drawn < len(stock) and wins(left, stock[drawn], drawn + 1)

    return wins(left, position.waste[-1].rank, 0)


def _pyramid(position, ranks, exposed, left):
    """Treats the reserve as a bag; `literal_shortest` checks that shortcut."""

    @cache
    def wins(left, reserve):
        if not left:
            return True
        for slot in exposed(left):
            rest, partner = left ^ 1 << slot, 13 - ranks[slot]
            if not partner:
                return wins(rest, reserve)
            for other in exposed(rest):
                if ranks[other] == partner and wins(rest ^ 1 << other, reserve):
                    return True
            if partner in reserve:
                index = reserve.index(partner)
                if wins(rest, reserve[:index] + reserve[index + 1 :]):
                    return True
        return False

    return wins(left, tuple(sorted(card.rank for card in position.stock + position.waste)))


SEARCHES = {"tripeaks": _tripeaks, "pyramid": _pyramid}


def literal_shortest(game, position):
    """Breadth first through the rules themselves, draw by draw. For small endings only."""
    rules = GAMES[game]
    seen, frontier, length = {position}, [position], 0
    while frontier:
        if any(not each.cards_left for each in frontier):
            return length
        reached = {rules.after(each, move) for each in frontier for move in rules.legal_moves(each)}
        frontier = list(reached - seen)
        seen |= reached
        length += 1
    return None
