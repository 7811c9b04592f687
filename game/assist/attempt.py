"""One try at a led game, with all that it takes to resume it or to step back through it."""

from typing import NamedTuple


class Cell(NamedTuple):
    """A slot of the tableau, or one card's place in a pile."""

    part: str
    number: int


class Answer(NamedTuple):
    """The player gave the rank of this cell's card when it turned up."""

    step: int  # how many moves had been made
    cell: Cell


class Attempt(NamedTuple):
    """The moves made and the cards revealed in one try, and the plan for the rest of it.

    The plan is stored whole, because another search could give another line.
    """

    moves: tuple[str, ...] = ()  # those made before there was a plan
    answers: tuple[Answer, ...] = ()
    plan: tuple[str, ...] = ()  # the moves that come after them
    status: str | None = None  # the plan's, once there is one
    done: int = 0  # how many of the plan's moves have been made

    @property
    def is_over(self) -> bool:
        """Whether its plan has been followed to the end, with no other try on offer."""
        return self.status not in (None, "retry") and self.done == len(self.plan)

    def without_plan(self) -> "Attempt":
        """The same point in the game, with the way on still to be decided."""
        return Attempt(self.moves + self.plan[: self.done], self.answers)

    def up_to(self, step: int) -> "Attempt":
        """The same try as it stood after that many moves, with no plan."""
        answers = tuple(answer for answer in self.answers if answer.step <= step)
        return Attempt(self.without_plan().moves[:step], answers)
