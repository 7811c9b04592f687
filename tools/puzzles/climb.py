"""Makes one puzzle to order: chooses its shape, and has climb.c find its ranks."""

import subprocess
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.deals.puzzles import EMPTY_SLOT
from game.rules.deck import KING, RANK_LETTERS
from game.rules.games import GAMES
from game.rules.goal import RANK_NAMES

STEPS = 12_000
# Fused multiplications would round differently from one processor to the next.
COMPILE = ("gcc", "-O3", "-march=native", "-ffp-contract=off")
# The columns, in half cards, that a shape may use. None is over seven cards wide.
ONE_PEAK, TWO_PEAKS, THREE_PEAKS, PYRAMID = range(6), range(12), range(3, 16), range(1, 12)
CLEAR_CODE, SCORE_CODE = 0, 14  # as in search.h


class Order(NamedTuple):
    game: str
    goal: str  # "clear", "score" or "rank"
    odds: float  # one over the luck
    must_wait: bool  # a draw must be made although a card fits
    table_size: int
    stock_size: int


class Made(NamedTuple):
    odds: float
    line: str


def compile_climber(folder: Path) -> Path:
    program = folder / "climb"
    source = Path(__file__).with_suffix(".c")
    subprocess.run([*COMPILE, source, "-o", program, "-lm"], check=True)
    return program


def climb(program: Path, order: Order, rng: Random) -> Made | None:
    """One try, which may find nothing."""
    rules = GAMES[order.game]
    layout = rules.layout
    slots = _shape(order, rng)
    rank = rng.randrange(1, KING if rules.pairs_cards else KING + 1)
    goals = {"clear": CLEAR_CODE, "score": SCORE_CODE, "rank": rank}
    request = [int(rules.pairs_cards), goals[order.goal], int(order.must_wait), order.odds]
    request += [rng.getrandbits(31), STEPS, len(slots), rules.start_waste_size + order.stock_size]
    for slot in slots:
        covers = [slots.index(child) for child in layout.children[slot] if child in slots]
        request += [layout.spots[slot].row, sum(1 << card for card in covers)]
    printed = subprocess.check_output([program], input=" ".join(map(str, request)), text=True)
    if not printed:
        return None
    target, odds, *ranks = printed.split()
    letters = (RANK_LETTERS[int(rank) - 1] for rank in ranks)
    table = "".join(next(letters) if slot in slots else EMPTY_SLOT for slot in layout.slots)
    goal = RANK_NAMES[rank - 1] if order.goal == "rank" else order.goal
    return Made(float(odds), f"{goal} {target} {table} {''.join(letters)}")


def _shape(order: Order, rng: Random) -> list[int]:
    """Slots that grow down from the peaks, the upper rows more readily."""
    layout = GAMES[order.game].layout
    if order.game == "pyramid":
        columns = PYRAMID
    elif order.table_size < 10:
        columns = rng.choice((ONE_PEAK, TWO_PEAKS))
    else:
        columns = rng.choice((TWO_PEAKS, TWO_PEAKS, THREE_PEAKS))
    room = [slot for slot in layout.slots if layout.spots[slot].column in columns]
    slots = {slot for slot in room if not layout.parents[slot]}
    while len(slots) < order.table_size:
        free = [slot for slot in room if slot not in slots and slots >= {*layout.parents[slot]}]
        slots.update(rng.choices(free, [0.35 ** layout.spots[slot].row for slot in free]))
    if rng.random() < 0.5:
        slots = {row[-1 - row.index(slot)] for row in layout.rows for slot in slots & {*row}}
    return sorted(slots)
