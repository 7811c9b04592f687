"""How often the challenges are won on each weekday, by players that did not choose them.

Those that chose them rate single cards by hand-made weights. These play through the real rules:
in TriPeaks the coach's network with its aim, and in Pyramid a planner that rates whole tables.
"""

from calendar import day_name
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from functools import partial
from random import Random
from statistics import mean

from game.coach.aim import Aim
from game.coach.base import sight_of
from game.coach.pyramid import useful_removals
from game.coach.runs import Survey
from game.coach.tripeaks import POINT, aimed_rating
from game.deals.challenges import DAYS_LISTED, FIRST_DAY, challenge_of
from game.rules import DRAW, Goal, Move, Outcome, Position, Rules
from tools.bench.common import heading, row
from tools.bench.players import Chooser, Player, careless

TRIES = 4  # of each challenge, by each player
NOISE = 10 * POINT  # the most that is added at random to the rating of a run
PYRAMID_NOISE = 0.3  # the same for a table, in cards
LOOK_AHEAD = 2  # removals within the pyramid, after the move itself


def careful(goal: Goal, rules: Rules, start: Position, rng: Random) -> Chooser:
    def choose(position: Position) -> Move:
        moves = rules.distinct_moves(position)
        if len(moves) == 1:
            return moves[0]
        if rules.pairs_cards:
            return _planned_move(rules, goal, position, rng)
        survey, aim = Survey(rules, sight_of(rules, position)), Aim(rules, goal, start, position)
        runs = survey.runs()
        return max(runs, key=lambda run: aimed_rating(survey, run, aim) + NOISE * rng.random()).move

    return choose


def _planned_move(rules: Rules, goal: Goal, position: Position, rng: Random) -> Move:
    """The removal that leads to the best pyramid."""

    def rating(move: Move) -> tuple[bool, float]:
        outlook = _outlook(rules, goal, rules.after(position, move), LOOK_AHEAD)
        return len(move) == 1, outlook + PYRAMID_NOISE * rng.random()

    return max(useful_removals(rules, position, goal.rank), key=rating, default=DRAW)


def _outlook(rules: Rules, goal: Goal, position: Position, depth: int) -> float:
    """How good the pyramid is, or can be made with no help from the stock and the waste."""
    table, layout = position._replace(stock=(), waste=()), rules.layout
    slots = {slot for slot in layout.slots if table.tableau[slot]}
    wanted = {slot for slot in slots if (card := table.tableau[slot]) and card.rank == goal.rank}
    in_the_way = sum(bool(wanted & {slot, *layout.beneath[slot]}) for slot in slots)
    weight = sum(1 + len(layout.beneath[slot]) / 10 for slot in slots)
    rating = len(layout.exposed(table.tableau)) / 2 - weight - in_the_way - 2 * len(wanted)
    onward = [rules.after(table, move) for move in rules.distinct_moves(table)] if depth else []
    return max([rating, *(_outlook(rules, goal, each, depth - 1) for each in onward)])


def reaches(player: Player, rules: Rules, start: Position, goal: Goal, rng: Random) -> bool:
    choose, now = player(rules, start, rng), start
    while (outcome := goal.outcome(rules, start, now)) is Outcome.PLAYING:
        if not (move := choose(now)) or not rules.is_legal(now, move):
            break  # it would rather draw, and the stock has run out
        now = rules.after(now, move)
    return outcome is Outcome.WON


def shares(day: date) -> list[float]:
    """Of their tries at this day, in how many the careful and the careless reach the target."""
    (rules, deal), rng = challenge_of(day), Random(f"bench {day}")
    players: list[Player] = [partial(careful, deal.goal), careless]
    return [
        mean(reaches(player, rules, deal.start(rules), deal.goal, rng) for _ in range(TRIES))
        for player in players
    ]


def report() -> None:
    days = [FIRST_DAY + timedelta(days) for days in range(DAYS_LISTED)]
    with ProcessPoolExecutor() as pool:
        found = dict(zip(days, pool.map(shares, days, chunksize=7), strict=True))
    heading(f"Weekday ({len(days) // 7} challenges, {TRIES} tries each)", "Careful", "Careless")
    for weekday, name in enumerate(day_name):
        columns = zip(*(found[day] for day in days if day.weekday() == weekday), strict=True)
        row(name, *(f"{mean(column):.0%}" for column in columns))
