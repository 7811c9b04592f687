import pytest

from game.rules.position import DRAW
from game.session.orders import obey
from game.share import embed
from tests.support.helpers import solution
from tests.support.sessions import act, command, deal, play, reload, tap, visit, winnable_deal


def reports(session, change):
    return embed.reports_of(change, session.table, session.link.frame_id)


@pytest.mark.parametrize(
    "order",
    [
        "undo",
        {"type": "hint"},
        {"type": "new-game", "game": "golf"},
        {"type": "new-game", "game": ["pyramid"]},
        {"type": "new-game", "deal": 0},
        {"type": "new-game", "deal": 1.5},
        {"type": "new-game", "deal": True},
        {"type": "new-game", "challenge": "2026-12-24"},
        {"type": "new-game", "challenge": ["today"]},
        {"type": "new-game", "rules": "strict"},
        {"type": "new-game", "rules": ["open"]},
    ],
)
def test_a_frame_ignores_what_is_not_an_order(order):
    session = deal("tripeaks")
    play(session, [DRAW])
    act(session, obey(session, order))
    assert (session.game.deal.number, session.game.history.cursor) == (1, 1)


def test_an_order_can_name_rules_and_every_report_carries_them():
    session = visit("embed=1&id=left", framed=True)
    order = {"type": "new-game", "deal": 1, "rules": "streaks,OPEN"}
    dealt = reports(session, act(session, obey(session, order)))
    moved = reports(session, tap(session, *solution("tripeaks", 1)[0]))
    same = {
        "source": "cairn-solitaire",
        "id": "left",
        "type": "move",
        "game": "tripeaks",
        "rules": "open,streaks",
        "deal": 1,
        "puzzle": None,
        "challenge": None,
    }
    assert dealt + moved == [same | {"moves": 0, "score": 0}, same | {"moves": 1, "score": 100}]


def test_an_order_for_a_deal_is_classic_and_for_any_game_follows_the_link():
    session = visit("rules=open", framed=True)
    act(session, obey(session, {"type": "new-game", "deal": 5}))
    assert session.game.rules.text == "classic"
    act(session, obey(session, {"type": "new-game"}))
    assert session.game.rules.text == "open"


@pytest.mark.parametrize("puzzle", [12, "2026-12-21"])
def test_an_order_can_name_a_puzzle_and_every_report_carries_it(puzzle):
    session = visit("embed=1", framed=True)
    (dealt,) = reports(session, act(session, obey(session, {"type": "new-game", "puzzle": puzzle})))
    assert (dealt["puzzle"], dealt["deal"]) == (puzzle, None)
    assert reports(session, act(session, obey(session, {"type": "new-game", "puzzle": 0}))) == []


def test_an_order_can_name_a_challenge_and_every_report_carries_it():
    session = visit("embed=1", framed=True)
    order = {"type": "new-game", "game": "pyramid", "challenge": "today"}
    (dealt,) = reports(session, act(session, obey(session, order)))
    named = [dealt[field] for field in ("game", "challenge", "puzzle", "deal")]
    assert named == ["tripeaks", "2026-12-25", None, None]


def test_what_moves_no_card_of_the_game_is_not_reported():
    session = winnable_deal("pyramid")
    changes = [
        tap(session, 27),
        *(
            command(session, name)
            for name in ("hint", "watch", "next", "cancel", "undo", "restart")
        ),
    ]
    assert [report for change in changes for report in reports(session, change)] == []


def test_an_order_is_saved_though_another_deals_solution_covered_the_game():
    session = deal("tripeaks", 4)
    play(session, [DRAW] * 2)
    other = winnable_deal("pyramid")
    command(other, "watch")
    act(session, session.table.show(other.table.replay))
    act(session, obey(session, {"type": "undo"}))
    assert (session.table.replay, reload(session).game.history.cursor) == (None, 1)
