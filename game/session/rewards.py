"""What a win has earned: stones, personal bests, and what to play next."""

from game.play.game import PUZZLE_TABLE, Game
from game.records.result import Result, lead, result_of, stone_figure
from game.records.statistics import day_streak, is_personal_best
from game.rules import GAMES
from game.session.session import Session
from game.text import results
from game.text.language import language


def _win(session: Session) -> Result:
    """The win on the table. Help that came after it does not count against it."""
    win, known = result_of(session.game, 0), session.results.get(session.game.id)
    if known and known.figure == win.figure:
        return win._replace(unaided=known.unaided, was_short=known.was_short)
    return win


def stones(session: Session) -> dict[str, bool]:
    """What each stone of the win on the table is for, and whether it was earned."""
    game = session.game
    if game.is_puzzle and session.puzzles.of(game).solved:  # not so before a daily one's day
        purposes = results.FOR_SOLVING(), results.FOR_NO_HELP(), results.FOR_FIRST_TRY()
        return dict(zip(purposes, session.puzzles.of(game).stones, strict=True))
    if not game.deal.is_whole:
        return {}
    figure = stone_figure(game.rules, game.par)
    third = results.FOR_SHORT_GAME(figure)
    if game.rules.plays_for_score:
        third = results.FOR_GOOD_SCORE(score=language.formats.number(figure))
    purposes = results.FOR_WINNING(), results.FOR_NO_HELP(), third
    return dict(zip(purposes, _win(session).stones, strict=True))


def news(session: Session) -> list[str]:
    """How the win on the table compares with a friend's, and with the player's others."""
    game, found = session.game, []
    if game.beat and lead(game.rules, game.beat, game.par or game.beat) <= 0:  # none can beat par
        found.append(_against_friend(game, game.beat))
    win, stored = _win(session), session.results
    if win.score and is_personal_best(win.score, (each.score for each in stored.of_others(game))):
        found.append(results.BEST_SCORE())
    under_par = (-each.over_par for each in stored.of_others(game) if each.over_par is not None)
    if win.over_par is not None and is_personal_best(-win.over_par, under_par):
        found.append(results.BEST_AGAINST_PAR())
    if win.day and game.deal.is_whole and stored.reading.is_done:
        days = {each.day for each in stored.dailies() if each.day and each.won}
        if streak := day_streak(days, session.today):
            found.append(results.DAYS_IN_A_ROW(streak))
    return found


def _against_friend(game: Game, theirs: int) -> str:
    margin = lead(game.rules, game.figure, theirs)
    if not margin:
        return results.LEVEL_WITH_FRIEND()
    if game.rules.plays_for_score:
        return (results.POINTS_AHEAD if margin > 0 else results.POINTS_BEHIND)(abs(margin))
    return (results.MOVES_AHEAD if margin > 0 else results.MOVES_BEHIND)(abs(margin))


def dailies_played(session: Session) -> dict[str, bool]:
    """The games whose daily deal has been begun today, and whether each is won."""
    played = session.results.of_day(session.today)
    won = {result.rules.name for result in played if result.won}
    return {result.rules.name: result.rules.name in won for result in played}


def other_daily(session: Session) -> str | None:
    """After any daily, the table whose daily is still to be won today."""
    game = session.game
    if not game.deal.day or session.link.is_only:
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
