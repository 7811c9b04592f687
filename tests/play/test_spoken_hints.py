"""Whole games won by a player who only hears the hints, and finds the cards by their names."""

import re

import pytest

from game.rules.games import GAMES, read_rules
from game.rules.position import STOCK
from game.view.attributes import place_id
from tests.support.helpers import each_game
from tests.support.sessions import command, deal, message, tap, view, visit
from tests.support.wins import first_win_under

MOST_MOVES = 200
RULES = (
    *GAMES.values(),
    read_rules("pyramid", "passes-3,strict,two-piles"),
    read_rules("tripeaks", "streaks"),
)


def place_called(session, name):
    rules, shown = session.game.rules, view(session)
    places = (*rules.layout.slots, *rules.piles)
    (place,) = [at for at in places if (shown[place_id(at)]["aria-label"] or "").startswith(name)]
    return place


def win_by_ear(session):
    for _ in range(MOST_MOVES):
        command(session, "hint")
        advice = re.search("Hint: [^.]*", " ".join(message(session)))[0]
        names = re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", advice)
        tap(session, *[place_called(session, name) for name in names] or [STOCK])
        if session.game.is_won:
            break
    assert "You won" in " ".join(message(session))


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_the_words_of_the_hints_win(rules):
    win_by_ear(deal(rules.name, first_win_under(rules)[0], rules=rules.text))


@each_game
def test_they_win_a_new_hard_game(game):
    win_by_ear(visit(f"game={game}&level=hard"))
