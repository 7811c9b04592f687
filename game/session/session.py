"""Owns the table. Every action goes through `Session.act`, which saves what it changed."""

from collections.abc import Callable
from datetime import date, datetime
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from game.deals.deal import LEVELS, Deal
from game.play.change import Change, Message, Task, Transition, Work, announce
from game.play.game import PUZZLE_TABLE, TABLE_NAMES, Game
from game.play.table import LIVE_VERDICT, Table
from game.records.puzzles import Puzzles
from game.records.results import PACK, RESULT, Results
from game.records.saves import SAVE, Saves
from game.records.settings import SETTING, Settings
from game.records.store import Store
from game.rules import Rules
from game.session import messages
from game.session.games import Games
from game.share.links import Link
from game.text import coaching, notices

if TYPE_CHECKING:
    from game.assist.storage import Drafts

FIRST_SLICE_SECONDS = 0.1  # an action that needs longer goes on between inputs
DOUBLE_PRESS_MS = 700  # a deal that New Game replaces this soon was never looked at


class Session:
    table: Table  # from the first `put_on_table`

    def __init__(
        self,
        store: Store,
        link: Link,
        *,
        site: str | None = None,
        frame_link: str | None = None,
        clock: Callable[[], datetime] = datetime.now,
        rng: Random | None = None,
    ) -> None:
        self.store = store
        self.link = link
        self.site = site  # the address that others can open, if there is one
        self.frame_link = frame_link  # in a frame, its link as the boot script spells it
        self.settings = Settings(store, link.settings)
        self.saves = Saves(store)
        self.results = Results(store)
        self.puzzles = Puzzles(store)
        self.games = Games(store, self.settings, self.saves, self.results, rng or Random())
        self.pending: Task | None = None  # an action that has not finished yet
        self._clock = clock
        self._own_ids: dict[str, str] = {}  # of this tab's game on each table
        self._linked: tuple[str, Deal] | None = None  # the id of the link's game, and its deal

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def today(self) -> date:
        return self._clock().date()

    @property
    def _now(self) -> int:
        return int(self._clock().timestamp() * 1000)

    @property
    def query(self) -> str:
        """The query for the address bar, such that reloading changes nothing."""
        game = self.game
        deal = game.deal if game.is_puzzle else None
        if self._linked and self._linked[0] == game.id:
            deal = self._linked[1]
        return self.link.address_query(game.rules, deal, self.settings.for_this_visit)

    @cached_property
    def drafts(self) -> "Drafts":
        from game.assist.storage import Drafts  # few visits need it

        return Drafts(self.store, self.game.rules)

    def is_on(self, setting: str) -> bool:
        return self.settings.is_on(setting) and not (setting == LIVE_VERDICT and self.link.is_only)

    # Actions

    def act(self, action: Change | Work) -> Change:
        """Does an action. One that has a message or takes time cancels any that is pending."""
        if isinstance(action, Change):
            if action.message:
                self.pending = None
            return self._record(action)
        self.pending = Task(action)
        return self.run_pending(FIRST_SLICE_SECONDS) or announce(coaching.CHECKING())

    def run_pending(self, seconds: float) -> Change | None:
        """The pending action's next change, if it has one within this time."""
        task = self.pending
        change = task.run(seconds) if task else None
        if task and task.is_done:
            self.pending = None
        return change and self._record(change)

    def _record(self, change: Change) -> Change:
        """Saves what the change did, and tells of a new best run or a storage problem."""
        game, shown = self.game, self.table.shown
        is_own_deal = shown.positions[0] == game.start
        if change.is_help and not is_own_deal:
            self._remember_help(shown.rules, Deal(shown.positions[0]))
        sees_verdict = self.is_on(LIVE_VERDICT) and bool(game.history.moves) and not game.is_won
        is_newly_helped = not game.helped and ((change.is_help and is_own_deal) or sees_verdict)
        has_moved = change.is_played and game.history.line != game.stored_line
        if has_moved or is_newly_helped:
            game.helped |= is_newly_helped
            self._save(game)
            self.saves.make_current(game)
        if has_moved and game.history.cursor:
            if change.move:
                change = change.with_news(messages.best_run(game, self.results))
            self.results.note_move(game, self._now)
            self.settings.choose(f"tip-{game.rules.name}", "off")
        if change.transition and "drafts" in vars(self):  # only once something has loaded them
            self.drafts.follow(self.table.replay)
        news = self.store.take_news()
        return change.with_news(*news) if news else change

    def _save(self, game: Game) -> None:
        """Overwrites nothing from another tab: its help counts here, and both lines are kept."""
        game.helped |= self.saves.is_helped(game.id)
        if is_second_line := self.saves.was_played_elsewhere(game):
            game.id = self._own_ids[game.table_name] = self.games.branch_id(game)
        self.saves.save(game, self._now)
        if game.is_puzzle:
            self.puzzles.note(game, is_second_line=is_second_line)

    def _remember_help(self, rules: Rules, deal: Deal) -> None:
        """Solve has shown a line for other cards, so a later game on them has had help."""
        game = self.games.start(rules, deal)
        if not self.saves.had_help(game.start):
            game.helped = True
            self.saves.save(game, self._now)

    # Which game is on the table

    def new_game(self, rules: Rules) -> Change:
        return self.put_on_table(self.games.deal_new(rules))

    def game_on(self, table_name: str) -> Game | None:
        """The saved game on that table: this tab's own, whatever another has put there since."""
        for identity in (self._own_ids.get(table_name), self.saves.current_id(table_name)):
            if identity and (game := self.saves.load(identity)) and game.table_name == table_name:
                return game
        return None

    def switch_game(self, game_name: str) -> Change:
        game = self.game_on(game_name) or self.games.deal_new(self.settings.rules(game_name))
        return self.put_on_table(game)

    def open_deal(self, rules: Rules, deal: Deal) -> Change:
        return self.put_on_table(self.games.resume_or_start(rules, deal))

    def reopen(self, identity: str, *, leaves_way_back: bool = True) -> Change:
        game = self.saves.load(identity)
        if game is None:
            return announce(notices.GAME_IS_GONE())
        return self.put_on_table(game, leaves_way_back=leaves_way_back)

    def open_link(self, game: Game, deal: Deal) -> Change:
        """Puts the game of the link's deal on the table, and keeps that deal in the address."""
        if self.link.beat and not game.is_puzzle:
            game.beat = self.link.beat
            if self.saves.summary(game.id):  # a new game is saved as it comes to the table
                self._save(game)
        self._linked = game.id, deal
        return self.put_on_table(game)

    def put_on_table(
        self, game: Game, *, leaves_way_back: bool = True, home: Callable[[], Change] | None = None
    ) -> Change:
        """The way back leads to the game that this one replaces, unless `home` is given."""
        name, is_new = game.table_name, not self.saves.summary(game.id)
        replaced = self._own_ids.get(name) or self.saves.current_id(name)
        previous = self._way_back(name, replaced, game.id) if leaves_way_back else None
        if replaced and replaced != game.id:
            self.results.set_live(replaced, False, self._now)
        if not (game.helped or (is_new and game.deal.origin in LEVELS)):
            game.helped = self.saves.had_help(game.start)
        if is_new:
            self.saves.save(game, self._now)
        self._own_ids[name] = game.id
        self.saves.make_current(game, previous)
        self._keep_games_live()
        if name != PUZZLE_TABLE:
            self.settings.choose("game", name)
        way_back = partial(self.reopen, previous, leaves_way_back=False) if previous else None
        self.table = Table(game, self.is_on, home or way_back)
        wants_tip = self.is_on(f"tip-{game.rules.name}")
        message = messages.greeting(game, is_new=is_new, wants_tip=wants_tip)
        return Change(message, Transition.DEAL, is_played=True)

    def _way_back(self, table_name: str, replaced_id: str | None, new_id: str) -> str | None:
        """The id of the game that "Back to where you were" should open."""
        replaced = self.saves.summary(replaced_id)
        if not replaced or table_name == PUZZLE_TABLE:
            return None
        was_skipped = replaced.is_disposable and self._now - replaced.saved_at < DOUBLE_PRESS_MS
        if replaced_id == new_id or was_skipped:
            previous = self.saves.previous_id(table_name)
            return None if previous == new_id else previous
        return None if replaced.is_disposable or replaced.is_won else replaced_id

    def _keep_games_live(self) -> None:
        """No game counts as lost while it is on a table, even if another tab has left it."""
        for name in TABLE_NAMES:
            for identity in filter(None, {self._own_ids.get(name), self.saves.current_id(name)}):
                self.results.set_live(identity, True, self._now)

    # What others have stored

    def follow_storage(self, key: str) -> Change | None:
        """Another tab has written this key. Returns a change if the page may need painting."""
        if key.startswith(RESULT):
            self.results.get(key.removeprefix(RESULT))
            if any(each.startswith(key.removeprefix(RESULT)) for each in self._own_ids.values()):
                self._keep_games_live()
        elif key.startswith(PACK):
            self.results.reload()
        elif key.startswith(SETTING):
            self.settings.reload()
            return Change()
        elif key == SAVE + self.game.id:
            return self.follow_other_tab()
        elif key.startswith(SAVE) and (saved := self.saves.summary(key.removeprefix(SAVE))):
            self.game.helped |= saved.helped and saved.deal.start(saved.rules) == self.game.start
        return None

    def follow_other_tab(self) -> Change:
        """Shows the moves that another tab has made in this game."""
        self._keep_games_live()
        ours, theirs = self.game, self.saves.load(self.game.id)
        if theirs is None or theirs.stored_line == ours.stored_line:
            return Change()
        self.table = Table(theirs, self.is_on)
        return Change(Message(notices.OTHER_TAB()), Transition.BACK, ours.history.position)

    def follow_restore(self) -> Change:
        """Takes in a restored backup, which may have put another game on a table."""
        self.settings.reload()
        self.results.reload()
        for name, identity in list(self._own_ids.items()):
            if not ((saved := self.saves.summary(identity)) and saved.is_unfinished):
                del self._own_ids[name]
        return self.put_on_table(self.game_on(self.game.table_name) or self.game)
