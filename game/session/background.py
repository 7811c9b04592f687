"""Work between inputs, in short slices: searches, reading results, and cleaning up."""

from collections.abc import Callable, Iterator
from itertools import chain

from game.play.change import Change, Task
from game.play.game import Game
from game.play.table import LIVE_VERDICT
from game.rules import Outcome
from game.session.cleanup import clean_up
from game.session.next_visit import reserve_deals
from game.session.session import Session

SLICE_SECONDS = 0.004


class BackgroundWork:
    def __init__(
        self, session: Session, dialog_task: Callable[[], Task | None] = lambda: None
    ) -> None:
        self._session = session
        self._dialog_task = dialog_task
        self._tasks: dict[str, tuple[object, Task]] = {}  # of each kind, the latest and its subject

    @property
    def is_urgent(self) -> bool:
        """Whether the player is waiting for any of it."""
        return bool(self._session.pending or _first_unfinished(self._urgent_tasks()))

    @property
    def is_done(self) -> bool:
        return not (self._session.pending or _first_unfinished(self._all_tasks()))

    def run_slice(self) -> Change | None:
        """Returns a change when there may be something new to show."""
        if self._session.pending:
            return self._session.run_pending(SLICE_SECONDS)
        task = _first_unfinished(self._all_tasks())
        change = task.run(SLICE_SECONDS) if task else None
        return change and self._session.act(change)

    def _urgent_tasks(self) -> Iterator[Task | None]:
        session, game, replay = self._session, self._session.game, self._session.table.replay
        yield from session.jobs
        yield self._dialog_task()
        yield replay.task if replay else None
        positions = [game.history.position] if session.is_on(LIVE_VERDICT) else []
        if positions or game.outcome is Outcome.STUCK:
            positions.append(game.start)
        for position in () if session.table.is_search_stopped else positions:
            if game.solver.verdict(position) is None:
                yield self._task("verdict", (game, position), game.solver.search(position))

    def _all_tasks(self) -> Iterator[Task | None]:
        """The most pressing first."""
        session, game = self._session, self._session.game
        yield from self._urgent_tasks()
        yield self._task("cleanup", (game, game.id), self._clean_up())
        yield session.reading
        if not session.table.is_search_stopped or game.solver.verdict(game.start) is not None:
            yield self._task("par", game, self._settle_pars(game))  # it begins with that verdict
        yield self._task("room", None, self._make_room())

    def _task(self, kind: str, subject: object, steps: Iterator[Change | None]) -> Task:
        """The task of this kind, which is begun again with `steps` when its subject changes."""
        if kind not in self._tasks or self._tasks[kind][0] != subject:
            self._tasks[kind] = subject, Task(steps)
        return self._tasks[kind][1]

    def _clean_up(self) -> Iterator[None]:
        clean_up(self._session)
        yield
        reserve_deals(self._session)

    def _make_room(self) -> Iterator[None]:
        self._session.store.make_room(is_urgent=False)
        yield

    def _settle_pars(self, on_table: Game) -> Iterator[Change | None]:
        """Finds and stores par for this game, and for wins that lack it, as it can earn a stone."""
        saves = self._session.saves
        for game in chain([on_table], saves.wins_without_par()):
            yield from _repainting_for_better_wins(game)
            saves.save_par(game)
            self._session.results.note_par(game)


def _repainting_for_better_wins(game: Game) -> Iterator[Change | None]:
    """Searches for par. A better win can settle the table's target before par is proven."""
    best = game.best_figure
    for _ in game.search_par():
        yield Change() if game.best_figure != best else None
        best = game.best_figure


def _first_unfinished(tasks: Iterator[Task | None]) -> Task | None:
    return next((task for task in tasks if task and not task.is_done), None)
