import re

from game.coach import advice
from game.rules.position import DRAW
from game.rules.tripeaks import TRIPEAKS
from game.solve.steps import finish
from tests.support.helpers import (
    each_game,
    first_unwinnable,
    random_line,
)
from tests.support.sessions import (
    act,
    command,
    deal,
    is_offered,
    lost_game,
    message,
    play,
    said,
    standing,
    totals,
    view,
    win,
    winnable_deal,
)


def follow_hints(session):
    command(session, "hint")
    while session.table.hint and session.game.history.cursor < 200:
        play(session, [session.table.hint])
        command(session, "hint")
    assert session.game.is_won


@each_game
def test_hints_alone_win_and_count_as_help(game):
    session = winnable_deal(game)
    command(session, "hint")
    assert re.fullmatch(r"Hint: [^.]+\. [A-Z].+\.", said(session))  # a move, and its reason
    follow_hints(session)
    assert (totals(session).won, totals(session).won_unaided) == (1, 0)


@each_game
def test_rewind_goes_to_the_last_winnable_position_in_one_action(game):
    session = lost_game(game)
    assert standing(session).startswith("No moves left.")
    assert is_offered(session, "rewind")
    command(session, "rewind")
    history, solver = session.game.history, session.game.solver
    assert solver.can_win(history.position)
    assert not solver.can_win(history.positions[history.cursor + 1])

    command(session, "redo")
    assert not is_offered(session, "rewind")  # that would spoil
    command(session, "hint")
    assert standing(session).startswith("This game can no longer be won.")
    assert is_offered(session, "rewind")


@each_game
def test_a_deal_that_could_never_be_won_says_so(game):
    session = deal(game, first_unwinnable(game))
    for name in ("hint", "rewind", "watch"):
        command(session, name)
        assert "could never be won" in standing(session)
        assert not is_offered(session, "rewind")


@each_game
def test_a_review_opens_at_the_losing_move_and_can_be_played_on(game):
    session = lost_game(game)
    end, step = session.game.history.cursor, finish(session.game.last_winnable_step())
    command(session, "review")
    assert f"lost at move {step + 1}" in standing(session)
    better = session.table.replay.marked

    command(session, "redo", "draw", "redo", "turning-point")
    assert (session.table.shown.cursor, session.game.history.cursor) == (step, end)
    command(session, "play-on")
    play(session, [better])
    assert session.game.history.cursor == step + 1
    follow_hints(session)


@each_game
def test_watching_a_solution_pauses_and_stops_and_wins_nothing(game):
    session = winnable_deal(game)
    command(session, "watch")
    assert not session.table.replay.is_running
    command(session, "pause")
    while session.table.replay.is_running:
        act(session, session.table.replay.step(1))
    assert session.table.shown.position.cards_left == 0
    command(session, "cancel")
    assert (session.table.shown.cursor, totals(session).won) == (0, 0)


def test_a_review_tells_a_slip_from_bad_luck_and_marks_a_move_that_saves():
    seen = set()
    for number in range(1, 25):
        session = deal("tripeaks", number)
        play(session, [move for _, move in random_line("tripeaks", number)])
        game, step = session.game, finish(session.game.last_winnable_step())
        if step is None or game.is_won:
            continue
        command(session, "review")
        before, played = game.history.positions[step], game.history.moves[step]
        caption, marked = standing(session), session.table.replay.marked
        is_luck = "by bad luck" in caption
        assert caption.startswith(f"You were {game.history.position.cards_left} card")
        assert ("The saving move:" in caption, "Better:" in caption) == (is_luck, not is_luck)
        assert game.solver.can_win(TRIPEAKS.play(before, marked))
        if advice.advise(TRIPEAKS, before).move == played:  # the coach would have done the same
            assert is_luck
        assert view(session)[f"place-{played[0]}"]["data-played"] == "lost"
        seen.add(is_luck)
    assert seen == {False, True}


@each_game
def test_a_rewind_offers_the_saving_move_until_it_is_marked(game):
    session = lost_game(game)
    command(session, "rewind")
    assert is_offered(session, "saving-move")
    command(session, "hint")
    assert session.table.hint not in ((), session.game.history.next_move)
    assert not is_offered(session, "saving-move")


def test_a_second_hint_in_a_lost_game_is_not_silent():
    session = lost_game("tripeaks")
    command(session, "rewind", "redo", "hint", "hint")
    assert message(session).spoken == "This game can no longer be won."


def test_reviewing_a_win_is_no_help():
    session = winnable_deal("tripeaks")
    win(session)
    command(session, "review", "next", "cancel")
    assert not session.game.helped


def test_a_solution_takes_a_run_of_draws_as_one_step_and_uses_the_shortest_line():
    session = winnable_deal("pyramid")
    command(session, "watch")
    assert re.fullmatch(r"Step 1 of \d+: Draw \d+ times\.", standing(session))
    command(session, "next")
    assert session.table.shown.next_move != DRAW
    assert len(session.table.shown.moves) == len(session.game.solver.shortest_solution())
    command(session, "previous")
    assert session.table.shown.cursor == 0
