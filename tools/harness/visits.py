"""Visits the game with no browser, and acts as a player would."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import count
from random import Random

from game.play.change import Change, Work
from game.records.store import PREFIX, Store
from game.rules import Place
from game.session import commands
from game.session.opening import open_first_table
from game.session.session import Session
from game.share.links import Link
from tools.harness.memory_storage import MemoryStorage

NOW = datetime(2026, 12, 25, 12)


class Visit(Session):
    """A session that remembers its changes, as a page would show them."""

    changes: list[Change | None]
    storage: MemoryStorage


def visit(
    query: str = "",
    storage: MemoryStorage | None = None,
    *,
    shown: Iterable[str] = (),
    framed: bool = False,
    now: datetime = NOW,
    prefix: str = PREFIX,
    own_id: str | None = None,
) -> Visit:
    """Opens the game at this query. `shown` are the texts of the boot script's tables."""
    storage = MemoryStorage() if storage is None else storage
    ticks = vars(storage).setdefault("ticks", count())  # so visits that share it come in order
    session = Visit(
        Store(storage, prefix),
        Link(query, now.date()),
        frame_link=f"?{query}" if framed else None,
        clock=lambda: now + timedelta(milliseconds=2 * next(ticks)),
        rng=Random(f"{next(ticks)} {query} {len(storage.items)}"),
    )
    session.storage = storage
    session.changes = list(open_first_table(session, list(shown), own_id))
    return session


def act(session: Visit, action: Change | Work) -> Change | None:
    """Does the action, waits for the end of any search, and returns the last change."""
    change = session.act(action)
    while session.pending:
        change = session.run_pending(1) or change
    for job in session.jobs:
        while not job.is_done:
            change = session.act(job.run(1) or change)
    session.changes.append(change)
    return change


def command(session: Visit, *names: str) -> Change | None:
    return [act(session, commands.command(session, name)) for name in names][-1]


def tap(session: Visit, *places: Place) -> Change | None:
    return [act(session, session.table.tap(place)) for place in places][-1]
