"""A player's visits, with no browser."""

from datetime import datetime, timedelta
from itertools import count
from random import Random

from game.play.commands import COMMANDS
from game.play.links import Link
from game.play.records.store import Store
from game.play.session import Session
from game.play.statistics import tally

from tests.support.helpers import first_winnable, solution
from tests.support.memory_storage import MemoryStorage

NOW = datetime(2026, 12, 25, 12)
_ticks = count()


def visit(query="", storage=None, *, painted=None, framed=False):
    session = Session(
        Store(storage or MemoryStorage()),
        Link(query, NOW.date()),
        clock=lambda: NOW + timedelta(milliseconds=2 * next(_ticks)),
        chance=Random(next(_ticks)),
    )
    session.begin(painted or {}, framed=framed)
    return session


def deal(game, number=1, storage=None):
    return visit(f"game={game}&deal={number}", storage)


def command(session, *names):
    for name in names:
        COMMANDS[name](session)
        session.settle()


def play(session, moves):
    for move in moves:
        for place in move:
            session.table.tap(place)
            session.settle()


def win(session):
    command(session, "restart")
    play(session, solution(session.match.game, session.match.deal.number))
    assert session.match.is_won


def totals(session):
    game = session.match.game
    return tally(session.results.of_game(game), [session.saves.current_id(game)])


def said(session):
    return session.table.message.text


def winnable_deal(game, storage=None):
    return deal(game, first_winnable(game)[0], storage)
