"""A player's visits, with no browser: arrive, act, and let the background work run."""

from datetime import datetime, timedelta
from itertools import count
from random import Random

from game.records.statistics import tally
from game.records.store import PREFIX, Store
from game.session import commands
from game.session.background import BackgroundWork
from game.session.opening import open_first_table
from game.session.session import Session
from game.share.links import Link
from game.view.table import table_view
from tests.support.helpers import first_losable, first_winnable
from tests.support.memory_storage import MemoryStorage

NOW = datetime(2026, 12, 25, 12)


class Visit(Session):
    """A session that remembers its changes, as a page would show them."""

    changes: list
    storage: MemoryStorage


def visit(query="", storage=None, *, shown=(), framed=False, now=NOW, prefix=PREFIX, own_id=None):
    """`shown` are the texts of the tables that the boot script showed."""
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


def reload(session, **options):
    return visit(session.query, session.storage, own_id=session.game.id, **options)


def deal(game, number=1, storage=None, rules=None):
    return visit(f"game={game}&deal={number}" + (f"&rules={rules}" if rules else ""), storage)


def winnable_deal(game, storage=None):
    return deal(game, first_winnable(game)[0], storage)


def act(session, action):
    """Waits for the action's end, if it has to search."""
    change = session.act(action)
    while session.pending:
        change = session.run_pending(1) or change
    for job in session.jobs:
        while not job.is_done:
            change = session.act(job.run(1) or change)
    session.changes.append(change)
    return change


def command(session, *names):
    return [act(session, commands.command(session, name)) for name in names][-1]


def tap(session, *places):
    return [act(session, session.table.tap(place)) for place in places][-1]


def play(session, moves):
    for move in moves:
        tap(session, *move)


def win(session):
    command(session, "restart")
    play(session, session.game.solver.solution(session.game.start))
    assert session.game.is_won


def run_background(session):
    work = BackgroundWork(session)
    while not work.is_done:
        if change := work.run_slice():
            session.changes.append(change)


def message(session):
    """The one that stands."""
    return next(change.message for change in reversed(session.changes) if change.message)


def said(session):
    return message(session).shown


def view(session):
    return table_view(session)


def standing(session):
    return session.table.standing_text


def is_offered(session, name):
    return view(session)[f"offer-{name}"]["hidden"] is None


def switch(session, game):
    return act(session, session.switch_game(game))


def lost_game(game, storage=None):
    number, line = first_losable(game)
    session = deal(game, number, storage)
    play(session, line)
    return session


def totals(session, rules=None):
    """The statistics under these rules, or those on the table."""
    return tally(session.results.under(rules or session.game.rules))
