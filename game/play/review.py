"""The player's own game, shown again with the moves that mattered marked."""

from collections.abc import Iterator

from game.play.analysis import THE_WIN, Analysis, Mark
from game.play.change import Change, Message, Task, announce
from game.play.replay import Replay
from game.rules import Move, Place
from game.text import coaching, moves, review
from game.text.language import sentences

SNAP = 0.03  # the slider jumps to a marked move that is within this share of its length


class Review(Replay):
    """A game in pages: the summary (0), one for each move (from 1), and the end."""

    def __init__(self, analysis: Analysis) -> None:
        self.history = analysis.history.branch(analysis.history.cursor)
        self.analysis = analysis
        self.last_page = len(self.history.moves) + 1
        self.task = Task(self._analyse())
        self.go_to(0)

    def _analyse(self) -> Iterator[Change | None]:
        """Runs the analysis, and repaints for each mark: silently, as the player may be reading."""
        painted = len(self.analysis.marks)
        for _ in self.analysis.run():
            yield Change() if len(self.analysis.marks) != painted else None
            painted = len(self.analysis.marks)

    @property
    def stops(self) -> list[int]:
        return [0, *sorted(step + 1 for step in self.analysis.marks), self.last_page]

    @property
    def cursor(self) -> int:
        return self.page

    def press(self, action: str, value: str) -> Change:
        """Turns to the slider's page ("move"), or by 1 or -1 for the buttons beside it ("by")."""
        page = int(value) + (self.page if action == "by" else 0)
        nearest = min(self.stops, key=lambda stop: abs(stop - page))
        if abs(page - self.page) > 1 and abs(nearest - page) <= SNAP * self.last_page:
            page = nearest
        return self.go_to(max(0, min(page, self.last_page)))

    def go_to(self, cursor: int) -> Change:
        self.page = page = cursor
        # A mark that arrives later does not change the page that is being read.
        self.mark = mark = self.analysis.marks.get(page - 1)
        blame = self.analysis.explain(page - 1, mark) if mark else None
        self.named = (blame.harm or blame.better).named if blame else ()
        made = min(page, self.last_page - 1)
        self.is_winnable = self.analysis.was_winnable and made <= self.analysis.last
        return super().go_to(page - 1)._replace(is_help=bool(mark))

    @property
    def marked(self) -> Move:
        return self.mark.better if self.mark else ()

    @property
    def outlined(self) -> Move:
        """The move played here; at a good find, the careless choice."""
        if self.mark:
            return self.mark.worse
        return (self.history.next_move or ()) if self.page else ()

    @property
    def page_name(self) -> str:
        if self.page == self.last_page:
            return review.END_PAGE()
        name = review.MOVE_PAGE if self.page else review.SUMMARY_PAGE
        return name(number=self.page, total=self.last_page - 1)

    def tap(self, place: Place) -> Change:
        return announce(review.ONLY_REVIEWING())

    def announcement(self) -> Message:
        if not self.mark:
            return Message()
        sentence = review.CARELESS_CHOICE if self.mark.is_find else review.YOU_PLAYED
        where = moves.marked_cards(
            self.history.rules, self.history.position, self.marked, self.named
        )
        return Message(spoken=sentences(sentence(move=self.in_words(self.mark.worse)), where))

    def caption(self) -> str:
        history, mark = self.history, self.mark
        if not self.page:
            return self._summary()
        if mark:
            return sentences(self._verdict(self.page, mark), *self._explanation(mark))
        if not history.next_move:
            return review.THE_END(history.cursor)
        move = self.in_words(history.next_move)
        lost = review.ALREADY_LOST() if self.analysis.was_winnable and not self.is_winnable else ""
        return sentences(review.MOVE(number=self.page, total=len(history.moves), move=move), lost)

    def _verdict(self, page: int, mark: Mark) -> str:
        sentence = review.VERDICTS[mark.cause, mark.cost == THE_WIN]
        return sentence(number=page, cost=self._with_unit(mark.cost))

    def _explanation(self, mark: Mark) -> tuple[str, str]:
        _, better, harm = self.analysis.explain(self.page - 1, mark)
        move = self.in_words(self.marked)
        advice = move if mark.is_find else review.ADVICE[mark.cause](move=move)
        return (harm.text, advice) if harm else (advice, better.reason)

    def _summary(self) -> str:
        analysis = self.analysis
        opening = "" if analysis.was_winnable else coaching.NEVER_WINNABLE()
        if analysis.has_losing_move:
            opening = self._verdict(analysis.last + 1, analysis.marks[analysis.last])
        if not analysis.is_done:
            return sentences(opening, review.LOOKING())
        too_big = review.TOO_BIG() if analysis.was_too_big else ""
        if not analysis.was_winnable:
            return sentences(opening, self._against_most_cards(), self._slips(), too_big)
        costs = [opening, self._slips()] if opening else self._costs()
        return sentences(*costs, self._against_par(), too_big)

    def _slips(self) -> str:
        analysis, slips = self.analysis, self.analysis.slips
        sentence = review.WORST_SLIPS_COST if analysis.has_more else review.SLIPS_COST
        if analysis.has_losing_move and analysis.marks[analysis.last].cause == "slip":
            sentence = review.OTHER_SLIPS_COST
        return sentence(len(slips), cost=self._with_unit(sum(slips))) if slips else ""

    def _costs(self) -> list[str]:
        """The summary's sentences on slips, bad luck and good finds, if the win was never lost."""
        analysis = self.analysis
        is_complete = not (analysis.has_more or analysis.was_too_big)
        luck = review.BAD_LUCK_COST(cost=self._with_unit(analysis.bad_luck))
        hints = review.HINTS_PLAY_SAFE if analysis.game.helped else review.LIKE_A_HINT
        finds = sum(mark.is_find for mark in analysis.marks.values())
        return [
            self._slips() or (review.NO_SLIPS() if is_complete else ""),
            luck if analysis.bad_luck and is_complete else "",
            hints(cost=self._with_unit(analysis.hints_cost)) if analysis.hints_cost else "",
            review.FINDS(finds) if finds and not analysis.slips else "",
        ]

    def _against_par(self) -> str:
        game, end = self.analysis.game, self.history.positions[-1]
        if not self.analysis.has_par:
            return game.mode.wording.won_in(game.history.cursor) if game.is_won else ""
        if not game.par:
            return ""
        best = review.BEST_POSSIBLE(result=game.measure.target(game.par))
        if end.cards_left:
            return sentences(review.LEFT_ON_TABLE(end.cards_left), best)
        return sentences(review.YOUR_WIN(result=game.measure.target(game.figure)), best)

    def _against_most_cards(self) -> str:
        start, end = self.history.positions[0], self.history.positions[-1]
        line, is_proven = self.analysis.best[start]
        best = min(end, self.history.rules.play_all(start, line), key=lambda it: it.cards_left)
        cleared = review.YOU_CLEARED(count=start.cards_left - end.cards_left)
        return sentences(coaching.most_cards(start, best, is_proven), cleared)

    def _with_unit(self, count: int) -> str:
        return self.analysis.measure.amount(count)
