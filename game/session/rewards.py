"""What follows a win: its news, the offer of sound, and what to play next."""

from game.deals.deal import Origin
from game.play.change import Change
from game.records.months import days_counted, days_for_badges
from game.records.statistics import day_streak
from game.session.session import Session
from game.session.today import day_on_table, day_to_play, next_task
from game.text import results, today
from game.text.language import language

ENDING = "ending"  # what follows the last of a day's tasks


def news(session: Session) -> list[str]:
    """How the win on the table compares with a friend's, and with the player's others."""
    game, found = session.game, session.ledger.news(session.game) + _news_of_days(session)
    if game.deal.origin is Origin.PUZZLE:
        from game.session.book import puzzle_news  # kept out of the start

        found = puzzle_news(session) + found
    # A friend's result that is better than par cannot be real, so it is ignored.
    if not game.beat or game.measure.lead(game.beat, game.par or game.beat) > 0:
        return found
    margin = game.measure.lead(game.figure, game.beat)
    return [game.measure.against_friend(margin) if margin else results.LEVEL_WITH_FRIEND(), *found]


def _news_of_days(session: Session) -> list[str]:
    """At a daily's win: the streak, and any badge that the first task of its day has earned."""
    day = day_on_table(session)
    if not day or not session.reading.is_done:
        return []
    cairn = session.cairn
    streak, counted = day_streak(cairn.counts, session.today), days_counted(cairn, day)
    found = [results.DAYS_IN_A_ROW(streak)] if streak else []
    for badge, needed in days_for_badges(day).items():
        if counted == needed and len(cairn.stones_on(day)) == 1:
            month = language.formats.month(day)
            found.append(today.BADGE_EARNED(badge=today.BADGE_NAMES[badge](), month=month))
    return found


def offers_sound(session: Session) -> bool:
    """Whether the win on the table offers to turn sound on. Only the first does."""
    game, settings = session.game, session.settings
    if not game.is_won or session.link.is_only or settings.is_on("sound"):
        return False
    return not settings.is_on("sound-offered") or settings.sound_offer_game_id == game.id


def note_sound_offer(session: Session) -> None:
    """Remembers an offer that is on show, so that no later win makes it."""
    if offers_sound(session):
        session.settings.sound_offer_game_id = session.game.id
        session.settings.choose("sound-offered", "on")


def after_daily_win(session: Session) -> str | None:
    """What a daily's win leads to: the next task of `day_to_play`, or `ENDING` after the last."""
    if not (day_on_table(session) and session.game.is_won and session.reading.is_done):
        return None
    return next_task(session, day_to_play(session)) or ENDING


def next_puzzle(session: Session, game_name: str, after: int = 0) -> int:
    """The first unsolved puzzle after that number, going round the book."""
    from game.deals.puzzles import BOOK_SIZE  # kept out of the start

    solved = session.puzzles.book(game_name)
    onward = [(after + step) % BOOK_SIZE + 1 for step in range(BOOK_SIZE)]
    return next((number for number in onward if number not in solved), onward[0])


def open_next_puzzle(session: Session) -> Change:
    """Puts the next puzzle on the table. After one in disguise, any others that are due."""
    from game.deals.puzzles import book_puzzle, is_returning  # kept out of the start
    from game.session.book import open_return

    game = session.game
    name, after = game.rules.name, game.deal.puzzle or 0
    if is_returning(game.rules, game.deal):
        if later := [number for number in session.puzzles.due(name) if number > after]:
            return open_return(session, name, later[0])
        after = 0
    return session.open_deal(*book_puzzle(name, next_puzzle(session, name, after)))
