"""Learns the TriPeaks coach's weights afresh. It needs gcc, and gives the same ones every time."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

HERE = Path(__file__).parent
WEIGHTS = HERE.parents[1] / "game" / "coach" / "data" / "weights.txt"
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


def table(rows: list[list[float]]) -> str:
    """A line for each unit, in whole numbers: a weight for each term, its bias and its output."""
    *hidden, output = rows
    whole = [[round(weight * HIDDEN_SCALE) for weight in row] for row in hidden]
    whole.append([round(weight * OUTPUT_SCALE) for weight in output])
    return "".join(" ".join(map(str, unit)) + "\n" for unit in zip(*whole, strict=True))


if __name__ == "__main__":
    WEIGHTS.write_text(table(learn()))
