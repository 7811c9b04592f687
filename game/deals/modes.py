"""The kinds of game. A mode holds all that sets one apart, so that no other code need ask.

What a finished game earns is in game/records/ledgers.py, under the mode's name.
"""

from typing import NamedTuple

from game.text import ascent, coaching, labels, moves, refusals, results
from game.text.language import Counted, Sentence

PUZZLE_TABLE = "puzzle"


class Wording(NamedTuple):
    won: Sentence  # the title of a win
    won_in: Counted  # for a screen reader
    already_won: Sentence
    out_of_reach: Sentence | None  # in place of the usual advice at a dead end
    next_game: Sentence  # on the button of a win
    new_game: Sentence  # and under the cards
    restart: Sentence


class Mode(NamedTuple):
    name: str
    wording: Wording
    table: str | None = None  # a table of its own, so that it displaces no game
    is_set_task: bool = False  # it comes with a name, rules and a goal, and has no par
    states_rules: bool = False  # its house rules change from day to day, so they are spelt out
    shows_stock: bool = False  # the whole stock lies face up
    dialog: str = "level"  # that its label opens
    next_command: str = "deal"  # what New Game does, in game/session/commands.py
    way_out: str | None = "rewind"  # the step that a dead end offers
    allows_help: bool = True  # hints, solutions, the review and the live verdict


DEAL = Mode(
    "deal",
    Wording(
        won=results.YOU_WON,
        won_in=moves.WON,
        already_won=refusals.ALREADY_WON,
        out_of_reach=None,
        next_game=results.NEXT_DEAL,
        new_game=labels.NEW_GAME,
        restart=labels.RESTART_DEAL,
    ),
)
HALF_PLAYED = DEAL._replace(name="half-played")
PUZZLE = Mode(
    "puzzle",
    Wording(
        won=results.PUZZLE_WON,
        won_in=moves.SOLVED,
        already_won=refusals.ALREADY_SOLVED,
        out_of_reach=coaching.NO_LONGER_SOLVABLE,
        next_game=results.NEXT_PUZZLE,
        new_game=results.NEXT_PUZZLE,
        restart=labels.TRY_AGAIN,
    ),
    table=PUZZLE_TABLE,
    is_set_task=True,
    shows_stock=True,
    dialog="puzzles",
    next_command="next-puzzle",
    way_out="retry",
)
CHALLENGE = PUZZLE._replace(
    name="challenge",
    wording=PUZZLE.wording._replace(
        won_in=moves.WON,
        already_won=refusals.ALREADY_WON,
        next_game=labels.WHAT_IS_NEXT,
        new_game=labels.WHAT_IS_NEXT,
    ),
    states_rules=True,
    shows_stock=False,
    dialog="today",
    next_command="next-today",
)
ASCENT = PUZZLE._replace(
    name="ascent",
    wording=PUZZLE.wording._replace(next_game=ascent.CLIMB_ON, new_game=ascent.CLIMB_ON),
    next_command="climb",
    way_out=None,
    allows_help=False,
)
MODES = (DEAL, HALF_PLAYED, PUZZLE, CHALLENGE, ASCENT)
