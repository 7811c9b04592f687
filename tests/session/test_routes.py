"""Any mix of reloads, tabs, links, dailies, midnights and restores agrees with a plain model."""

from datetime import timedelta
from random import Random

import pytest

from game.deals.dealer import daily_deal
from game.records.results import result_id
from game.records.store import PREFIX
from game.rules import Outcome
from game.rules.tripeaks import TRIPEAKS
from game.session import cleanup
from game.session.cleanup import clean_up
from game.session.sync import follow_restore, follow_storage
from tests.support.records import make_backup, restore
from tests.support.sessions import NOW, act, command, reload, totals, visit, win


def name_of(game):
    """What counts once: a daily's day, or else the game."""
    return game.deal.day or result_id(game.id)


class Model:
    """A begun game is under way until it is won or given up."""

    def __init__(self):
        self.begun, self.helped_deals, self.unaided = {}, set(), set()
        self.decided = {}  # for each game, in the order of deciding: whether it is won

    def play(self, game):
        self.begun[result_id(game.id)] = name_of(game)
        self.take_up(game)

    def take_up(self, game):
        if not self.decided.get(result_id(game.id)):
            self.decided.pop(result_id(game.id), None)

    def give_up(self, game):
        if result_id(game.id) in self.begun:
            self.decided.setdefault(result_id(game.id), False)

    def replace(self, old, new):
        if old.id != new.id:
            if old.outcome is Outcome.STUCK:
                self.give_up(old)
            if new.outcome is Outcome.PLAYING:
                self.take_up(new)

    def win(self, game):
        self.play(game)
        self.decided.setdefault(result_id(game.id), True)
        if game.deal.cards not in self.helped_deals:
            self.unaided.add(name_of(game))

    @property
    def outcomes(self):
        """A daily that was dealt twice counts at its first win."""
        found = {}
        for identity, is_won in self.decided.items():
            if not found.get(name := self.begun[identity]):
                found.pop(name, None)
                found[name] = is_won
        under_way = {self.begun[each] for each in self.under_way}
        return [is_won for name, is_won in found.items() if is_won or name not in under_way]

    @property
    def under_way(self):
        return self.begun.keys() - self.decided.keys()


class Route:
    def __init__(self, seed):
        self.rng, self.model, self.now = Random(seed), Model(), NOW
        first = visit("game=tripeaks&level=easy")
        self.storage, self.tabs = first.storage, [first, reload(first)]
        self.backups = [make_backup(first.store)]

    def step(self):
        self.index, before = self.rng.randrange(2), dict(self.storage.items)
        steps = [self.draw] * 3 + [self.new_game, self.link, self.daily, self.reload] * 2
        steps += [self.finish, self.ask, self.reopen, self.dead_end, self.move_the_clock]
        self.rng.choice([*steps, self.back_up, self.restore])(self.tabs[self.index])
        clean_up(self.tabs[self.index])
        other = self.tabs[1 - self.index]
        for key, text in dict(self.storage.items).items():  # as the browser tells the other tab
            if before.get(key) != text and (change := follow_storage(other, key[len(PREFIX) :])):
                act(other, change)

    def draw(self, tab):
        if command(tab, "draw").move:
            self.model.play(tab.game)

    def dead_end(self, tab):
        while tab.game.outcome is Outcome.PLAYING:
            act(tab, tab.table.play(list(TRIPEAKS.legal_moves(tab.game.history.position))[-1]))
            (self.model.win if tab.game.is_won else self.model.play)(tab.game)

    def finish(self, tab):
        win(tab)
        self.model.win(tab.game)

    def ask(self, tab):
        if not tab.game.is_won:
            command(tab, "hint")
            self.model.helped_deals.add(tab.game.deal.cards)

    def new_game(self, tab):
        self.model.give_up(tab.game)
        command(tab, "new-game")

    def link(self, tab):
        current = tab.saves.load(tab.saves.current_id("tripeaks"))
        query = self.rng.choice(["deal=4", "deal=617&beat=50", "daily=today", ""])
        self.tabs[self.index] = visit(f"{query}&level=easy", self.storage, now=self.now)
        self.model.replace(current, self.tabs[self.index].game)

    def daily(self, tab):
        old = tab.game
        act(tab, tab.open_deal(TRIPEAKS, daily_deal("tripeaks", tab.today)))
        self.model.replace(old, tab.game)

    def reopen(self, tab):
        old = tab.game
        act(tab, tab.reopen(self.rng.choice(sorted(tab.saves.summaries()))))
        self.model.replace(old, tab.game)

    def reload(self, tab):
        later = self.tabs[self.index] = reload(tab, now=self.now)
        if tab.saves.summary(tab.game.id) and later.game.deal.cards == tab.game.deal.cards:
            assert later.game.history.line == tab.game.history.line
        self.model.replace(tab.game, later.game)

    def move_the_clock(self, tab):
        self.now += timedelta(self.rng.choice([1, 1, -1]))
        self.reload(tab)

    def back_up(self, tab):
        self.backups.append(make_backup(tab.store))

    def restore(self, tab):
        saves = tab.saves.summaries().keys()
        restore(tab.store, self.rng.choice(self.backups).encode())
        act(tab, follow_restore(tab))
        assert saves <= tab.saves.summaries().keys()


@pytest.mark.parametrize("seed", range(30))
def test_random_routes_agree_with_a_plain_model(seed, monkeypatch):
    monkeypatch.setattr(cleanup, "KEPT_LATEST", 2)
    monkeypatch.setattr(cleanup, "KEPT_GIVEN_UP", 1)
    route = Route(seed)
    for _ in range(60):
        route.step()
        model, tab = route.model, route.tabs[route.index]
        counted = totals(tab, TRIPEAKS)
        assert counted.outcomes == model.outcomes
        assert counted.played == len(set(model.begun.values()))
        assert counted.won_unaided == len(model.unaided)
        assert model.under_way <= set(map(result_id, tab.saves.summaries()))
    assert model.outcomes
