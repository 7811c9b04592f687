"""One visit: which match is on the table, and keeping it saved."""

from collections.abc import Callable
from datetime import datetime
from random import Random

from game.deals.deal import Deal, Kind
from game.deals.dealer import new_deal
from game.play.links import Link
from game.play.match import Match
from game.play.records.results import Results
from game.play.records.saves import Saves
from game.play.records.settings import SETTING, Settings, parse_value
from game.play.records.store import Store
from game.play.table import Table
from game.play.wording import moves, notices
from game.play.wording.phrases import sentences

FOLLOWED_LINK = SETTING + "followed-link"


class Session:
    table: Table

    def __init__(
        self,
        store: Store,
        link: Link,
        clock: Callable[[], datetime] = datetime.now,
        chance: Random | None = None,
    ) -> None:
        self.store = store
        self.link = link
        self.clock = clock
        self.settings = Settings(store, link.settings)
        self.saves = Saves(store)
        self.results = Results(store)
        self._chance = chance or Random()
        self._linked_match: str | None = None
        self._left_unfinished: dict[str, str] = {}
        self._painted: dict[str, Deal] = {}
        self._last_saved: object = None

    @property
    def match(self) -> Match:
        return self.table.match

    @property
    def query(self) -> str:
        """For the address, such that reloading it changes nothing."""
        keep_deal = self.match.id == self._linked_match
        return self.link.query_for(self.match.game, self.settings.for_this_visit, keep_deal)

    def begin(self, painted: dict[str, Deal], *, framed: bool = False) -> str:
        """`painted` has the deals that the page showed while loading. Returns any warnings."""
        self._painted = dict(painted)
        game = self.link.game or self.settings["game"]
        deal = self.link.deal(game)
        if deal and (not framed or self._follow_once()):
            self.open_deal(game, deal)
            self._linked_match = self.match.id
        else:
            self.switch_game(game)
        self.store.news[:0] = self.link.problems
        warnings = sentences(*self.store.news)
        self.settle()
        return warnings

    def _follow_once(self) -> bool:
        """A frame cannot change its address, so it remembers having followed it."""
        if self.store.read(FOLLOWED_LINK, parse_value) == self.link.signature:
            return False
        self.store.write(FOLLOWED_LINK, {"value": self.link.signature})
        return True

    def switch_game(self, game: str) -> None:
        if match := self.saves.current(game):
            self._resume(match)
        else:
            self.start(game, self._painted.pop(game, None))

    def start(self, game: str, deal: Deal | None = None) -> None:
        deal = deal or new_deal(game, Kind(self.settings["level"]), self._chance)
        replaced = self.saves.current(game)
        match = Match(self.new_id(), game, deal)
        self.saves.save(match, self._now())
        if replaced and replaced.history.moves and not replaced.is_won:
            self._left_unfinished[game] = replaced.id
        elif replaced and replaced.history.moves:
            self._left_unfinished.pop(game, None)
        self._put_on_table(match, notices.dealt(match.rules.title, deal))
        if left := self._left_unfinished.get(game):  # also after a second New Game in a row
            self.table.take_back = lambda: self.reopen(left)
        self.saves.drop_the_oldest()

    def open_deal(self, game: str, deal: Deal) -> None:
        """Resumes this deal if it was begun before. A won one is dealt afresh, unless daily."""
        current = self.saves.current_id(game)
        for identity, saved in self.saves.summaries().items():
            is_same = (saved.game, saved.deal.deck) == (game, deal.deck)
            is_wanted = saved.deal.day == deal.day if deal.day else not saved.is_won
            if is_same and (is_wanted or (identity == current and not deal.day)):
                match = self.saves.load(identity)
                if match:
                    self._resume(match)
                    return
        self.start(game, deal)

    def reopen(self, identity: str) -> None:
        if match := self.saves.load(identity):
            self._resume(match)
        else:
            self.table.say(notices.GAME_IS_GONE)

    def _resume(self, match: Match) -> None:
        self._put_on_table(match, self.greeting(match))

    def follow_other_tab(self) -> None:
        """Two tabs on one match stay in step."""
        theirs = self.saves.load(self.match.id)
        if theirs and theirs.stored_line != self.match.stored_line:
            self.table = Table(theirs)
            self.table.go_to(theirs.history.cursor, notices.OTHER_TAB)
        elif theirs:
            self.match.helped |= theirs.helped
        self._last_saved = _progress(self.match)

    def reload(self) -> None:
        """After a backup has been merged in."""
        self.settings.reload()
        self.switch_game(self.match.game)

    def greeting(self, match: Match) -> str:
        made = match.history.cursor
        return notices.resumed(match.rules.title, made) if made else moves.tip(match.rules)

    def _tip(self, match: Match) -> str:
        is_first_game = self.settings.is_on(f"tip-{match.game}") and not match.history.moves
        return moves.tip(match.rules) if is_first_game else ""

    def _put_on_table(self, match: Match, news: str) -> None:
        self.table = Table(match)
        self.table.go_to(match.history.cursor, self._tip(match) or news)
        self._last_saved = _progress(match)
        self.saves.make_current(match)
        self.settings.choose("game", match.game)

    def settle(self) -> None:
        """After every action: save what changed, and pass on any news from storage."""
        match = self.match
        if self.settings.is_on("coach") and not match.is_won:
            match.helped = True
        if _progress(match) != self._last_saved:
            self._last_saved = _progress(match)
            if self.saves.was_played_elsewhere(match):
                match.id = self.new_id()  # so both lines are kept
            self.saves.save(match, self._now())
            self.saves.make_current(match)
            if match.history.cursor:
                self.results.note(match, self._now())
                self.settings.choose(f"tip-{match.game}", "off")
        if self.store.news:
            self.table.say(sentences(*self.store.news), " ".join(self.table.message).strip())
            self.store.news.clear()

    def keep_par(self) -> None:
        self.saves.save_par(self.match)
        self.results.note_par(self.match)

    def new_id(self) -> str:
        return f"{self._chance.getrandbits(48):012x}"

    def _now(self) -> int:
        return int(self.clock().timestamp() * 1000)


def _progress(match: Match) -> object:
    history = match.history
    return history.cursor, len(history.moves), history.position, match.helped
