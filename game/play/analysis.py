"""Finds the moves of a game that mattered: the losing move, costly moves and good finds."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.coach import advice
from game.coach.base import Blame
from game.coach.pyramid import deciding_move_first
from game.measures import CARDS, Measure
from game.play.game import Game
from game.play.passes import idle_passes
from game.rules import DRAW, Goal, Move, Position, Rules
from game.solve.base import PAGE_STATES, BestLine
from game.solve.games import best_lines

# More marks than these would teach less.
MOST_MOMENTS = 3
MOST_SLIPS = 3
MOST_FINDS = 2
LUCK_AMONG = 2  # bad luck is marked only among this many of the costliest moves
THE_WIN = 10**9  # a cost above any in moves, points or cards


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


def most_cards(rules: Rules, position: Position) -> Generator[None, None, tuple[list[Move], bool]]:
    return BestLine(best_lines(rules, position, Goal("cards"), PAGE_STATES)).steps()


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
        self.measure: Measure = game.measure if self.was_winnable else CARDS  # of every cost
        self.has_par = game.deal.has_par
        self.marks: dict[int, Mark] = {}  # by step
        self.bad_luck = 0  # the cost of all the unlucky moves found, marked or not
        self.wasted_passes = 0  # whole passes through the stock that removed nothing
        self.passes_cost = 0
        self.has_more = False  # costly moves were left unexamined, as enough are marked
        self.hints_cost = 0  # of the moves that would be slips, but are what a hint advises
        self.is_done = False
        self.best: dict[Position, tuple[list[Move], bool]] = {}  # a line, and whether it is proven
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
    def was_too_big(self) -> bool:
        return not all(is_proven for _, is_proven in self.best.values())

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
        line, is_proven = self.best.get(game.start, ([], False))
        if not is_proven or (self.was_winnable and not game.is_won):
            return None
        best = measure.of(game.start, game.rules.play_all(game.start, line), len(line))
        own = measure.of(game.start, self.history.positions[-1], len(self.history.moves))
        return measure.lead(best, own)

    @property
    def is_good_win(self) -> bool:
        """Whether the game was won, and a full search found nothing to blame."""
        has_only_finds = all(mark.is_find for mark in self.marks.values())
        return self.game.is_won and has_only_finds and not self.was_too_big

    def cost_of(self, step: int, move: Move) -> Generator[None, None, int | None]:
        """What a move at a marked step would cost, in that mark's terms. None if unproven."""
        after = self.game.rules.after(self.history.positions[step], move)
        yield from self.game.solver.search(after)
        if self._loses_win(after):
            return THE_WIN
        if self.marks[step].cost == THE_WIN:
            return 0
        best = yield from self._result(step)
        own = yield from self._result(step + 1, after)
        return None if best is None or own is None else own - best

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
                self.best[game.start] = game.best_line, game.par is not None
            if self._searches_are_quick or not self.has_losing_move:
                yield from self._mark_costs()
        self.is_done = True

    def _mark_the_losing_move(self, step: int) -> None:
        position, solver = self.history.positions[step], self.game.solver
        lines = [solver.solution(position) or []]
        for move, after in self._other_choices(step):
            if solver.verdict(after):
                lines.append([move, *(solver.solution(after) or [])])
        self.marks[step] = self._mark_played(step, lines, THE_WIN)

    def _mark_costs(self) -> Iterator[None]:
        """Marks the costliest moves first, by bisecting the stretch of moves that cost most.

        The best result within reach only ever gets worse, so a stretch that leaves it as it was
        holds no costly move.
        """
        first, stretches = 0, list[tuple[int, int, int]]()
        while (yield from self._result(first)) is None and first < self.last:
            first = (first + self.last + 1) // 2  # later searches are smaller
        halves = yield from self._mark_wasted_passes(first)
        while True:
            for first, last in halves:
                if cost := (yield from self._cost_between(first, last)):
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

    def _cost_between(self, first: int, last: int) -> Generator[None, None, int]:
        """What the moves between two steps are proven to have cost."""
        before = yield from self._result(first)
        after = yield from self._result(last)
        return 0 if before is None or after is None else after - before

    def _mark_wasted_passes(self, start: int) -> Generator[None, None, list[tuple[int, int]]]:
        """Adds up the wasted passes and marks the worst. Returns the stretches between them."""
        between, wasted, examined = [], [], self.history.moves[: self.last]
        for first, last, passes in idle_passes(self.history.positions, examined):
            if first >= start and (cost := (yield from self._cost_between(first, last))):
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
            is_earlier = yield from self._cost_between(first, middle)
            first, last = (first, middle) if is_earlier else (middle, last)
        if cost := (yield from self._cost_between(first, last)):
            line, _ = self.best[self.history.positions[first]]
            self.marks[first] = self._mark_played(first, [line], cost)._replace(cause="passes")

    def _mark_cost(self, step: int, cost: int) -> Iterator[None]:
        position, played = self.history.positions[step], self.history.moves[step]
        lines, best = [self.best[position][0]], (yield from self._result(step))
        for move, after in self._other_choices(step) if self._searches_are_quick else ():
            if not self._loses_win(after) and (yield from self._result(step + 1, after)) == best:
                lines.append([move, *self.best[after][0]])
        mark = self._mark_played(step, lines, cost)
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
        onward = self.best[after][0] if after in self.best else solver.solution(after) or []
        cost, rival = min(zip(costs, rivals, strict=True), key=lambda pair: pair[0])
        return Mark("find", rival, played, [[played, *onward]], cost)

    def _cost_of_rival(self, step: int, after_rival: Position) -> Generator[None, None, int]:
        """How much worse it is than the move played at this step."""
        yield from self.game.solver.search(after_rival)
        if self._loses_win(after_rival):
            return THE_WIN
        if not (self.has_par and self._searches_are_quick):
            return 0
        own = yield from self._result(step + 1)
        other = yield from self._result(step + 1, after_rival)
        return 0 if own is None or other is None else other - own

    def _loses_win(self, after: Position) -> bool:
        """Whether a move to this position gives up a win that there was."""
        return self.was_winnable and not self.game.solver.can_win(after)

    @property
    def _searches_are_quick(self) -> bool:
        """Whether moves that were not played can be searched too. In Pyramid it takes seconds."""
        return self.game.rules.name == "tripeaks"

    def _other_choices(self, step: int) -> list[tuple[Move, Position]]:
        """The moves not played, each with where it leads."""
        rules, position = self.game.rules, self.history.positions[step]
        moves = [move for move in rules.legal_moves(position) if move != self.history.moves[step]]
        return [(move, rules.after(position, move)) for move in moves]

    def _result(
        self, step: int, position: Position | None = None
    ) -> Generator[None, None, int | None]:
        """How the game ends with the best play from here; lower is better. None if unproven."""
        position = position or self.history.positions[step]
        rules, solver = self.game.rules, self.game.solver
        if position not in self.best:
            if self.was_winnable:
                search = solver.better_solutions(PAGE_STATES, position)
                self.best[position] = yield from BestLine(search).steps()
            else:
                self.best[position] = yield from most_cards(rules, position)
        line, is_proven = self.best[position]
        if not is_proven:
            return None
        end = rules.play_all(position, line)
        return -self.measure.direction * self.measure.of(self.game.start, end, step + len(line))

    def _mark_played(self, step: int, lines: list[list[Move]], cost: int) -> Mark:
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
