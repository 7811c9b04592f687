"""Which game lies on each table, and what becomes of the game that another replaces.

Only the player gives a game up: by dealing a new one in its place, or by leaving it at a dead end.
Any other game that is replaced is set aside, still under way.
"""

from game.deals.deal import LEVELS
from game.play.game import TABLE_NAMES, Game
from game.records.clock import Clock, day_of
from game.records.results import Results
from game.records.saves import Saves
from game.rules import Outcome


class Tables:
    def __init__(self, saves: Saves, results: Results, clock: Clock) -> None:
        self._saves = saves
        self._results = results
        self._clock = clock
        self._own_ids: dict[str, str] = {}  # of this tab's game on each table
        for identity in filter(None, map(saves.current_id, TABLE_NAMES)):
            results.upgrade_current(identity)

    def id_on(self, table_name: str) -> str | None:
        """This tab's own game on that table, whatever another tab has put there since."""
        return self._own_ids.get(table_name) or self._saves.current_id(table_name)

    def game_on(self, table_name: str) -> Game | None:
        for identity in (self._own_ids.get(table_name), self._saves.current_id(table_name)):
            if identity and (game := self._saves.load(identity)) and game.table_name == table_name:
                return game
        return None

    def own_game_on(self, table_name: str) -> Game | None:
        """The game that this very tab has had on that table, if any."""
        identity = self._own_ids.get(table_name)
        return self._saves.load(identity) if identity else None

    def is_old_win(self, identity: str | None) -> bool:
        """Whether that game lies won, and was last played on another day."""
        saved = self._saves.summary(identity)
        return bool(saved and saved.is_won and day_of(saved.saved_at) != self._clock.today)

    def to_come_back_to(self, table_name: str, *, shows_daily_win: bool = False) -> Game | None:
        """The game that a tab or a plain link opens: the one on that table, daily or not.

        A stale win gives way to the game that it set aside, if any. A daily's win is stale at once,
        unless `shows_daily_win`, and any other win from the next day.
        """
        game = self.game_on(table_name)
        is_daily_win = game and game.is_won and game.deal.day and not shows_daily_win
        if not game or not (is_daily_win or self.is_old_win(game.id)):
            return game
        set_aside = self.set_aside_on(table_name)
        return self._saves.load(set_aside) if set_aside else None

    def set_aside_on(self, table_name: str) -> str | None:
        """The id of the unfinished game that a win on that table has put out of sight."""
        for identity in (self._saves.current_id(table_name), self._saves.previous_id(table_name)):
            if (saved := self._saves.summary(identity)) and saved.is_unfinished:
                return identity
        return None

    def hold(self, table_name: str, identity: str) -> None:
        """Makes this the tab's own game on that table, and stores nothing."""
        self._own_ids[table_name] = identity

    def release_finished(self) -> None:
        """Forgets this tab's own games that are not under way, so that the stored ones count."""
        for name, identity in list(self._own_ids.items()):
            if not ((saved := self._saves.summary(identity)) and saved.is_unfinished):
                del self._own_ids[name]

    def give_up(self, identity: str | None) -> None:
        if identity:
            self._results.set_live(identity, False, self._clock.stamp())

    def put(self, game: Game, *, leaves_way_back: bool = True) -> str | None:
        """Puts a saved game on its table. Returns the id of the game to offer a way back to."""
        name, replaced = game.table_name, self.id_on(game.table_name)
        if replaced and replaced != game.id:
            if self._is_live_at_dead_end(replaced):
                self.give_up(replaced)
            if game.outcome is Outcome.PLAYING:
                self._results.set_live(game.id, True, self._clock.stamp())
        previous = self._way_back(game, replaced) if leaves_way_back else None
        self.hold(name, game.id)
        # After a look at an old win, the next visit must still open the game under way.
        current = self._saves.summary(self._saves.current_id(name))
        if not (game.is_won and current and current.is_unfinished):
            self._saves.make_current(game, previous)
        return previous

    def _is_live_at_dead_end(self, identity: str) -> bool:
        game = self._saves.load(identity) if self._results.is_live(identity) else None
        return bool(game and game.outcome is Outcome.STUCK)

    def _way_back(self, game: Game, replaced: str | None) -> str | None:
        """The last game on the table that is worth going back to."""
        name = game.table_name
        if game.mode.table:  # it has displaced nothing
            return None
        for identity in (replaced, self._saves.current_id(name), self._saves.previous_id(name)):
            saved = self._saves.summary(identity)
            if saved and identity != game.id and not (saved.is_disposable or saved.is_won):
                return identity
        return None

    def note_play(self, game: Game) -> str | None:
        """Makes a game current when it is played. Returns the id of any game set aside for it."""
        previous = self._saves.previous_id(game.table_name)
        is_under_way = previous and previous != game.id and self._results.is_live(previous)
        set_aside = previous if is_under_way and game.deal.origin not in LEVELS else None
        self.hold(game.table_name, game.id)
        self._saves.make_current(game, set_aside)
        return set_aside
