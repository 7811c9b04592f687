"""A day's things to do: which are done, which comes next, and putting one on the table."""

from datetime import date

from game.deals.dealer import daily_deal
from game.deals.modes import CHALLENGE, PUZZLE
from game.play.change import Change
from game.play.game import Game
from game.rules import GAMES
from game.session.session import Session

TASKS = (*GAMES, CHALLENGE.name, PUZZLE.name)  # in the order of play
STONES_PER_TASK = 3


def tasks_of(day: date) -> tuple[str, ...]:
    """The names of that day's tasks. A day before the first challenge has three."""
    from game.deals.challenges import FIRST_DAY  # kept out of the start

    return tuple(task for task in TASKS if task != CHALLENGE.name or day >= FIRST_DAY)


def stones_by_task(session: Session, day: date) -> dict[str, int]:
    """The stones of each of that day's tasks, and 0 for one that is still to do."""
    earned = session.cairn.stones_on(day)
    return {task: earned.get(task, 0) for task in tasks_of(day)}


def count_done(stones: dict[str, int]) -> int:
    return sum(map(bool, stones.values()))


def task_of(game: Game) -> str | None:
    """Which of its day's tasks the game is, if it has a day."""
    if not game.deal.day:
        return None
    return game.mode.name if game.mode.is_set_task else game.rules.name


def day_on_table(session: Session) -> date | None:
    """The day of the task on the table, unless that is still to come or the frame hides Today."""
    deal = session.game.deal
    return None if session.link.is_only or deal.is_ahead_of(session.today) else deal.day


def day_to_play(session: Session) -> date:
    """The day of the task on the table, but today while that has nothing done to keep a streak."""
    day = day_on_table(session)
    return day if day and session.cairn.stones_on(session.today) else session.today


def next_task(session: Session, day: date) -> str | None:
    """The first task still to do after the one on the table, going round the day's list."""
    stones = stones_by_task(session, day)
    tasks, current = list(stones), task_of(session.game)
    if session.game.deal.day == day and current in stones:
        place = tasks.index(current)
        tasks = tasks[place + 1 :] + tasks[:place]
    return next((task for task in tasks if not stones[task]), None)


def open_task(session: Session, day: date, task: str) -> Change:
    from game.deals.challenges import challenge_of  # both kept out of the start
    from game.deals.puzzles import daily_puzzle

    if task in GAMES:
        return session.open_deal(GAMES[task], daily_deal(task, day))
    task_of_day = {CHALLENGE.name: challenge_of, PUZZLE.name: daily_puzzle}[task]
    return session.open_deal(*task_of_day(day))


def open_next(session: Session) -> Change:
    """Goes on to the next task, or else back to the player's own game."""
    if session.link.is_only:
        return session.switch_game(session.game.rules.name)
    day = day_to_play(session)
    task = next_task(session, day)
    return open_task(session, day, task) if task else open_own_game(session)


def open_own_game(session: Session) -> Change:
    """Leaves Today for the latest game, on either table, that is no daily or puzzle.

    If that is won or given up, it deals another. Unlike a game's tab, it never leads to a daily.
    """
    name = session.settings["game"]
    for identity, saved in session.saves.summaries().items():
        if not (saved.deal.day or saved.deal.mode.table):
            name, result = saved.rules.name, session.results.get(identity)
            if not saved.is_won and (result is None or result.is_live):
                return session.reopen(identity, leaves_way_back=False)
            break
    return session.put_on_table(session.games.deal_new(session.settings.rules(name)))
