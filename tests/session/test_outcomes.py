"""Whether a game is won, lost, helped or under way depends on the game, never on the route."""

from random import Random

import pytest

from game.deals.deal import numbered_deal
from game.records.results import result_id
from game.records.store import PREFIX
from game.rules.position import DRAW
from game.rules.pyramid import PYRAMID
from tests.support.dialogs import Opened, texts_in
from tests.support.helpers import DATA
from tests.support.memory_storage import MemoryStorage
from tests.support.records import make_backup, restore
from tests.support.sessions import act, command, deal, play, reload, totals, visit, win


def restore_into(session, backup):
    restore(session.store, backup.encode())
    act(session, session.follow_restore())


def outcomes(storage):
    """As Statistics would show them in a new tab."""
    return totals(visit("", MemoryStorage(storage.items))).outcomes


class Model:
    """A begun game is under way until it is won, or until the last tab that holds it leaves it."""

    def __init__(self):
        self.begun, self.helped_deals = set(), set()
        self.decided = {}  # for each game, in the order of deciding: whether it is won
        self.unaided = set()

    def take_up(self, name):
        if not self.decided.get(name):
            self.decided.pop(name, None)

    def leave(self, name):
        if name in self.begun:
            self.decided.setdefault(name, False)

    def win(self, name, cards):
        self.decided.setdefault(name, True)
        if cards not in self.helped_deals:
            self.unaided.add(name)


class Route:
    def __init__(self, seed):
        self.rng, self.model = Random(seed), Model()
        first = visit("game=pyramid&level=easy")
        self.storage, self.tabs = first.storage, [first, reload(first)]
        self.backups = [make_backup(first.store)]

    def step(self):
        index, before = self.rng.randrange(2), dict(self.storage.items)
        tab, held = self.tabs[index], self.held()
        steps = [self.draw] * 3 + [self.new_game] * 2
        steps += [self.finish, self.ask, self.link, self.reopen, self.back_up, self.restore]
        self.rng.choice(steps)(tab)
        self.send_storage_events(self.tabs[1 - index], before)
        for name in self.held():
            self.model.take_up(name)
        for name in held - self.held():
            self.model.leave(name)

    def send_storage_events(self, tab, before):
        """As the browser does, for what the other tab has written. This one may write in turn."""
        now = dict(self.storage.items)
        for key in (key for key, text in now.items() if before.get(key) != text):
            if change := tab.follow_storage(key.removeprefix(PREFIX)):
                act(tab, change)
        if self.storage.items != now:
            self.send_storage_events(self.tabs[1 - self.tabs.index(tab)], now)

    def held(self):
        return {result_id(tab.game.id) for tab in self.tabs}

    def draw(self, tab):
        if command(tab, "draw").move:
            self.model.begun.add(result_id(tab.game.id))

    def finish(self, tab):
        win(tab)
        self.model.begun.add(result_id(tab.game.id))
        self.model.win(result_id(tab.game.id), tab.game.deal.cards)

    def ask(self, tab):
        if not tab.game.is_won:
            command(tab, "hint")
            self.model.helped_deals.add(tab.game.deal.cards)

    def new_game(self, tab):
        command(tab, "new-game")

    def link(self, tab):
        act(tab, tab.open_deal(PYRAMID, numbered_deal(self.rng.choice([1, 617]))))

    def reopen(self, tab):
        act(tab, tab.reopen(self.rng.choice(sorted(tab.saves.summaries()))))

    def back_up(self, tab):
        self.backups.append(make_backup(tab.store))

    def restore(self, tab):
        restore_into(tab, self.rng.choice(self.backups))


@pytest.mark.parametrize("seed", range(12))
def test_random_routes_agree_with_a_small_model(seed):
    route = Route(seed)
    for _ in range(40):
        route.step()
        model, counted = route.model, totals(route.tabs[0], PYRAMID)
        assert counted.outcomes == list(model.decided.values())
        assert (counted.played, counted.won_unaided) == (len(model.begun), len(model.unaided))
    assert outcomes(route.storage) == list(route.model.decided.values()) != []


def test_a_solution_that_was_shown_before_moving_is_help_when_the_deal_is_opened_again():
    first = visit("level=easy")
    number = first.game.deal.number
    command(first, "watch", "cancel", *["new-game"] * 30)
    again = deal("tripeaks", number, reload(first).storage)
    win(again)
    assert totals(again)[:3] == (1, 1, 0)


@pytest.mark.parametrize("here", ["won", "under way"])
def test_a_restored_game_is_under_way_whatever_lies_on_the_table(here):
    there, session = deal("tripeaks", 4), deal("tripeaks", 617)
    play(there, [DRAW])
    win(session) if here == "won" else play(session, [DRAW])
    restore_into(session, make_backup(there.store))
    assert session.game.deal.number == (4 if here == "won" else 617)
    assert (totals(session).played, outcomes(session.storage)) == (2, [True] * (here == "won"))


def test_a_game_under_way_in_an_old_backup_is_no_loss():
    session = deal("tripeaks", 4)
    play(session, [DRAW])
    restore_into(session, (DATA / "version-2" / "backup.json").read_text())
    assert (totals(session).played, totals(session).outcomes) == (3, [True])


def test_an_older_backup_of_a_game_that_went_another_way_counts_it_once():
    session = deal("tripeaks", 617)
    play(session, [DRAW] * 3)
    older = make_backup(session.store)
    win(session)
    restore_into(session, older)
    for identity in session.saves.summaries():
        act(session, session.reopen(identity))
        command(session, "undo")
    assert (len(session.saves.summaries()), totals(session)[:2]) == (2, (1, 1))


def test_a_streak_ends_when_the_game_was_last_left():
    session = deal("tripeaks", 4)
    play(session, [DRAW])
    left = session.game.id
    for _ in range(2):
        command(session, "new-game")
        win(session)
    assert totals(session).streak == 2
    act(session, session.reopen(left))
    command(session, "new-game")
    assert totals(session).outcomes == [True, True, False]


def test_earlier_games_gives_a_wins_moves_and_leaves_out_the_games_on_both_tables():
    session = deal("pyramid", 4)
    play(session, [DRAW])
    session = deal("tripeaks", 617, session.storage)
    win(session)
    moves = session.game.history.cursor
    command(session, "restart", "new-game")
    (row,) = Opened(session, "earlier").children("earlier-games")
    assert texts_in(row)[1].startswith(f"Won in {moves} moves")
