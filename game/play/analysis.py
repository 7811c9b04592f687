"""Finds the moves of a game that mattered: the losing move, costly moves and good finds."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.coach import advice
from game.coach.base import Blame
from game.coach.pyramid import deciding_move_first
from game.play.best_play import THE_WIN, BestPlay
from game.play.game import Game
from game.play.passes import idle_passes
from game.rules import DRAW, Move, Position, Rules

# More marks than these would teach less.
MOST_MOMENTS = 3
MOST_SLIPS = 3
MOST_FINDS = 2
LUCK_AMONG = 2  # bad luck is marked only among this many of the costliest moves


class Mark(NamedTuple):
    """A move that mattered. It holds no words, since the language may change."""

    cause: str  # "slip", "luck", "find", or "passes" where wasted passes through the stock began
    worse: Move  # the move played; in a good find, the careless choice
    better: Move
    lines: list[list[Move]]  # each does better than the worse move
    cost: int  # of the worse move

    @property
    def is_find(self) -> bool:
        return self.cause == "find"

    @property
    def is_askable(self) -> bool:
        """Whether the player could see enough to find the better move."""
        return self.cause in ("slip", "passes")

    @property
    def kind(self) -> str:
        """Which symbol shows it: the losing move has its own, whatever its cause."""
        return "lost" if self.cost == THE_WIN and not self.is_find else self.cause


def _rivals(rules: Rules, position: Position, played: Move) -> list[Move]:
    """The removals that were turned down. In Pyramid, only those of the same ranks compete."""

    def ranks(move: Move) -> set[int]:
        return {card.rank for card in position.cards_at(move)}

    others = [move for move in rules.legal_moves(position) if set(move) not in ({*DRAW}, {*played})]
    if rules.pairs_cards and played != DRAW:
        return [move for move in others if ranks(move) == ranks(played)]
    return others


class Analysis:
    """The marked moves of one game, by step: the number of moves made before.

    `marks` fills up while `run` is iterated.
    """

    def __init__(self, game: Game, last_winnable: int | None) -> None:
        """`last_winnable` is None if the deal could never be won."""
        self.game = game
        self.history = history = game.history.branch(game.history.cursor)
        self.was_winnable = last_winnable is not None
        self.best = BestPlay(game, history.positions, was_winnable=self.was_winnable)
        self.measure = self.best.measure
        self.has_par = game.deal.has_par
        self.marks: dict[int, Mark] = {}  # by step
        self.bad_luck = 0  # the cost of all the unlucky moves found, marked or not
        self.wasted_passes = 0  # whole passes through the stock that removed nothing
        self.passes_cost = 0
        self.has_more = False  # costly moves were left unexamined, as enough are marked
        self.hints_cost = 0  # of the moves that would be slips, but are what a hint advises
        self.is_done = False
        # The last step to examine: moves after the win was lost cost nothing more.
        self.last = len(history.moves) if last_winnable is None else last_winnable
        self.has_losing_move = self.last < len(history.moves)
        if self.has_losing_move:
            self._mark_the_losing_move(self.last)

    @property
    def slips(self) -> list[int]:
        """The cost of each marked slip, apart from one that lost the win."""
        return [mark.cost for mark in self.marks.values() if mark.kind == "slip"]

    @property
    def moments(self) -> list[int]:
        """The steps of the marks that are worth showing, the one that mattered most first."""

        def weight(step: int) -> tuple[bool, int, bool]:
            mark = self.marks[step]
            cost = self.passes_cost if mark.cause == "passes" else mark.cost
            return not mark.is_find, cost, mark.is_askable

        return sorted(sorted(self.marks), key=weight, reverse=True)[:MOST_MOMENTS]

    @property
    def gap(self) -> int | None:
        """How far the result is from the best possible. None if that is unproven, or it lost."""
        game, measure = self.game, self.measure
        line, is_proven = self.best.found.get(game.start, ([], False))
        if not is_proven or (self.was_winnable and not game.is_won):
            return None
        best = measure.of(game.start, game.rules.play_all(game.start, line), len(line))
        own = measure.of(game.start, self.history.positions[-1], len(self.history.moves))
        return measure.lead(best, own)

    @property
    def is_good_win(self) -> bool:
        """Whether the game was won, and a full search found nothing to blame."""
        has_only_finds = all(mark.is_find for mark in self.marks.values())
        return self.game.is_won and has_only_finds and not self.best.was_too_big

    def cost_of(self, step: int, move: Move) -> Generator[None, None, int | None]:
        """What a move at a marked step would cost, in that mark's terms. None if unproven."""
        after = self.game.rules.after(self.history.positions[step], move)
        yield from self.game.solver.search(after)
        if self.best.loses_win(after):
            return THE_WIN
        if self.marks[step].cost == THE_WIN:
            return 0
        return (yield from self.best.cost(step, step + 1, after))

    def explain(self, step: int, mark: Mark) -> Blame:
        """The reasons for the mark at this step, in the language that is in force now."""
        blame = self._blame(step, mark.worse, mark.lines)
        return blame._replace(harm=None) if mark.is_find else blame

    def run(self) -> Iterator[None]:
        game = self.game
        yield from self._mark_finds()
        if self.has_par or not self.was_winnable:
            yield from game.search_par()
            if game.best_line:
                self.best.found[game.start] = game.best_line, game.par is not None
            if self.best.is_quick or not self.has_losing_move:
                yield from self._mark_costs()
        self.is_done = True

    def _mark_the_losing_move(self, step: int) -> None:
        position, solver = self.history.positions[step], self.game.solver
        lines = [solver.solution(position) or []]
        for move, after in self._other_choices(step):
            if solver.verdict(after):
                lines.append([move, *(solver.solution(after) or [])])
        self.marks[step] = self._mark_for(step, lines, THE_WIN)

    def _mark_costs(self) -> Iterator[None]:
        """Marks the costliest moves first, by bisecting the stretch of moves that cost most.

        The best result within reach only ever gets worse, so a stretch that leaves it as it was
        holds no costly move.
        """
        first, stretches = 0, list[tuple[int, int, int]]()
        while (yield from self.best.result(first)) is None and first < self.last:
            first = (first + self.last + 1) // 2  # later searches are smaller
        halves = yield from self._mark_wasted_passes(first)
        while True:
            for first, last in halves:
                if cost := (yield from self.best.cost(first, last)):
                    stretches.append((cost, first, last))
            if not stretches or len(self.slips) == MOST_SLIPS:
                break
            stretches.sort()
            cost, first, last = stretches.pop()
            middle = (first + last) // 2
            halves = [(first, middle), (middle, last)] if middle > first else []
            if not halves:
                yield from self._mark_cost(first, cost)
        self.has_more = bool(stretches)

    def _mark_wasted_passes(self, start: int) -> Generator[None, None, list[tuple[int, int]]]:
        """Adds up the wasted passes and marks the worst. Returns the stretches between them."""
        between, wasted, examined = [], [], self.history.moves[: self.last]
        for first, last, passes in idle_passes(self.history.positions, examined):
            if first >= start and (cost := (yield from self.best.cost(first, last))):
                self.wasted_passes += passes
                self.passes_cost += cost
                wasted.append((cost, first, last))
                between.append((start, first))
                start = last
        if wasted:
            yield from self._mark_first_needless_draw(*max(wasted)[1:])
        return [*between, (start, self.last)]

    def _mark_first_needless_draw(self, first: int, last: int) -> Iterator[None]:
        while last - first > 1:
            middle = (first + last) // 2
            is_earlier = yield from self.best.cost(first, middle)
            first, last = (first, middle) if is_earlier else (middle, last)
        if cost := (yield from self.best.cost(first, last)):
            line = self.best.line_from(self.history.positions[first])
            self.marks[first] = self._mark_for(first, [line], cost)._replace(cause="passes")

    def _mark_cost(self, step: int, cost: int) -> Iterator[None]:
        """Marks a costly move if it was a slip, or bad luck that is worth telling."""
        position, played = self.history.positions[step], self.history.moves[step]
        lines = [self.best.line_from(position)]
        for move, after in self._other_choices(step) if self.best.is_quick else ():
            if self.best.loses_win(after):
                continue
            if (yield from self.best.cost(step, step + 1, after)) == 0:
                lines.append([move, *self.best.line_from(after)])
        mark = self._mark_for(step, lines, cost)
        is_slip = mark.cause == "slip"
        if is_slip and self._is_hint(step, played):
            self.hints_cost += cost
            return
        self.bad_luck += 0 if is_slip else cost
        costlier = sum(not each.is_find for each in self.marks.values())
        is_worth_telling = (
            costlier < LUCK_AMONG
            and cost >= self.measure.least_notable
            and not self.has_losing_move
        )
        if is_slip or is_worth_telling:
            self.marks[step] = mark

    def _mark_finds(self) -> Iterator[None]:
        finds: dict[str, tuple[int, Mark]] = {}  # by reason, since a trap may be passed many times
        for step in range(self.last):
            yield
            if mark := (yield from self._find_at(step)):
                finds.setdefault(self.explain(step, mark).better.reason, (step, mark))
        self.marks.update(sorted(finds.values(), key=lambda find: -find[1].cost)[:MOST_FINDS])

    def _find_at(self, step: int) -> Generator[None, None, Mark | None]:
        """A move is a good find if each of its rivals would have been a costly slip."""
        rules, solver = self.game.rules, self.game.solver
        position, after = self.history.positions[step : step + 2]
        played = self.history.moves[step]
        rivals = _rivals(rules, position, played)
        if not rivals or not all(self._blame(step, move, [[played]]).is_slip for move in rivals):
            return None
        costs = []
        for rival in rivals:
            costs.append((yield from self._cost_of_rival(step, rules.after(position, rival))))
            if costs[-1] < self.measure.least_notable:
                return None
        if any(self._is_hint(step, rival) for rival in rivals):
            return None
        yield from solver.search(after)
        onward = self.best.line_from(after) if after in self.best.found else solver.solution(after)
        cost, rival = min(zip(costs, rivals, strict=True), key=lambda pair: pair[0])
        return Mark("find", rival, played, [[played, *(onward or [])]], cost)

    def _cost_of_rival(self, step: int, after_rival: Position) -> Generator[None, None, int]:
        """How much worse it is than the move played at this step."""
        yield from self.game.solver.search(after_rival)
        if self.best.loses_win(after_rival):
            return THE_WIN
        if not (self.has_par and self.best.is_quick):
            return 0
        return (yield from self.best.cost(step + 1, step + 1, after_rival)) or 0

    def _other_choices(self, step: int) -> list[tuple[Move, Position]]:
        """The moves not played, each with where it leads."""
        rules, position = self.game.rules, self.history.positions[step]
        moves = [move for move in rules.legal_moves(position) if move != self.history.moves[step]]
        return [(move, rules.after(position, move)) for move in moves]

    def _mark_for(self, step: int, lines: list[list[Move]], cost: int) -> Mark:
        """The mark for the move played, which each of `lines` betters: a slip or bad luck."""
        rules, played = self.game.rules, self.history.moves[step]
        if rules.pairs_cards:
            position = self.history.positions[step]
            lines = [deciding_move_first(rules, position, line, played) for line in lines]
        is_slip, better, _ = self._blame(step, played, lines)
        return Mark("slip" if is_slip else "luck", played, better.move, lines, cost)

    def _is_hint(self, step: int, move: Move) -> bool:
        game, position = self.game, self.history.positions[step]
        return advice.is_hint(game.solver, position, move, game.mode.shows_stock)

    def _blame(self, step: int, worse: Move, lines: list[list[Move]]) -> Blame:
        so_far = self.history.positions[: step + 1]
        knows_stock = self.game.mode.shows_stock or not all(each.stock for each in so_far)
        return advice.blame(self.game.solver, so_far[-1], worse, lines, knows_stock)
