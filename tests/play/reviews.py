"""Shortcuts for the tests of the review."""

import re

from tests.support.sessions import (
    act,
    command,
    deal,
    play,
    run_background,
    standing,
    tap,
    view,
)
from tools.bench.review import (
    played_game,
)

WON = 7  # a TriPeaks deal that the player wins, with a mark of each kind
LOST = {"tripeaks": 6, "pyramid": 3}


def opened(game, number, rules="classic"):
    """The review of an imperfect player's game, before any search."""
    session = deal(game, number, rules=rules)
    play(session, played_game(game, rules, number).history.moves)
    command(session, "review")
    return session


def reviewed(*arguments):
    session = opened(*arguments)
    press(session, "agree")
    return session


def press(session, action, value=""):
    act(session, session.table.press(action, str(value)))
    run_background(session)


def ticks(session):
    """The kind of each mark on offer, in the order of their buttons."""
    buttons = (view(session)[f"review-mark-{page}"] for page in range(3))
    return [button["data-mark"] for button in buttons if button["data-mark"]]


def read_summary(session):
    press(session, "page", 3)
    return standing(session)


def attempt(session, move):
    tap(session, *move)
    run_background(session)
    return standing(session)


def marked(session, attribute):
    found = view(session).items()
    return {name.removeprefix("place-") for name, it in found if it.get(attribute) is not None}


def costs_in(text):
    return [int(found) for found in re.findall(r"cost (\d+)", text)]
