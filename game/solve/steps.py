"""A search pauses between short steps. This runs one to its end."""

from collections.abc import Generator
from typing import TypeVar

Answer = TypeVar("Answer")


def finish(work: Generator[None, None, Answer]) -> Answer:
    while True:
        try:
            next(work)
        except StopIteration as done:
            answer: Answer = done.value
            return answer
