"""Finds or makes a game to put on the table: a new deal, a chosen one, or one that was begun."""

from random import Random

from game.deals.deal import Deal, Origin
from game.deals.dealer import next_deal
from game.play.game import Game
from game.records.results import Results, result_id
from game.records.saves import BRANCH, Saves, Summary
from game.records.settings import TURN, Settings, parse_turn
from game.records.store import Store
from game.rules import Rules
from game.session.tables import Tables


class Games:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        saves: Saves,
        results: Results,
        tables: Tables,
        rng: Random,
    ) -> None:
        self._store = store
        self._settings = settings
        self._saves = saves
        self._results = results
        self._tables = tables
        self._rng = rng

    def new_id(self) -> str:
        return f"{self._rng.getrandbits(48):012x}"

    def branch_id(self, game: Game) -> str:
        return f"{result_id(game.id)[:25]}{BRANCH}{self.new_id()[:8]}"

    def next_deal(self, rules: Rules, level: Origin) -> Deal:
        stored = self._store.read(TURN, parse_turn)
        turn = self._rng.getrandbits(24) if stored is None else stored + 1
        self._store.write(TURN, {"value": str(turn)})
        return next_deal(rules, level, turn)

    def deal_new(self, rules: Rules) -> Game:
        """What New Game gives under these rules, at the player's level."""
        is_first_game = self._saves.current_id(rules.name) is None
        level = self._settings.level(rules, is_first_game=is_first_game)
        return self.start(rules, self.next_deal(rules, level))

    def start(self, rules: Rules, deal: Deal) -> Game:
        return Game(self.new_id(), rules, deal)

    def resume_or_start(self, rules: Rules, deal: Deal, *, keeps_win: bool = False) -> Game:
        """The saved game of this deal, or a new one.

        `keeps_win` resumes the deal even if it lies won on its table, as a reload must.
        """
        on_table = self._tables.id_on(deal.table_name(rules))
        summaries, wanted = self._saves.summaries(), (rules, deal.cards, deal.goal)
        for identity in sorted(summaries, key=lambda identity: identity != on_table):
            saved, may_be_won = summaries[identity], keeps_win and identity == on_table
            is_same = (saved.rules, saved.deal.cards, saved.deal.goal) == wanted
            is_wanted = is_same and self.can_resume(deal, identity, saved, may_be_won=may_be_won)
            if is_wanted and (game := self._saves.load(identity)):
                if deal.day and not game.is_won:  # the daily may have been begun by its number
                    game.deal = deal
                return game
        return self.start(rules, deal)

    def can_resume(self, wanted: Deal, identity: str, saved: Summary, *, may_be_won: bool) -> bool:
        """Whether asking for the deal leads to this save of its cards.

        A won deal is dealt afresh, unless `may_be_won` or it is a daily with a result.
        """
        if wanted.mode is not saved.deal.mode:
            return False
        if wanted.origin is Origin.DAILY:
            is_that_day = saved.deal.day == wanted.day
            return not saved.is_won or (is_that_day and bool(self._results.get(identity)))
        return may_be_won or not saved.is_won
