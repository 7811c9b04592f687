"""The games on offer, and their house rules as text: "passes-3,strict" or "classic"."""

import re
from itertools import product

from game.rules.base import CLASSIC, Rules
from game.rules.pyramid import PYRAMID
from game.rules.tripeaks import TRIPEAKS

GAMES: dict[str, Rules] = {rules.name: rules for rules in (TRIPEAKS, PYRAMID)}


class UnknownRulesError(ValueError):
    """Words that are not one set of house rules for this game."""


def variants(game: str) -> list[Rules]:
    """Every set of house rules that the game has, Classic first."""
    classic = GAMES[game]
    choices = product(*(("", *group) for group in classic.house_rules))
    return [type(classic)(*filter(None, words)) for words in choices]


_BY_WORDS = {game: {rules.words: rules for rules in variants(game)} for game in GAMES}


def read_rules(game: str, text: str) -> Rules:
    """The words may come in any order and case."""
    words = frozenset(re.findall(r"[^\s,]+", text.lower()))
    rules = GAMES[game] if words == {CLASSIC} else _BY_WORDS[game].get(words)
    if rules is None or not words:
        raise UnknownRulesError(text)
    return rules
