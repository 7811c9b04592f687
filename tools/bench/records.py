"""What ten years of records cost each feature, on CPython."""

import gc
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from time import process_time

from game.deals.modes import PUZZLE
from game.dialogs import make_dialog
from game.dialogs.today_ahead import TodayAhead
from game.play.change import Change, Work
from game.records.backup import make_backup, restore
from game.records.store import Store
from game.rules import STOCK
from game.session import commands
from game.session.background import BackgroundWork
from game.session.today import open_task
from game.view.table import table_view
from tools.bench.common import heading, ratio, row
from tools.harness.memory_storage import MemoryStorage
from tools.harness.profiles import years_of_play
from tools.harness.searches import finish
from tools.harness.visits import NOW, Visit, act, tap, visit

RUNS = 5
QUERY = "game=tripeaks&deal=700001"
DIALOGS = ("today", "trail", "statistics", "puzzles", "earlier", "settings", "share")

# It prepares until its first pause, which is not timed. It pauses again wherever the page would.
Steps = Iterator[Change | None]
Feature = Callable[[Visit], Steps]


def report() -> None:
    profiles = dict[str, str](), years_of_play(NOW)
    heading("Feature", "Fresh", "Ten years", "Ratio", "Longest without a pause")
    for name, feature in FEATURES.items():
        (fresh, _), (old, longest) = (_medians(feature, items) for items in profiles)
        row(name, f"{fresh:,.1f} ms", f"{old:,.1f} ms", ratio(old, fresh), f"{longest:,.1f} ms")


def _medians(feature: Feature, items: dict[str, str]) -> tuple[float, float]:
    """The milliseconds that the feature takes in all, and those of its longest step."""
    runs = [_step_times(feature(visit(QUERY, MemoryStorage(items)))) for _ in range(RUNS)]
    return median(map(sum, runs)), median(map(max, runs))


def _step_times(steps: Steps) -> list[float]:
    next(steps)
    gc.collect()  # so that the feature does not pay for the garbage of its preparation
    times, began = [], process_time()
    for _ in steps:
        times.append((process_time() - began) * 1000)
        began = process_time()
    return [*times, (process_time() - began) * 1000]


def _show(session: Visit, action: Change | Work) -> None:
    act(session, action)
    table_view(session)


def _background(session: Visit) -> Steps:
    work = BackgroundWork(session)
    while not work.is_done:
        yield work.run_slice()


def _settle(session: Visit) -> None:
    """Lets the background work end, as it does while a player looks at the cards."""
    for _ in _background(session):
        pass


def _opening(session: Visit) -> Steps:
    yield None
    table_view(visit("", session.storage))


def _after_opening(session: Visit) -> Steps:
    yield None
    yield from _background(session)


def _move(session: Visit) -> Steps:
    _settle(session)
    tap(session, STOCK)
    yield None
    _show(session, session.table.tap(STOCK))


def _new_game(session: Visit) -> Steps:
    _settle(session)
    tap(session, STOCK)
    yield None
    _show(session, commands.command(session, "new-game"))


def _after_new_game(session: Visit) -> Steps:
    work = BackgroundWork(session)
    while not work.is_done:
        work.run_slice()
    _show(session, commands.command(session, "new-game"))
    yield None
    while not work.is_done:
        yield work.run_slice()


def _open_task(task: str, session: Visit) -> Steps:
    _settle(session)
    yield None
    _show(session, open_task(session, session.today, task))


def _win(task: str | None, session: Visit) -> Steps:
    if task:
        act(session, open_task(session, session.today, task))
    _settle(session)
    yield from _last_move(session)


def _win_in_book(session: Visit) -> Steps:
    act(session, commands.open_puzzle(session, "tripeaks", "150"))
    _settle(session)
    yield from _last_move(session)


def _last_move(session: Visit) -> Steps:
    line = session.game.solver.solution(session.game.start) or []
    *places, last = (place for move in line for place in move)
    tap(session, *places)
    yield None
    _show(session, session.table.tap(last))
    if not session.game.is_won:
        raise AssertionError("The solution did not win")


def _dialog(name: str, session: Visit) -> Steps:
    _settle(session)
    yield None
    table_view(session)
    make_dialog(name, session).view()


def _today_ahead(session: Visit) -> Steps:
    _settle(session)
    yield None
    ahead = TodayAhead(session, lambda: "stamp")
    ahead.follow()
    while ahead.task and not ahead.task.is_done:
        yield ahead.task.run(0)


def _back_up(session: Visit) -> Steps:
    yield None
    yield from make_backup(session.store)


def _restore(session: Visit) -> Steps:
    data = finish(make_backup(session.store)).encode()
    yield None
    yield from restore(Store(MemoryStorage()), data)


FEATURES: dict[str, Feature] = {
    "Opening the first table": _opening,
    "The background work after that": _after_opening,
    "A move": _move,
    "A win": partial(_win, None),
    "A daily's win": partial(_win, "tripeaks"),
    "A win in the book": _win_in_book,
    "New Game": _new_game,
    "The background work after New Game": _after_new_game,
    "Opening a daily": partial(_open_task, "tripeaks"),
    "Opening the daily puzzle": partial(_open_task, PUZZLE.name),
    **{f"The dialog `{name}`": partial(_dialog, name) for name in DIALOGS},
    "Writing Today for the coming days": _today_ahead,
    "A backup": _back_up,
    "Restoring it to an empty device": _restore,
}
