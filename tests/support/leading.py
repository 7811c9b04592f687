"""Follows a led game as a player would, with the real cards in another app."""

from game.deals.numbers import numbered_deck
from game.rules.tripeaks import TRIPEAKS
from tests.support.dialogs import Opened
from tests.support.sessions import act, command, deal, standing

DECK = numbered_deck(5)
START = TRIPEAKS.start(DECK)
MOST_STEPS = 1000


def led(other, goal="clear"):
    opened = Opened(deal("pyramid"), "solve")
    other.type_into(opened)
    opened.choose("goal", goal)
    opened.press("show" if opened.shows("solve-show") else "lead")
    return opened.session


def answer(session, rank):
    act(session, session.table.press("rank", str(rank)))


def step(session, other):
    """Waits for the search, answers the question, or makes the move. False at the end."""
    replay = session.table.replay
    if replay.task:
        act(session, replay.task.run(60))
    elif replay.asked is not None:
        answer(session, other.rank_at(replay.asked))
    elif replay.can_step(1):
        other.obey(replay.caption(), replay.marked)
        command(session, "next")
    else:
        return False
    return True


def to_the_end(session, other):
    assert not all(step(session, other) for _ in range(MOST_STEPS))
    return standing(session)


def until_asked(session, other):
    while session.table.replay.asked is None:
        assert step(session, other)
