"""Finds the game with which an ascent begins or goes on."""

from itertools import count

from game.deals.modes import PUZZLE_TABLE
from game.play.game import Game
from game.records.ascents import Ascents
from game.records.clock import Clock
from game.records.help import Help
from game.session.games import Games
from game.session.tables import Tables


class Climbs:
    def __init__(
        self, ascents: Ascents, games: Games, tables: Tables, helped: Help, clock: Clock
    ) -> None:
        self._ascents = ascents
        self._games = games
        self._tables = tables
        self._help = helped
        self._clock = clock

    def next_game(self, game_name: str) -> Game:
        """The step to solve, in a new run if the last is over. It skips cards that had help."""
        from game.deals.ascent import ascent_puzzle  # kept out of the start

        ascent = self._ascents.of(game_name)
        if ascent.is_over or not ascent.run:
            ascent = self._ascents.begin(game_name, self._clock.stamp())
        puzzles = (ascent_puzzle(game_name, ascent.step, attempt) for attempt in count())
        rules, deal = next(
            (rules, deal)
            for rules, deal in puzzles
            if not self._help.was_given(rules, deal.start(rules))
        )
        game = self._games.resume_or_start(rules, deal)
        game.deal = deal
        return game

    def in_place_of(self, asked: Game) -> Game:
        """The game at which the ascent stands. `asked` may be an earlier step, or a link's.

        The tab's own game comes before a new one, so that a reload keeps its win or ending on show.
        """
        for game in (asked, self._tables.own_game_on(PUZZLE_TABLE)):
            if game and game.rules.name == asked.rules.name and self.is_latest(game):
                return game
        return self.next_game(asked.rules.name)

    def is_latest(self, game: Game) -> bool:
        """Whether the game is its run's step to solve, its last win, or where it ended."""
        ascent = self._ascents.of(game.rules.name)
        step = (ascent.run, ascent.height) if game.is_won else ascent.step
        return bool(ascent.run) and game.deal.step == step
