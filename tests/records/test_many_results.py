"""Years of results slow down no move and no paint, and packing them changes no outcome."""

from datetime import timedelta

from game.deals.deal import Origin
from game.records.result import Result
from game.records.results import PACK_SIZE, records_of
from game.rules.position import DRAW
from game.rules.tripeaks import TRIPEAKS
from tests.support.sessions import NOW, command, deal, play, reload, totals, view, win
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
