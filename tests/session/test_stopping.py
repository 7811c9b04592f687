"""What the player does not want is not searched for, or warned of."""

from game.session.background import BackgroundWork
from tests.support.sessions import command, run_background, view, visit, win


def test_escape_stops_a_verdict_until_the_next_move():
    session = visit("game=pyramid&deal=2531&rules=passes-3,points,strict,two-piles&coach=on")
    assert BackgroundWork(session).is_urgent and view(session)["verdict"]["hidden"] is None
    command(session, "cancel")
    run_background(session)
    assert session.game.solver.verdict(session.game.start) is None
    assert view(session)["verdict"]["hidden"] is not None
    command(session, "draw")
    assert BackgroundWork(session).is_urgent


def test_a_review_warns_only_while_a_stone_is_at_stake():
    session = visit("game=tripeaks&puzzle=3")
    command(session, "draw", "review")
    assert session.table.review.awaits_consent
    win(session)
    command(session, "restart", "draw", "review")
    assert not session.table.review.awaits_consent
