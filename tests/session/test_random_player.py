"""A careless player of deals, positions and puzzles, in two tabs, loses no game and no result."""

import json
from random import Random

import pytest

from game.deals.deal import Deal, numbered_deal
from game.play.change import Change, Transition
from game.records.results import result_id
from game.rules.position import DRAW
from game.session import commands
from game.session.cleanup import clean_up
from game.session.sync import follow_other_tab, follow_restore
from game.share.links import game_query
from game.view.effects import motion_of
from tests.support.helpers import (
    VARIANTS,
    ending,
)
from tests.support.records import make_backup, restore
from tests.support.sessions import (
    act,
    command,
    play,
    reload,
    standing,
    tap,
    view,
    visit,
)
from tools.harness.memory_storage import MemoryStorage


class Player:
    def __init__(self, rules):
        self.rules, self.rng = rules, Random(repr(rules))
        first = visit(f"{game_query(rules)}&level=random")
        self.tabs = [first, reload(first)]
        self.backup = make_backup(first.store)
        self.lines = {}  # the moves of each game, when it was last played
        self.counted, self.wins = set(), set()

    def take_a_turn(self):
        index = self.rng.randrange(2) if self.rng.random() < 0.2 else 0
        habits = {
            self.move: 30,
            self.fumble: 8,
            self.press: 10,
            self.wander: 6,
            self.reload: 2,
            self.follow: 3,
            self.restore: 1,
            self.finish: 0.5,
        }
        (habit,) = self.rng.choices(list(habits), list(habits.values()))
        habit(self.tabs[index])
        tab = self.tabs[index]
        if (change := tab.changes[-1]).is_played and change.transition is not Transition.DEAL:
            self.lines[tab.game.id] = list(tab.game.history.texts)
            assert tab.saves.load(tab.game.id).history.line == tab.game.history.line
            if tab.game.history.cursor and tab.game.deal.is_whole:
                self.counted.add(result_id(tab.game.id))
            if tab.game.is_won and tab.game.deal.is_whole:
                self.wins.add(result_id(tab.game.id))
        json.dumps([view(tab), standing(tab), motion_of(change, tab.table)])
        tab.changes.append(Change())

    def move(self, tab):
        moves = list(tab.game.rules.legal_moves(tab.game.history.position))
        tap(tab, *self.rng.choice(moves[:-1] or moves or [DRAW]))

    def fumble(self, tab):
        one, other = self.rng.sample([*range(15, 28), *tab.table.shown.rules.piles], 2)
        act(tab, tab.table.drop(one, other) if self.rng.random() < 0.5 else tab.table.tap(one))

    def press(self, tab):
        command(tab, self.rng.choice([*commands.COMMANDS, "cancel", "undo", "way-back"]))

    def wander(self, tab):
        kind = self.rng.randrange(4)
        if kind == 0:
            act(tab, tab.reopen(self.rng.choice(sorted(tab.saves.summaries()))))
        elif kind == 1:
            act(tab, commands.open_puzzle(tab, self.rules.name, str(self.rng.randint(1, 60))))
        elif kind == 2:
            position = ending(self.rules, self.rng.randrange(3))._replace(resets=0)
            act(tab, tab.open_deal(self.rules, Deal(position)))
        else:
            act(tab, tab.open_deal(self.rules, numbered_deal(self.rng.randint(1, 3))))

    def reload(self, tab):
        clean_up(tab)
        self.tabs[self.tabs.index(tab)] = reload(tab)

    def follow(self, tab):
        act(tab, follow_other_tab(tab))

    def restore(self, tab):
        older, self.backup = self.backup, make_backup(tab.store)
        restore(tab.store, older.encode())
        act(tab, follow_restore(tab))

    def finish(self, tab):
        command(tab, "cancel", "cancel", "restart")
        play(tab, tab.game.solver.solution(tab.game.start) or [])

    def check(self):
        fresh = visit("", MemoryStorage(self.tabs[0].storage.items))
        for identity, texts in self.lines.items():
            assert fresh.saves.load(identity).history.texts[: len(texts)] == texts
        results = fresh.results.by_id
        assert self.counted <= results.keys()
        assert {identity for identity, result in results.items() if result.moves} == self.wins
        assert not fresh.store.problems


@pytest.mark.parametrize(
    "rules", [each for each in VARIANTS if len(each.words) in (0, 3)], ids=repr
)
def test_nothing_is_lost(rules, monkeypatch):
    monkeypatch.setattr(
        "game.play.help.SHORT_LINE_SECONDS", 0
    )  # a search by the clock is not seeded
    player = Player(rules)
    for _ in range(3):
        for _ in range(50):
            player.take_a_turn()
        player.check()
    assert player.counted
