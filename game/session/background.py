"""Work between inputs, in short slices: searches, reading results, and finding the next deal."""

from collections.abc import Callable, Iterator
from time import perf_counter

from game.play.change import Change
from game.play.game import Game
from game.play.table import LIVE_VERDICT
from game.rules.base import Outcome
from game.rules.position import Position
from game.session.cleanup import tidy
from game.session.session import Session

SLICE_SECONDS = 0.004

Chore = tuple[object, Callable[[], Iterator[None]]]  # what it is about, and how to begin it


class BackgroundWork:
    def __init__(self, session: Session, frame_link: str | None = None) -> None:
        self._session = session
        self._frame_link = frame_link
        self._subject: object = None
        self._steps: Iterator[None] = iter(())
        self._has_made_room = False
        self._par_is_kept_for: Game | None = None  # a solution may have settled it, unsaved
        self.solving: Game | None = None  # the deal whose verdict Solve is waiting for

    @property
    def are_urgent(self) -> bool:
        """Whether the player is waiting for one."""
        return bool(self._session.awaited or next(self._verdicts(), None))

    @property
    def are_done(self) -> bool:
        return not (self._session.awaited or next(self._wanted(), None))

    def do_a_slice(self) -> Change | None:
        """Returns a change when there may be something new to show."""
        if self._session.awaited:
            return self._session.resume(SLICE_SECONDS)
        if chore := next(self._wanted(), None):
            if chore[0] != self._subject:
                self._subject, self._steps = chore[0], chore[1]()
            game, until = self._session.game, perf_counter() + SLICE_SECONDS
            best = game.best_line
            for _ in self._steps:
                if perf_counter() > until:
                    return None if game.best_line is best else Change()
            self._subject, self._steps = None, iter(())
        return self._session.act(Change())

    def tidy(self) -> None:
        if not self._session.is_tidy:
            tidy(self._session, self._frame_link)

    def _wanted(self) -> Iterator[Chore]:
        """The most pressing first."""
        session, game = self._session, self._session.game
        yield from self._verdicts()
        if not session.is_tidy:
            yield "tidy", self._tidy_and_make_room
        if not session.results.is_read:
            yield session.results.reading, lambda: (None for _ in session.results.reading)
        if self.solving and not self.solving.is_par_settled:
            yield self.solving, self.solving.search_par
        rules = session.settings.rules(game.rules.name)
        level = session.settings.level(rules)
        if not session.upcoming.has(rules, level):
            yield (rules, level), lambda: session.upcoming.search(rules, level)
        if game is not self._par_is_kept_for:
            yield game, lambda: self._settle_par(game)

    def _verdicts(self) -> Iterator[Chore]:
        session, game = self._session, self._session.game
        if self.solving:
            yield from _verdict(self.solving, self.solving.start)
        if session.is_on(LIVE_VERDICT):
            yield from _verdict(game, game.history.position)
        if session.is_on(LIVE_VERDICT) or game.outcome is Outcome.STUCK:
            yield from _verdict(game, game.start)

    def _tidy_and_make_room(self) -> Iterator[None]:
        self.tidy()
        if not self._has_made_room:
            self._has_made_room = True
            self._session.store.make_room(is_urgent=False)
        yield from ()  # a chore is a generator, and this one has no pause

    def _settle_par(self, game: Game) -> Iterator[None]:
        yield from game.search_par()
        self._session.saves.save_par(game)
        self._session.results.note_par(game)
        self._par_is_kept_for = game


def _verdict(game: Game, position: Position) -> Iterator[Chore]:
    if game.solver.verdict(position) is None:
        yield (game, position), lambda: game.solver.search(position)
