"""Learns game/coach/weights.py afresh. It needs gcc, and gives the same weights every time."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from game.coach.terms import Terms

HERE = Path(__file__).parent
WEIGHTS = HERE.parents[1] / "game" / "coach" / "weights.py"
# Fused multiplications would round differently from one processor to the next.
COMPILE = ("gcc", "-O3", "-march=native", "-ffp-contract=off", "-fno-math-errno")
# Together they make a score of a million stand for one unit of the actor's log odds.
HIDDEN_SCALE, OUTPUT_SCALE = 10_000, 100


def learn() -> list[list[float]]:
    with TemporaryDirectory() as folder:
        program = Path(folder) / "learn"
        subprocess.run([*COMPILE, HERE / "learn.c", "-o", program], check=True)
        printed = subprocess.check_output([program], text=True)
    return [[float(weight) for weight in line.split()] for line in printed.splitlines()]


def whole(row: list[float], scale: int) -> tuple[int, ...]:
    return tuple(round(weight * scale) for weight in row)


def source(rows: list[list[float]]) -> str:
    *by_term, biases, output = rows
    lines = [
        '"""The coach\'s network, a column for each unit. `python -m tools.coach` writes it."""',
        "",
        "BY_TERM = (",
        *(
            f"    {whole(row, HIDDEN_SCALE)},  # {term}"
            for term, row in zip(Terms._fields, by_term, strict=True)
        ),
        ")",
        f"BIASES = {whole(biases, HIDDEN_SCALE)}",
        f"OUTPUT = {whole(output, OUTPUT_SCALE)}",
    ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    WEIGHTS.write_text(source(learn()))
