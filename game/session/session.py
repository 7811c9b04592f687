"""Owns the table. Every action goes through `Session.act`, which saves what it changed."""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from game.deals.deal import LEVELS, Deal
from game.play.change import Change, Task, Transition, Work, announce
from game.play.game import Game
from game.play.replay import Solution
from game.play.table import LIVE_VERDICT, Table
from game.records.ascents import Ascents
from game.records.cairn import Cairn
from game.records.clock import Clock
from game.records.help import Help
from game.records.ledgers import Ledger, ledgers
from game.records.puzzles import Puzzles
from game.records.reconcile import line_of
from game.records.results import Results
from game.records.saves import Saves
from game.records.settings import Settings
from game.records.store import Store
from game.rules import GAMES, Outcome, Rules
from game.session.ascent_table import AscentTable
from game.session.climbs import Climbs
from game.session.games import Games
from game.session.greeting import greeting
from game.session.tables import Tables
from game.share.links import Link
from game.text import coaching, notices

if TYPE_CHECKING:
    from game.assist.storage import Drafts

FIRST_SLICE_SECONDS = 0.1  # an action that needs longer goes on between inputs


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
        self.clock = Clock(store, clock)
        self._cairn = Cairn()
        self.results = Results(store, self._cairn)
        self.puzzles = Puzzles(store, self._cairn, self.clock)
        self.ascents = Ascents(store, self._cairn)
        self.reading = Task(self._read_records())
        self.stones_before_win: int | None = None  # the total, if a move of this visit won the game
        self.help = Help(store, self.saves)
        self._ledgers = ledgers(self.results, self.saves, self.puzzles, self.ascents, self.clock)
        self.tables = Tables(self.saves, self.results, self.clock)
        self.games = Games(
            store, self.settings, self.saves, self.results, self.tables, rng or Random()
        )
        self.climbs = Climbs(self.ascents, self.games, self.tables, self.help, self.clock)
        self.pending: Task | None = None  # an action that has not finished yet
        self.jobs: list[Task] = []  # those that no other action may cancel
        self._games_begun = 0
        self._linked: tuple[str, Deal] | None = None  # the id of the link's game, and its deal

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def ledger(self) -> Ledger:
        """Where the game on the table is recorded."""
        return self._ledgers[self.game.mode.name]

    @property
    def cairn(self) -> Cairn:
        """Every stone and day. It waits for all records; to avoid that, check `reading.is_done`."""
        self.reading.finish()
        return self._cairn

    def _read_records(self) -> Iterator[None]:
        yield from self.results.read_in_steps()
        yield from self.puzzles.read_each()
        self.ascents.read_all()

    def read_records_again(self) -> None:
        """Starts the reading afresh, after many records have come or gone at once."""
        self._cairn.clear()
        self.results.reload()
        self.puzzles.forget()
        self.reading = Task(self._read_records())

    @property
    def today(self) -> date:
        return self.clock.today

    @property
    def query(self) -> str:
        """The query for the address bar, such that reloading changes nothing."""
        game = self.game
        deal = game.deal if game.mode.table else None
        if self._linked and self._linked[0] == game.id:
            deal = self._linked[1]
        return self.link.address_query(game.rules, deal, self.settings.for_this_visit)

    @cached_property
    def drafts(self) -> "Drafts":
        from game.assist.storage import Drafts  # few visits need it

        return Drafts(self.store, self.game.rules)

    def is_on(self, setting: str) -> bool:
        if setting == LIVE_VERDICT and (self.link.is_only or not self.game.mode.allows_help):
            return False
        return self.settings.is_on(setting)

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

    def start_job(self, work: Work) -> Change:
        """Starts work that runs to its end whatever the player does, such as a restore."""
        task = Task(work)
        self.jobs = [job for job in self.jobs if not job.is_done] + [task]
        return task.run(FIRST_SLICE_SECONDS) or announce(coaching.CHECKING())

    def _record(self, change: Change) -> Change:
        """Saves what the change did, and tells of a new best run or a storage problem."""
        game = self.game
        has_moved = change.is_played and game.history.line != game.stored_line
        is_newly_helped = self._is_help(change) and not game.helped
        if is_newly_helped and self.table.hint and self.ledger.help_costs_a_stone(game):
            change = change.with_news(coaching.HINT_COSTS())
        if has_moved and game.is_won:  # help may have come in another tab or by a restore
            self.help.recall(game)
        if has_moved or is_newly_helped:
            game.helped |= is_newly_helped
            self._save(game)
            set_aside = self.tables.note_play(game)
            if set_aside and game.outcome is not Outcome.PLAYING:
                self.table.offer_way_back(self._way_back_to(set_aside))
        if change.is_played:
            is_countable = has_moved and game.is_won and self.reading.is_done
            self.stones_before_win = self._cairn.total if is_countable else None
        if is_newly_helped:
            self.ledger.note_help(game)
        if has_moved and (best := self.ledger.note_move(game)):
            change = change.with_news(best)
        if has_moved and game.history.cursor:
            self.settings.choose(f"tip-{game.rules.name}", "off")
        if change.transition and "drafts" in vars(self):  # only once something has loaded them
            self.drafts.follow(self.table.replay)
        news = self.store.take_news()
        return change.with_news(*news) if news else change

    def _is_help(self, change: Change) -> bool:
        """Whether the change helps with the game on the table. Help with other cards is stored."""
        game, table = self.game, self.table
        if isinstance(table.replay, Solution) and change.transition:
            return self.help.note_solution(table.replay, game)
        sees_verdict = self.is_on(LIVE_VERDICT) and bool(game.history.moves) and not game.is_won
        return game.mode.allows_help and (change.is_help or sees_verdict)

    def _save(self, game: Game) -> None:
        """Writes the game. If another tab has played it differently, it gets an id of its own."""
        now = self.clock.stamp()
        kept, *parted = self.saves.copies(game, now)
        game.helped |= bool(kept.get("helped"))
        if parted:
            game.id = self.games.branch_id(game)
        self._games_begun += bool(parted) or game.is_newly_begun
        if parted or line_of(kept) == game.history.line:
            self.saves.save(game, now)
        elif game.helped:  # the other tab's line stands
            self.saves.amend(game.id, helped=True)

    def take_games_begun(self) -> int:
        """How many games were begun since this was last asked."""
        begun, self._games_begun = self._games_begun, 0
        return begun

    # Which game is on the table

    def new_game(self, rules: Rules) -> Change:
        """Gives up the game on that table, and deals another."""
        self.tables.give_up(self.tables.id_on(rules.name))
        return self.put_on_table(self.games.deal_new(rules))

    def switch_game(self, game_name: str) -> Change:
        game = self.tables.to_come_back_to(game_name)
        return self.put_on_table(game or self.games.deal_new(self.settings.rules(game_name)))

    def open_deal(self, rules: Rules, deal: Deal, beat: int | None = None) -> Change:
        """Resumes or starts a game of this deal. `beat` is a friend's result on it."""
        game = self.games.resume_or_start(rules, deal)
        game.set_result_to_beat(beat)
        return self.put_on_table(game)

    def open_ascent(self, game_name: str) -> Change:
        """Resumes that game's ascent, or starts one."""
        return self.put_on_table(self.climbs.next_game(game_name))

    def reopen(self, identity: str, *, leaves_way_back: bool = True) -> Change:
        game = self.saves.load(identity)
        if game is None:
            return announce(notices.GAME_IS_GONE())
        return self.put_on_table(game, leaves_way_back=leaves_way_back)

    def open_link(self, game: Game, deal: Deal) -> Change:
        """Puts the game of the link's deal on the table, and keeps that deal in the address."""
        game.set_result_to_beat(self.link.beat)
        self._linked = game.id, deal
        return self.put_on_table(game)

    def put_on_table(
        self, game: Game, *, leaves_way_back: bool = True, home: Callable[[], Change] | None = None
    ) -> Change:
        """Shows this game. "Back" reopens the game that it replaces, or else calls `home`."""
        if game.deal.step:
            game = self.climbs.in_place_of(game)
        saved = self.saves.summary(game.id)
        if saved or game.deal.origin not in LEVELS:
            self.help.recall(game)
        if not saved or (saved.deal, saved.beat) != (game.deal, game.beat):
            self._save(game)
        previous = self.tables.put(game, leaves_way_back=leaves_way_back)
        if game.table_name in GAMES:
            self.settings.choose("game", game.table_name)
        way_back = home or (self._way_back_to(previous) if previous else None)
        self.table = self.table_for(game, way_back)
        wants_tip = self.is_on(f"tip-{game.rules.name}")
        message = greeting(game, is_new=not saved, wants_tip=wants_tip)
        if isinstance(self.table, AscentTable) and self.table.is_over:  # too late for a briefing
            message = message._replace(shown="")
        return Change(message, Transition.DEAL, is_played=True)

    def table_for(self, game: Game, way_back: Callable[[], Change] | None = None) -> Table:
        if game.deal.step:
            return AscentTable(game, self.is_on, self.ascents)
        return Table(game, self.is_on, way_back)

    def _way_back_to(self, identity: str) -> Callable[[], Change]:
        """The action that reopens that game.

        That offers a way back to the game that it leaves only if a move has been made in it.
        """
        return lambda: self.reopen(identity, leaves_way_back=bool(self.game.history.moves))
