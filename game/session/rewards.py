"""What to say of a win, and what to play next."""

from game.deals.modes import PUZZLE_TABLE
from game.rules import GAMES
from game.session.session import Session
from game.text import results


def news(session: Session) -> list[str]:
    """How the win on the table compares with a friend's, and with the player's others."""
    game, found = session.game, session.ledger.news(session.game)
    # A friend's result that is better than par cannot be real, so it is ignored.
    if not game.beat or game.measure.lead(game.beat, game.par or game.beat) > 0:
        return found
    margin = game.measure.lead(game.figure, game.beat)
    return [game.measure.against_friend(margin) if margin else results.LEVEL_WITH_FRIEND(), *found]


def offers_sound(session: Session) -> bool:
    """Whether the win on the table offers to turn sound on. Only the first does."""
    game, settings = session.game, session.settings
    if not game.is_won or session.link.is_only or settings.is_on("sound"):
        return False
    return not settings.is_on("sound-offered") or settings.sound_offered_at == game.id


def note_sound_offer(session: Session) -> None:
    """Remembers an offer that is on show, so that no later win makes it."""
    if offers_sound(session):
        session.settings.sound_offered_at = session.game.id
        session.settings.choose("sound-offered", "on")


def dailies_played(session: Session) -> dict[str, bool]:
    """The games whose daily deal has been begun today, and whether each is won."""
    played = session.results.of_day(session.today).values()
    won = {result.rules.name for result in played if result.won}
    return {result.rules.name: result.rules.name in won for result in played}


def other_daily(session: Session) -> str | None:
    """After any daily, the table whose daily is still to be won today."""
    game = session.game
    if not game.deal.day or session.link.is_only or not session.results.is_read:
        return None
    is_won = dailies_played(session) | {PUZZLE_TABLE: session.puzzles.of_day(session.today).solved}
    others = (name for name in (*GAMES, PUZZLE_TABLE) if name != game.table_name)
    return next((name for name in others if not is_won.get(name)), None)


def next_puzzle(session: Session, game_name: str, after: int = 0) -> int:
    """The first unsolved puzzle after that number, going round the book."""
    from game.deals.puzzles import BOOK_SIZE  # kept out of the start

    solved = session.puzzles.book(game_name)
    onward = [(after + step) % BOOK_SIZE + 1 for step in range(BOOK_SIZE)]
    return next((number for number in onward if number not in solved), onward[0])
