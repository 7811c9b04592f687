"""The puzzles and challenges (*tasks*) that the boot script can show before Python comes.

Only a link to one fetches these files. `tasks/PARAMETER.json` has each task's cards, by the value
in its link. `lang/CODE.tasks.json` has what tasks add to the look of a plain deal (early_looks.py).
"""

import json
from collections.abc import Iterator
from datetime import timedelta
from functools import cache
from typing import NamedTuple

from game.deals.challenges import DAYS_LISTED, FIRST_DAY, challenge_of
from game.deals.deal import Deal
from game.deals.lists import read_list
from game.deals.numbers import numbered_deck
from game.deals.puzzles import BOOK_SIZE, book_puzzle, daily_puzzle
from game.play.game import Game
from game.play.table import Table
from game.records.saves import game_record
from game.rules import GAMES, STOCK, WASTE, Goal, Rules
from game.session.greeting import greeting
from game.text import challenges, places, results
from game.text.cards import card_name
from game.view.attributes import View, differences, place_id
from game.view.cards import board_view, card_view
from game.view.counters import counters_view
from game.view.table import table_view
from tools.build.early_looks import LARGE, Pieces, Steps, steps_of
from tools.build.early_play import goal_rule
from tools.build.early_samples import new_session, sample_table
from tools.build.files import Files
from tools.build.page import as_script

DAYS = [FIRST_DAY + timedelta(offset) for offset in range(DAYS_LISTED)]
LEFT_ALONE_BY_DEALS = ("board-home", "stock-fan", "waste-fan", "new-game-label", "restart-label")
SHARED_FIELDS = ("game", "rules", "kind", "goal", "target")  # of a save


class Task(NamedTuple):
    rules: Rules
    deal: Deal

    def table(self) -> Table:
        return sample_table(self.rules, deal=self.deal)


def tasks() -> Iterator[Task]:
    for game in GAMES:
        yield from (Task(*book_puzzle(game, number)) for number in range(1, BOOK_SIZE + 1))
    for of_day in (daily_puzzle, challenge_of):
        yield from (Task(*of_day(day)) for day in DAYS)


@cache
def _groups() -> list[list[Task]]:
    """The tasks, grouped so that only their cards and names differ. One look serves a group."""
    groups: dict[tuple[object, ...], list[Task]] = {}
    for task in tasks():
        rules, deal = task
        key = deal.origin, rules.name, deal.goal, rules.text, _label(deal), *_greetings(task)
        groups.setdefault(key, []).append(task)
    return [groups[key] for key in sorted(groups)]  # neighbours that are alike compress well


def task_files() -> Files:
    """A task is its deal's number or its position, what its goal needs, its group, and pieces."""
    entries: dict[str, dict[str, object]] = {"puzzle": {}, "challenge": {}}
    pieces = {parameter: Pieces() for parameter in entries}
    numbers: dict[object, int] = {numbered_deck(number): number for number in _challenge_numbers()}
    for number, group in enumerate(_groups()):
        for task in group:
            (rules, deal), table = task, task.table()
            parameter, value = deal.reference
            record = game_record(table.game, 0)
            shared = (
                {name: record[name] for name in SHARED_FIELDS if record.get(name)},
                goal_rule(rules, deal.goal.name),
                board_view(table),
            )
            entries[parameter][value if deal.day else f"{rules.name} {value}"] = [
                numbers.get(deal.cards) or deal.text.replace(" ", ""),
                deal.goal.still_to_get(rules, table.game.start, table.game.start),
                number,
                *map(pieces[parameter].index, shared),
            ]
    return {
        f"tasks/{name}.json": as_script({"tasks": found, "pieces": pieces[name].all()}).encode()
        for name, found in entries.items()
    }


def _challenge_numbers() -> list[int]:
    """The numbered deals that the challenges use, since a number is much shorter than a deck."""
    return [int(line.split()[0]) for line in read_list("challenges")]


def look_file(code: str) -> Files:
    """Each group's look in the current language, which has this code."""
    pieces, looks = Pieces(), []
    shared: dict[object, int] = {}
    for task, *_ in _groups():
        rules, deal = task
        key = rules.name, rules.text, _label(deal)
        if key not in shared:
            shared[key] = pieces.index(_shared_look(task))
        view = counters_view(task.table())
        own = {name: view[name] for name in ("goal-counter", "goal-name")}
        looks.append([shared[key], own, *_greetings(task)])
    return {f"lang/{code}.tasks.json": as_script({"looks": looks, "pieces": pieces.all()}).encode()}


def _label(deal: Deal) -> str:
    if not deal.day:
        return results.PUZZLE_NUMBER.pattern
    return (challenges.NAME if deal.is_whole else results.DAILY_PUZZLE).pattern


def _greetings(task: Task) -> list[str]:
    """Without the tip, and with it."""
    game = Game("sample", *task)
    return [greeting(game, is_new=True, wants_tip=wants).shown for wants in (False, True)]


def _shared_look(task: Task) -> dict[str, object]:
    """What holds for every goal, given the rules and the kind of task."""
    rules, deal = task
    wording = deal.mode.wording
    view = differences(counters_view(sample_table(rules)), counters_view(task.table()))
    for name in ("deal-label", "goal-counter", "goal-name", "goal-left"):
        del view[name]
    view["goal"] = {"data-counter": view["goal"]["data-counter"]}
    view["new-game-label"] = {"text": wording.new_game()}
    view["restart-label"] = {"text": wording.restart()}
    won = {"win-title": {"text": wording.won()}, "win-next": {"text": wording.next_game()}}
    passes = range((rules.most_resets or 0) + 1)
    return {
        "label": _label(deal),
        "counters": view,
        "leaving": _leaving(rules),
        "parts": [*((f"left {n}", _still_to_get(task, n)) for n in passes), ("won", [(0, won)])],
        "fans": _fans(task) if deal.mode.shows_stock else None,
    }


def _leaving(rules: Rules) -> View:
    """Puts back what a task changes and a plain deal's look does not set."""
    session = new_session()
    session.table = sample_table(rules)
    view = table_view(session)
    return {name: view[name] for name in LEFT_ALONE_BY_DEALS if name in view}


def _still_to_get(task: Task, resets: int) -> Steps:
    """The goal's counter after so many resets. Only points can be as many as `LARGE`."""
    rules, deal = task
    views = {}
    for left in (0, LARGE):
        position = deal.start(rules)._replace(resets=resets)
        table = sample_table(rules, position, deal=deal._replace(goal=Goal("score", left)))
        view = counters_view(table)
        views[left] = {name: view[name] for name in ("goal", "goal-left")}
    return steps_of(views)


def _fans(task: Task) -> object:
    """The piles when all their cards show, with fields where they name the sample's."""
    rules, deal = task
    start = deal.start(rules)
    stock = tuple(filter(None, start.tableau))[:1] * 2
    view = card_view(sample_table(rules, start._replace(stock=stock), deal=deal))
    shown = {name: view[place_id(STOCK)][name] for name in ("data-shows", "data-face")}
    label = places.DRAW_IN_ORDER.pattern
    fans = {
        STOCK: shown | {"data-stacked": None, "aria-label": label},
        WASTE: {"aria-label": places.ON_TOP_OF.pattern},
        "child": view["stock-fan"]["children"][0],  # type: ignore[index]
        "between": places.listed(stock).replace(card_name(stock[0]), ""),
    }
    return json.loads(json.dumps(fans).replace(f'"{stock[0].code}"', '"{code}"'))
