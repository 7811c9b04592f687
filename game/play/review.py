"""The player's own game, opened at the moves that mattered, where they may try a better one."""

from collections.abc import Iterator
from itertools import chain

from game.play.analysis import Analysis, Mark
from game.play.best_play import THE_WIN
from game.play.change import Change, Message, Task, Transition, announce
from game.play.replay import Replay
from game.play.summary import summary, verdict
from game.rules import Move, Place
from game.text import coaching, moves, review
from game.text.language import sentences


class Review(Replay):
    """A page for each moment, the weightiest first, and then the summary."""

    def __init__(self, analysis: Analysis, *, costs_a_stone: bool = False) -> None:
        self.analysis = analysis
        self.awaits_consent = costs_a_stone  # nothing is shown or searched until the player agrees
        self.moments: list[int] = []  # the step of each page but the last
        self.mark: Mark | None = None  # of this page
        self._analysing = self._analyse()
        self._turn_to(0)
        if not costs_a_stone:
            self._open()

    def _open(self) -> Change:
        self.awaits_consent = False
        self.moments = self.analysis.moments  # a losing move is known at once
        return self.go_to(0)._replace(is_help=True)

    def _analyse(self) -> Iterator[Change | None]:
        """Runs the analysis, and then opens the first moment, unless the player has seen it."""
        if not self.analysis.is_done:
            yield from self.analysis.run()
        has_opened, is_at_summary = bool(self.moments), not self.mark
        self.moments = self.analysis.moments
        if is_at_summary:
            self.page = len(self.moments)
        yield Change() if has_opened or self.analysis.is_good_win else self.go_to(0)

    @property
    def stops(self) -> list[int]:
        return list(range(len(self.moments) + 1))

    @property
    def cursor(self) -> int:
        return self.page

    def go_to(self, cursor: int) -> Change:
        before = self.history.position
        self._turn_to(cursor)
        return Change(self.announcement(), Transition.BACK, before, is_help=bool(self.mark))

    def _turn_to(self, page: int) -> None:
        analysis = self.analysis
        self.page = page
        is_moment = page < len(self.moments)
        self.at = self.moments[page] if is_moment else len(analysis.history.moves)
        self.mark = mark = analysis.marks.get(self.at)
        self.history = analysis.history.branch(self.at)
        self.selected: Place | None = None
        self.is_told = bool(mark and not mark.is_askable)  # the better move is on show
        self.tried: Move = ()
        self.is_judged = False
        self.tried_cost: int | None = None
        self.task = None if self.awaits_consent else Task(self._analysing)
        is_winnable = analysis.was_winnable and (is_moment or not analysis.has_losing_move)
        self.is_winnable = None if self.awaits_consent else is_winnable
        self.named = self._named_cards() if self.is_told else ()

    def press(self, action: str, value: str) -> Change:
        """Handles the yes of the first page ("agree"), a mark ("page") and Show me ("show")."""
        if self.awaits_consent:
            return self._open() if action == "agree" else Change()
        if action == "page":
            return self.go_to(min(int(value), len(self.moments)))
        return self._show_me(self.mark) if action == "show" and self.mark else Change()

    def _show_me(self, mark: Mark) -> Change:
        """Marks the better move and says why. If it is marked already, plays it."""
        before, is_marked = self.history.position, bool(self.marked)
        self._turn_to(self.page)
        self.is_told = True
        if is_marked:
            return self._play(mark.better)
        self.named = self._named_cards()
        return Change(self.announcement(), Transition.BACK, before)

    def _play(self, move: Move) -> Change:
        history, before = self.history, self.history.position
        history.play(move)
        self.named = ()
        spoken = moves.played(history.rules, before, move, history.position)
        return Change(Message(spoken=spoken), Transition.FORWARD, before, move)

    # Trying a move

    @property
    def has_moved(self) -> bool:
        """Whether a better move has been played on this page."""
        return self.history.cursor > self.at

    @property
    def takes_moves(self) -> bool:
        return bool(self.mark and not self.mark.is_find and not self.has_moved)

    def tap(self, place: Place) -> Change:
        return announce("" if self.awaits_consent else review.ONLY_REVIEWING())

    def attempt(self, move: Move) -> Change:
        """Has the solver judge a move. Only one that is as good as any is played."""
        self.selected, self.tried, self.is_judged = None, move, False
        self.task = Task(chain(self._judge(move), self._analysing))
        return announce()

    def _judge(self, move: Move) -> Iterator[Change | None]:
        self.tried_cost = yield from self.analysis.cost_of(self.at, move)
        self.is_judged = True
        if self.tried_cost == 0 and not self._only_puts_off(move):
            yield self._play(move)
        else:
            yield announce(spoken=review.TRIED(move=self.in_words(move)))

    def _only_puts_off(self, move: Move) -> bool:
        """Whether it takes a king from the pyramid, and leaves the same choice to be made."""
        rules, mark = self.history.rules, self.analysis.marks[self.at]
        is_king = rules.pairs_cards and len(move) == 1 and isinstance(move[0], int)
        return is_king and move != mark.better

    # What the page shows and says

    @property
    def marked(self) -> Move:
        return self.mark.better if self.mark and self.is_told and not self.has_moved else ()

    @property
    def outlined(self) -> Move:
        """The move last tried, or else the one played here; at a good find, the careless choice."""
        return (self.tried or self.mark.worse) if self.mark and not self.has_moved else ()

    def _named_cards(self) -> Move:
        blame = self.analysis.explain(self.at, self.analysis.marks[self.at])
        return (blame.harm or blame.better).named

    def in_words(self, move: Move) -> str:
        position = self.history.positions[self.at]
        return moves.instruction(self.history.rules, position, move, self.name)

    def announcement(self) -> Message:
        if not self.mark:
            return Message()
        if not self.is_told:
            return Message(spoken=review.HOW_TO_TRY())
        sentence = review.CARELESS_CHOICE if self.mark.is_find else review.YOU_PLAYED
        where = moves.marked_cards(
            self.history.rules, self.history.position, self.marked, self.named
        )
        return Message(spoken=sentences(sentence(move=self.in_words(self.mark.worse)), where))

    def caption(self) -> str:
        if self.awaits_consent:
            return review.COSTS_A_STONE()
        if not self.mark:
            return summary(self.analysis)
        if self.tried:
            return self._judgement(self.mark) if self.is_judged else coaching.CHECKING()
        what_happened = verdict(self.analysis, self.at)
        if self.is_told:
            return sentences(what_happened, *self._explanation(self.mark))
        if self.mark.cause == "passes":
            return sentences(what_happened, review.ASK_INSTEAD_OF_DRAWING())
        played = review.YOU_PLAYED(move=self.in_words(self.mark.worse))
        return sentences(what_happened, played, review.ASK())

    def _explanation(self, mark: Mark) -> tuple[str, str]:
        _, better, harm = self.analysis.explain(self.at, mark)
        move = self.in_words(mark.better)
        sentence = review.BETTER_IN_HINDSIGHT if mark.cause == "luck" else review.BETTER
        advice = move if mark.is_find else sentence(move=move)
        return (harm.text, advice) if harm else (advice, better.reason)

    def _judgement(self, mark: Mark) -> str:
        cost, amount = self.tried_cost, self.analysis.measure.amount
        if self.has_moved:
            _, better, harm = self.analysis.explain(self.at, mark)
            praise = review.KEEPS_THE_WIN if mark.cost == THE_WIN else review.NONE_BETTER
            if harm:
                played = review.YOU_PLAYED(move=self.in_words(mark.worse))
                return sentences(praise(), played, harm.text)
            return sentences(praise(), better.reason if set(self.tried) == set(mark.better) else "")
        if set(self.tried) == set(mark.worse):
            judgement = review.SAME_MOVE()
        elif cost is None:
            judgement = review.CANNOT_JUDGE()
        elif cost == THE_WIN:
            judgement = review.LOSES_THE_WIN()
        elif not cost:
            judgement = review.PUTS_OFF()
        else:
            sentence = review.STILL_COSTS if cost < mark.cost else review.COSTS
            judgement = sentence(cost=amount(cost))
        return sentences(judgement, review.TRY_ANOTHER())
