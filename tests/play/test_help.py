import re

from game.rules.position import DRAW
from tests.support.helpers import (
    each_game,
    first_unwinnable,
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
    visit,
    winnable_deal,
)
from tools.harness.searches import shortest_solution

DEAD_END = {"tripeaks": "No moves left.", "pyramid": "The pyramid is stuck."}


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
    assert re.fullmatch(r"Help costs a stone. Hint: [^.]+\. [A-Z].+\.", said(session))
    follow_hints(session)
    assert (totals(session).won, totals(session).won_unaided) == (1, 0)


@each_game
def test_rewind_goes_to_the_last_winnable_position_in_one_action(game):
    session = lost_game(game)
    assert standing(session).startswith(DEAD_END[game])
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


def test_a_solution_takes_a_run_of_draws_as_one_step_and_uses_the_shortest_line():
    session = winnable_deal("pyramid")
    command(session, "watch")
    assert re.fullmatch(r"Step 1 of \d+: Draw \d+ times\.", standing(session))
    command(session, "next")
    assert session.table.shown.next_move != DRAW
    assert len(session.table.shown.moves) == len(shortest_solution(session.game.solver))
    command(session, "previous")
    assert session.table.shown.cursor == 0


@each_game
def test_a_deal_that_could_never_be_won_shows_its_best_line(game):
    session = deal(game, first_unwinnable(game))
    command(session, "watch")
    verdict = re.match(
        r"This deal could never be won. (\d+) of 28 cards was the most.", standing(session)
    )
    command(session, *["next"] * 80)
    assert standing(session) == verdict[0]
    assert session.table.shown.position.cards_left == 28 - int(verdict[1]) > 0


def test_a_best_line_that_is_not_proven_says_at_least(monkeypatch):
    monkeypatch.setattr("game.play.best_play.PAGE_STATES", 0)
    session = deal("pyramid", 2, rules="passes-1")
    command(session, "watch")
    assert "At least" in standing(session)


def test_a_hint_marks_and_places_the_cards_that_it_names_until_the_next_move():
    def named():
        return {it["data-card"] for it in view(session).values() if it.get("data-named") == ""}

    session = deal("pyramid", 3)
    while "Keeps" not in command(session, "hint").message.shown:
        play(session, [session.table.hint])
    shown, spoken = message(session)
    assert shown.endswith("ace of diamonds. Keeps the other ace for another queen.")
    assert "also marked: ace of clubs, waste; queen of clubs, row 2, card 2" in spoken
    assert {code[0] for code in named()} == {"A", "Q"} and not named() & {"AD", "QD"}
    play(session, [session.table.hint])
    assert not named()


@each_game
def test_a_puzzle_is_solved_or_lost_in_its_own_words(game):
    session = visit(f"game={game}&puzzle=11")
    follow_hints(session)
    assert said(session) == "This puzzle is solved."
    command(session, "undo")
    assert command(session, "redo").message.spoken.startswith("Solved in ")
    command(session, "restart")
    while session.game.outcome == "playing":  # draw, and remove only when the stock is empty
        play(session, [list(session.game.rules.legal_moves(session.game.history.position))[-1]])
    assert standing(session) == "No moves left. The goal is out of reach from here."
