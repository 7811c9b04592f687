"""What the solvers are checked against: plain searches, and goals whose answers are known."""

from collections.abc import Callable, Generator, Iterator
from functools import cache

from game.rules import Move, Position, Rules
from game.rules.games import GAMES, read_rules
from game.rules.goal import GOAL_NAMES
from game.rules.notation import parse_position
from tools.harness.known_deals import rows

Exposed = Callable[[int], list[int]]  # the exposed slots, given a bit for each card that is left


def plain_can_win(game: str, position: Position) -> bool:
    layout = GAMES[game].layout
    ranks = [card.rank if card else 0 for card in position.tableau]
    covers = [sum(1 << child for child in children) for children in layout.children]

    def exposed(left: int) -> list[int]:
        return [slot for slot in layout.slots if left >> slot & 1 and not left & covers[slot]]

    left = sum(1 << slot for slot in layout.slots if ranks[slot])
    return SEARCHES[game](position, ranks, exposed, left)


def _tripeaks(position: Position, ranks: list[int], exposed: Exposed, left: int) -> bool:
    stock = [card.rank for card in position.stock]

    @cache
    def wins(left: int, top: int, drawn: int) -> bool:
        if not left:
            return True
        for slot in exposed(left):
            if (ranks[slot] - top) % 13 in (1, 12) and wins(left ^ 1 << slot, ranks[slot], drawn):
                return True
        return drawn < len(stock) and wins(left, stock[drawn], drawn + 1)

    return wins(left, position.waste[-1].rank, 0)


def _pyramid(position: Position, ranks: list[int], exposed: Exposed, left: int) -> bool:
    """Whether Pyramid can be won, taking the reserve as a bag; `literal_distances` checks that."""

    @cache
    def wins(left: int, reserve: tuple[int, ...]) -> bool:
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


def literal_distances(rules: Rules, start: Position) -> dict[Position, int | None]:
    """The fewest moves to a win, or None, from every position that can follow a small ending.

    It goes through the rules themselves, draw by draw.
    """
    sources: dict[Position, list[Position]] = {start: []}
    waiting = [start]
    while waiting:
        now = waiting.pop()
        for move in rules.legal_moves(now) if now.cards_left else ():
            after = rules.after(now, move)
            if not rules.playable_piles:  # neither the run nor the lower waste changes a distance
                after = after._replace(waste=after.waste[-1:], run=0, score=0)
            if after not in sources:
                sources[after] = []
                waiting.append(after)
            sources[after].append(now)
    distances: dict[Position, int | None] = dict.fromkeys(sources)
    frontier, moves = {now for now in sources if not now.cards_left}, 0
    while frontier:
        distances.update(dict.fromkeys(frontier, moves))
        frontier = {each for now in frontier for each in sources[now] if distances[each] is None}
        moves += 1
    return distances


def literal_positions(rules: Rules, start: Position) -> set[Position]:
    """Every position that can follow a small start, found through the rules themselves."""
    seen, waiting = {start}, [start]
    while waiting:
        now = waiting.pop()
        for move in rules.legal_moves(now) if now.cards_left else ():
            after = rules.after(now, move)
            if not rules.playable_piles:  # no card below the top of this waste ever matters
                after = after._replace(waste=after.waste[-1:])
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return seen


def known_goals() -> Iterator[tuple[Rules, Position, dict[str, int]]]:
    """Each row of goals.tsv: its rules, its position, and the most of each goal by name."""
    for game, words, text, *counts in rows("goals.tsv"):
        rules, most = read_rules(game, words), map(int, " ".join(counts).split())
        yield rules, parse_position(rules, text), dict(zip(GOAL_NAMES[1:], most, strict=True))


def run_out(
    improvements: Generator[list[Move] | None, None, bool],
) -> tuple[list[list[Move]], bool]:
    """The lines that a solver's search yields, and whether it proved the last."""
    lines = []
    while True:
        try:
            if (line := next(improvements)) is not None:
                lines.append(line)
        except StopIteration as end:
            return lines, end.value
