"""The rules of each game, with no player and no screen. docs/architecture.md has the glossary.

The other layers import its vocabulary from here.
"""

from game.rules.base import CLASSIC, IllegalMoveError, Outcome, Rules
from game.rules.deck import (
    ACE,
    CARDS,
    DECK_SIZE,
    JACK,
    KING,
    ORDERED_DECK,
    QUEEN,
    RANK_LETTERS,
    RANKS,
    SUITS,
    Card,
    Deck,
    deck_text,
)
from game.rules.games import GAMES, UnknownRulesError, read_rules, variants
from game.rules.goal import (
    CLEAR,
    DEFAULT_GOAL,
    GOAL_NAMES,
    OPEN_GOALS,
    RANK_GOALS,
    RANK_NAMES,
    Goal,
)
from game.rules.position import (
    DRAW,
    FOUNDATION,
    NEXT,
    STOCK,
    WASTE,
    Move,
    Place,
    Position,
    Tableau,
    place_named,
)
