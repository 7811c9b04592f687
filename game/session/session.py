"""Every action goes through `Session.act`, which saves what it changed."""

from collections.abc import Callable
from datetime import date, datetime
from functools import cached_property
from random import Random
from time import perf_counter

from game.assist.draft import Draft
from game.assist.storage import load_draft, save_draft
from game.play.change import Change, Work, announce
from game.play.game import Game
from game.play.table import LIVE_VERDICT, Table
from game.records.results import Results, result_of
from game.records.saves import Saves
from game.records.settings import Settings
from game.records.store import Store
from game.session.upcoming import Upcoming
from game.share.links import Link
from game.text import coaching, results

PATIENCE_SECONDS = 0.1  # an action that needs longer goes on between inputs
NOTABLE_RUN = 5


class Session:
    table: Table

    def __init__(
        self,
        store: Store,
        link: Link,
        clock: Callable[[], datetime] = datetime.now,
        rng: Random | None = None,
    ) -> None:
        self.store = store
        self.link = link
        self.clock = clock
        self.settings = Settings(store, link.settings)
        self.saves = Saves(store)
        self.results = Results(store)
        self._rng = rng or Random()
        self.upcoming = Upcoming(self._rng)
        self.awaited: Work | None = None  # an action that is still searching
        self.linked_id: str | None = None  # of the game that the link's deal opened
        self.left_behind: dict[str, str] = {}  # for each table, the game that the way back opens
        self.site: str | None = None  # the address that others can open, if there is one
        self.is_tidy = False  # whether old saves were dropped since the last game came

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def query(self) -> str:
        """For the address, such that reloading it changes nothing."""
        keep_deal = self.game.id == self.linked_id
        return self.link.query_for(
            self.game.rules, self.settings.for_this_visit, keep_deal=keep_deal
        )

    @cached_property
    def draft(self) -> Draft:
        return load_draft(self.store) or Draft(self.game.rules)

    def is_on(self, setting: str) -> bool:
        return self.settings.is_on(setting) and not (setting == LIVE_VERDICT and self.link.is_only)

    def act(self, action: Change | Work) -> Change:
        """A new action takes the place of one that is still searching."""
        if isinstance(action, Change):
            if action.message:
                self.awaited = None
            return self._settle(action)
        self.awaited = action
        return self.resume(PATIENCE_SECONDS) or announce(coaching.CHECKING())

    def resume(self, seconds: float) -> Change | None:
        """The awaited action's change, if it ends within this time."""
        until = perf_counter() + seconds
        try:
            while self.awaited:
                next(self.awaited)
                if perf_counter() > until:
                    break
        except StopIteration as done:
            self.awaited = None
            return self._settle(done.value)
        return None

    def _settle(self, change: Change) -> Change:
        game = self.game
        is_help = change.is_help or (self.is_on(LIVE_VERDICT) and not game.is_won)
        was_helped, game.helped = game.helped, game.helped or is_help
        has_moved = change.is_played and game.history.line != game.stored_line
        if has_moved or game.helped != was_helped:
            self.save(game)
        if has_moved and game.history.cursor:
            change = change.with_news(self._best_run() if change.move else "")
            self.results.note(game.id, result_of(game, self._now()))
            self.settings.choose(f"tip-{game.rules.name}", "off")
        if change.transition and self.table.replay and self.table.replay.unknown:
            # A phone may drop this tab while the other app is up.
            save_draft(self.store, self.draft)
        if self.store.news:
            change = change.with_news(*self.store.news)
            self.store.news.clear()
        return change

    def save(self, game: Game) -> None:
        if self.saves.was_played_elsewhere(game):
            game.id, self.is_tidy = self.new_id(), False  # so both lines are kept
        self.saves.save(game, self._now())
        self.saves.make_current(game)

    def _best_run(self) -> str:
        """A first game under some rules has nothing to beat."""
        game = self.game
        run = result_of(game, 0).run or 0
        if run < NOTABLE_RUN or not self.results.is_read:
            return ""
        runs = {
            identity: each.run
            for identity, each in self.results.by_id.items()
            if each.run and each.rules == game.rules
        }
        is_best = runs.keys() - {game.id} and run > max(runs.values())
        return results.BEST_RUN(length=run) if is_best else ""

    def new_id(self) -> str:
        return f"{self._rng.getrandbits(48):012x}"

    def _now(self) -> int:
        return int(self.clock().timestamp() * 1000)
