"""Years of results slow down no move and no paint, and packing them changes no outcome."""

from datetime import timedelta

from game.deals.deal import Origin
from game.dialogs import make_dialog
from game.records.result import Result
from game.records.results import PACK_SIZE, records_of
from game.records.store import Store
from game.rules.position import DRAW
from game.rules.tripeaks import TRIPEAKS
from game.session.commands import open_puzzle
from tests.support.records import make_backup, restore
from tests.support.sessions import (
    NOW,
    act,
    command,
    deal,
    play,
    reload,
    run_background,
    totals,
    view,
    visit,
    win,
)
from tools.harness.memory_storage import MemoryStorage
from tools.harness.profiles import years_of_play
from tools.harness.searches import finish


def earlier_wins(count, time):
    won = Result(TRIPEAKS, Origin.DAILY, time, moves=40, unaided=40, par=40, run=20)
    days = (NOW.date() - timedelta(ago) for ago in range(1, count + 1))
    return {f"{number:012x}": won._replace(day=day) for number, day in enumerate(days)}


def test_moves_and_a_win_look_at_few_of_the_results(monkeypatch):
    session = deal("tripeaks", 617)
    session.store.write_all(finish(records_of(earlier_wins(1000, time=1))))
    session, looks = reload(session), []
    assert len(session.results.by_id) == 1000

    def look(result, name):
        looks.append(tuple.__getattribute__(result, "time") == 1)
        return tuple.__getattribute__(result, name)

    monkeypatch.setattr(Result, "__getattribute__", look)
    win(session)
    assert max(position.run for position in session.game.history.positions) >= 5
    assert view(session)["win"]["hidden"] is None
    assert 0 < sum(looks) < 200


def test_a_game_under_way_is_never_packed_so_leaving_it_at_once_counts():
    session = deal("tripeaks", 4)
    play(session, [DRAW])
    results = session.results.by_id | earlier_wins(PACK_SIZE + 1, time=2**45)
    session.results.clear()
    session.store.write_all(finish(records_of(results)))
    later = reload(session)
    command(later, "new-game")
    assert totals(later).outcomes.count(False) == 1


def test_no_tap_goes_through_all_the_keys(monkeypatch):
    session = visit("game=tripeaks&deal=617", MemoryStorage(years_of_play(NOW, days=20)))
    run_background(session)
    monkeypatch.delattr(MemoryStorage, "keys")
    win(session)
    command(session, "new-game")
    act(session, open_puzzle(session, "pyramid", "7"))
    win(session)
    assert view(session)["win"]["hidden"] is None
    for name in ("today", "trail", "statistics", "puzzles", "earlier"):
        assert make_dialog(name, session).view()


def test_a_save_that_another_tab_adds_is_listed_even_after_one_of_our_own():
    ours = deal("tripeaks", 617)
    assert list(ours.saves.summaries()) == [ours.game.id]
    theirs = visit("game=pyramid&deal=2", ours.storage)
    command(ours, "new-game")
    assert {theirs.game.id, ours.game.id} <= ours.saves.summaries().keys()
    play(theirs, [DRAW])
    assert ours.saves.summaries()[theirs.game.id].moves == 1


def test_a_save_that_another_tab_restores_is_listed():
    ours, elsewhere = deal("tripeaks", 617), deal("pyramid", 2)
    play(elsewhere, [DRAW])
    assert elsewhere.game.id not in ours.saves.summaries()
    restore(Store(ours.storage), make_backup(elsewhere.store).encode())
    assert elsewhere.game.id in ours.saves.summaries()
