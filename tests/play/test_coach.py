from game.play.view import view

from tests.support.helpers import each_game, first_losable, first_unwinnable
from tests.support.sessions import command, deal, play, said, totals, win, winnable_deal


def follow_hints(session):
    command(session, "hint")
    while session.table.hint and session.match.history.cursor < 200:
        play(session, [session.table.hint])
        command(session, "hint")
    assert session.match.is_won


def lost_game(game):
    number, line = first_losable(game)
    session = deal(game, number)
    play(session, line)
    return session


def is_offered(session, name):
    return view(session.table, session.settings)[f"offer-{name}"]["hidden"] is None


@each_game
def test_hints_alone_win_and_count_as_help(game):
    session = winnable_deal(game)
    command(session, "hint")
    assert "sees hidden cards" in said(session)
    follow_hints(session)
    assert (totals(session).won, totals(session).won_unaided) == (1, 0)


@each_game
def test_rewind_goes_to_the_last_winnable_position_in_one_action(game):
    session = lost_game(game)
    assert said(session).startswith("No moves left.")
    assert is_offered(session, "rewind")
    command(session, "rewind")
    history, solver = session.match.history, session.match.solver
    assert solver.can_win(history.position)
    assert not solver.can_win(history.positions[history.cursor + 1])

    command(session, "redo")
    assert not is_offered(session, "rewind")  # that would spoil
    command(session, "hint")
    assert said(session).startswith("This game can no longer be won.")
    assert is_offered(session, "rewind")


@each_game
def test_a_deal_that_could_never_be_won_says_so(game):
    session = deal(game, first_unwinnable(game))
    for name in ("hint", "rewind", "watch"):
        command(session, name)
        assert "could never be won" in said(session)
        assert not is_offered(session, "rewind")


@each_game
def test_a_review_opens_at_the_losing_move_and_can_be_played_on(game):
    session = lost_game(game)
    end, step = session.match.history.cursor, session.match.last_winnable_step()
    command(session, "review")
    assert f"lost at move {step + 1}" in said(session)
    assert "mistake" not in said(session)
    assert ("bad luck" in said(session)) == (game == "tripeaks")
    better = session.table.replay.better_move

    command(session, "redo", "draw", "redo", "turning-point")
    assert (session.table.shown.cursor, session.match.history.cursor) == (step, end)
    command(session, "play-on")
    play(session, [better])
    assert session.match.history.cursor == step + 1
    follow_hints(session)


@each_game
def test_watching_a_solution_pauses_and_stops_and_wins_nothing(game):
    session = winnable_deal(game)
    command(session, "watch", "pause")
    assert not session.table.replay.is_running
    command(session, "pause")
    while session.table.replay.is_running:
        session.table.step_replay(1)
        session.settle()
    assert session.table.shown.position.cards_left == 0
    command(session, "cancel")
    assert (session.table.shown.cursor, totals(session).won) == (0, 0)


def test_par_is_best_found_until_proven_and_then_reaches_the_result():
    session = winnable_deal("pyramid")
    win(session)
    match, labels = session.match, []
    while not match.par_proven:
        match.search_par()
        if match.par and (not labels or match.par_proven):
            labels.append(view(session.table, session.settings)["par-label"]["text"])
    session.keep_par()
    assert labels == ["Best found", "Par"]
    assert totals(session).best == (match.history.cursor, len(match.solver.shortest_solution()))
