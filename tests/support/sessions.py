"""All that a test needs for a visit with no browser: tools/harness/visits.py, and shortcuts."""

from game.records.statistics import tally
from game.session.background import BackgroundWork
from game.view.table import table_view
from tests.support.helpers import first_losable, first_winnable
from tools.harness.visits import NOW as NOW
from tools.harness.visits import act, command, tap, visit


def reload(session, **options):
    return visit(session.query, session.storage, own_id=session.game.id, **options)


def deal(game, number=1, storage=None, rules=None):
    return visit(f"game={game}&deal={number}" + (f"&rules={rules}" if rules else ""), storage)


def winnable_deal(game, storage=None):
    return deal(game, first_winnable(game)[0], storage)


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
    """The latest message, which is the one on the screen."""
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


def stones_in_results(session, rules=None):
    return sum(sum(each.stones) for each in session.results.under(rules or session.game.rules))


def line_to_a_slip(game):
    """Follows the solution as far as the first chance to go wrong, and ends with that move."""
    position, line = game.history.position, []
    while True:
        for move in game.rules.legal_moves(position):
            if not game.solver.can_win(game.rules.after(position, move)):
                return [*line, move]
        line.append(game.solver.solution(position)[0])
        position = game.rules.after(position, line[-1])
