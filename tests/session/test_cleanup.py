from datetime import timedelta

from game.session.cleanup import KEPT_LATEST, clean_up
from tests.support.sessions import NOW, command, visit, win


def test_puzzles_push_no_won_deal_out_of_earlier_games():
    first = visit("game=tripeaks&deal=617")
    win(first)
    won = first.game.id
    command(first, "new-game", "draw", "new-game", "draw")
    session = visit("game=tripeaks&puzzle=1", first.storage, now=NOW + timedelta(1))
    for _ in range(KEPT_LATEST + 3):
        win(session)
        command(session, "new-game")
        clean_up(session)
    assert session.saves.summary(won)
