import pytest

from game.play.change import Task
from game.play.history import History
from game.play.replay import Solution
from game.records.ascents import Ascent, parse_ascent
from game.records.backup import make_backup, restore
from game.rules import GAMES
from game.session.commands import HELP, open_puzzle
from game.session.orders import obey
from game.session.sync import follow_restore, follow_storage
from game.share.embed import reports_of
from game.share.texts import ascent_text
from game.text import ascent as words
from tests.support.sessions import (
    act,
    command,
    line_to_a_slip,
    play,
    reload,
    said,
    standing,
    switch,
    tap,
    view,
    visit,
)

each_game = pytest.mark.parametrize("game", GAMES)


def start(game="tripeaks", storage=None, more=""):
    return visit(f"game={game}&puzzle=ascent{more}", storage)


def line(session):
    return session.game.solver.solution(session.game.history.position)


def climb(session, steps):
    for _ in range(steps):
        play(session, line(session))
        command(session, "new-game")


def slip(session):
    *sound, wrong = line_to_a_slip(session.game)
    play(session, sound)
    position = session.game.history.position
    tap(session, *wrong)
    assert session.game.history.position == position


def height(session):
    return int(view(session)["height"]["text"])


def has_ended(session):
    return view(session)["ascent-end"]["hidden"] is None


def finish(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def restore_into(session, backup):
    Task(restore(session.store, backup.encode())).run(float("inf"))
    act(session, follow_restore(session))


@each_game
def test_the_first_slip_is_taken_back_and_the_second_ends_the_run(game):
    session = start(game)
    climb(session, 2)
    slip(session)
    assert said(session) == words.FIRST_SLIP()
    assert not has_ended(session)
    climb(session, 1)
    slip(session)
    assert has_ended(session)
    assert "The move you missed" in standing(session)
    assert view(session)["page"]["data-state"] == "stuck"
    assert [it["type"] for it in reports_of(session.changes[-1], session.table, None)][
        -1
    ] == "stuck"
    assert view(session)["ascent-height"]["text"] == "Ended at height 3"
    assert len(view(session)["ascent-line"]["children"]) == len(line(session))
    assert "Height 3 · My best: 3" in ascent_text(session.game, session.ascents.of(game), None)
    position = session.game.history.position
    play(session, line(session))
    assert session.game.history.position == position
    command(session, "missed-line")
    assert session.table.shown.moves[session.table.shown.cursor :] == line(session)
    command(session, "cancel", "climb")
    assert (height(session), session.ascents.of(game).best) == (0, 3)


@each_game
def test_nothing_helps_or_goes_back(game):
    session = start(game)
    session.settings.choose("coach", "on")
    play(session, line(session)[:1])
    before = session.game.history.line
    command(session, *HELP, "missed-line", "undo", "redo", "restart", "try-again")
    command(session, "way-back", "play-on", "new-game")
    for order in ("undo", "restart"):
        act(session, obey(session, {"type": order}))
    solution = Solution(session.game.history.branch(1, line(session)))
    act(session, session.table.show(solution)._replace(is_help=True))
    assert session.game.history.line == before
    assert not (session.table.replay or session.table.hint or session.game.helped)
    assert view(session)["verdict"]["hidden"] is not None


def test_cards_that_were_solved_elsewhere_give_way_to_others():
    session = start()
    game = session.game
    act(session, open_puzzle(session, "tripeaks", "40"))
    act(
        session,
        session.table.show(Solution(game.history.branch(0, game.solver.solution(game.start)))),
    )
    act(session, session.open_ascent("tripeaks"))
    assert session.game.start != game.start
    assert session.game.deal.step == game.deal.step


@each_game
@pytest.mark.parametrize("query", ["puzzle=ascent", "puzzle=40"])
def test_a_few_last_cards_that_were_solved_from_another_table_count_as_help(game, query):
    session = visit(f"game={game}&{query}")
    play(session, line(session)[:-1])
    puzzle, last_move = session.game, line(session)
    rest = History(puzzle.rules, puzzle.history.position).branch(0, last_move)
    switch(session, game)
    act(session, session.table.show(Solution(rest)))
    assert not session.game.helped
    act(session, session.reopen(puzzle.id))
    play(session, last_move)
    assert session.game.is_won and session.game.helped
    assert session.ascents.of(game).height == 0


@each_game
@pytest.mark.parametrize("way", ["reload", "tab", "puzzle", "order"])
def test_the_run_and_its_slip_survive(game, way):
    session = start(game)
    climb(session, 1)
    slip(session)
    position = session.game.history.position
    if way == "reload":
        session = reload(session)
    elif way == "tab":
        session = start(game, session.storage)
    else:
        act(session, open_puzzle(session, game, "9"))
        order = {"type": "new-game", "game": game, "puzzle": "ascent"}
        act(session, obey(session, order) if way == "order" else session.open_ascent(game))
    assert (height(session), session.game.history.position) == (1, position)
    slip(session)
    assert has_ended(session)
    assert has_ended(reload(session))
    assert height(start(game, session.storage)) == 0


def test_a_tab_that_has_heard_nothing_shares_the_slips():
    first = start()
    second = start(storage=first.storage)
    slip(first)
    slip(second)
    play(first, line(first))
    assert has_ended(first)
    assert height(first) == 0


def test_a_step_solved_in_two_tabs_counts_once():
    first = start()
    second = start(storage=first.storage)
    climb(first, 1)
    play(second, line(second))
    act(second, follow_storage(second, "ascent:tripeaks"))
    command(second, "new-game")
    assert (height(second), second.game.id) == (1, first.game.id)


def test_only_steps_above_the_best_earn_stones():
    session = start()
    climb(session, 2)
    slip(session)
    slip(session)
    command(session, "climb")
    climb(session, 1)
    play(session, line(session))
    assert (session.cairn.total, session.ledger.stones(session.game)) == (2, {})
    command(session, "new-game")
    play(session, line(session))
    assert session.ledger.stones(session.game) == {words.NEW_BEST(): True}
    assert reload(session).cairn.total == 3


def test_a_restore_brings_the_stones_once_and_undoes_no_slip():
    session, other = start(), visit()
    climb(session, 2)
    backup = finish(make_backup(session.store))
    slip(session)
    for each in (session, other, other):
        restore_into(each, backup)
        assert each.cairn.total == 2
    assert session.ascents.of("tripeaks").slips == 1


def test_of_two_runs_ours_stays_while_under_way_and_the_best_height_always():
    ours, theirs = Ascent(run=1, height=2), Ascent(run=5, height=7)
    assert ours.merged(theirs) == Ascent(1, 2, 0, 7)
    assert ours._replace(slips=2).merged(theirs) == Ascent(5, 7, 0, 2)


def test_an_impossible_height_is_damage():
    with pytest.raises(ValueError, match="height"):
        parse_ascent({"earlier_best": 10**9})
