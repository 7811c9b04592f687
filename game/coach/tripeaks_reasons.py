"""Why one TriPeaks move is better than another, from what the player can see."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from game.coach.base import Reason
from game.coach.runs import Run, Survey
from game.coach.terms import PEAKS, UNDER
from game.rules.deck import ACE, KING
from game.rules.goal import CLEAR, Goal
from game.rules.position import DRAW, Move, Place
from game.text import reasons
from game.text.cards import rank_name

LONG_RUN = 3
FEW_TAKERS = 2  # a taker is a card still to come on which this one could be played


def reason_for(survey: Survey, run: Run, rival: Run | None, *, mid_run: bool) -> Reason:
    """`rival` plays another card instead; `mid_run` says that the last move played a card."""
    if run.slots:
        return next(_reasons_to_play(survey, run, rival or survey.no_run, mid_run))
    if rival is None:
        return Reason(reasons.NOTHING_FITS())
    slot = rival.slots[0]
    wait = reasons.CAN_WAIT if _freed(survey, rival) else reasons.UNCOVERS_NOTHING
    waiting = Reason(wait(rank=rank_name(survey.ranks[slot])), (slot,))
    return _keeping(survey, run, slot, sorted(run.left)) or waiting


def reason_in_line(
    survey: Survey, goal: Goal, run: Run, line: list[Move], rival: Run
) -> Reason | None:
    """`line` reaches the goal, and begins with `run`."""
    if goal != CLEAR and DRAW not in line:
        return Reason(reasons.RUN_REACHES_GOAL(), run.slots[1:])
    for (kept,), onward in pairwise(line[1:] if run.left else []):
        if kept in rival.slots[:1] and (keeping := _keeping(survey, run, rival.slots[0], onward)):
            return keeping
    counted = tuple(slot for slot in run.slots[1:] if survey.ranks[slot] == goal.rank)[:1]
    if goal.rank and counted:
        return Reason(reasons.LEADS_TO(rank=rank_name(goal.rank)), counted)
    return None


def reason_in_hindsight(survey: Survey, run: Run, line: list[Move], worse: Move) -> Reason:
    """What the hidden cards do for `line`, of which only `run` could be seen."""
    runs = [list(moves) for is_draw, moves in groupby(line, lambda it: it == DRAW) if not is_draw]
    if run.slots and len(runs[0]) > max(len(run.slots), LONG_RUN - 1):
        return Reason(reasons.HIDDEN_RUN(length=len(runs[0])))
    for later in runs[bool(run.slots) :]:
        if worse in later and len(later) > 1 and isinstance(slot := worse[0], int):
            name = rank_name(survey.ranks[slot])
            return Reason(reasons.KEEPS_FOR_RUN(rank=name, length=len(later)), worse)
    return Reason()


def _reasons_to_play(survey: Survey, run: Run, rival: Run, mid_run: bool) -> Iterator[Reason]:
    """The most telling comes first, and is something that the rival does less well."""
    slot, rest, length = run.slots[0], run.slots[1:], len(run.slots)
    rank = survey.ranks[slot]
    if not run.left:
        yield Reason(reasons.WINNING_RUN() if rest else reasons.CLEARS_THE_TABLE())
    its_length = Reason((reasons.EXTENDS_RUN if mid_run else reasons.STARTS_RUN)(length), rest)
    if length >= LONG_RUN and length > len(rival.slots):
        yield its_length
    if not rival.slots and {rank, survey.no_run.top} == {KING, ACE}:
        yield Reason(reasons.WRAPS())
    if (freed := _freed(survey, run)) > _freed(survey, rival):
        if run.turned_up:
            yield Reason(reasons.TURNS_UP_TWO() if freed == 2 else reasons.TURNS_UP_ONE())
        yield Reason(reasons.UNCOVERS_TWO() if freed == 2 else reasons.UNCOVERS_ONE())
    if length > max(1, len(rival.slots)):
        yield its_length
    if len(run.turned_up) > len(rival.turned_up):
        yield Reason(reasons.LEADS_TO_TURNING_UP(len(run.turned_up)), rest)
    if slot in PEAKS and PEAKS.isdisjoint(rival.slots):
        yield Reason(reasons.CLEARS_PEAK())
    if rival.slots:
        yield from _reasons_between_cards(survey, run, rival.slots[0])
        yield from _reasons_to_play(survey, run, survey.no_run, mid_run)  # the two are much alike
    if survey.takers[rank] <= FEW_TAKERS:
        yield _few_takers(survey, rank)
    is_alone = len(survey.fitting(survey.no_run)) == 1
    yield Reason(reasons.ONLY_FIT() if is_alone else reasons.SAVES_A_DRAW())


def _reasons_between_cards(survey: Survey, run: Run, kept: int) -> Iterator[Reason]:
    slot = run.slots[0]
    rank, other = survey.ranks[slot], survey.ranks[kept]
    takers, other_takers = survey.takers[rank], survey.takers[other]
    if takers < other_takers and takers <= FEW_TAKERS:
        yield _few_takers(survey, rank)
    onwards = run.slots[run.slots.index(kept) + 1 :][:1] if kept in run.slots else sorted(run.left)
    if rank != other and (keeping := _keeping(survey, run, kept, onwards)):
        yield keeping
    if len(UNDER[slot]) > len(UNDER[kept]):
        yield Reason(reasons.BLOCKS_MORE())
    if takers < other_takers:
        yield Reason(reasons.FEWER_CHANCES(rank=rank_name(rank)))
    if twins := tuple(each for each in run.exposed if survey.ranks[each] == rank):
        yield Reason(reasons.HAS_TWIN(rank=rank_name(rank)), twins[:1])


def _freed(survey: Survey, run: Run) -> int:
    """How many cards the run's first move uncovers."""
    return len(survey.freed_by(run.slots[0], survey.no_run.left)) if run.slots else 0


def _few_takers(survey: Survey, rank: int) -> Reason:
    takers, name = survey.takers[rank], rank_name(rank)
    return Reason(
        reasons.FEW_CHANCES(takers, rank=name) if takers else reasons.NO_CHANCE(rank=name)
    )


def _keeping(survey: Survey, run: Run, kept: int, onwards: Sequence[Place]) -> Reason | None:
    """Says that the card not played leads on to the first of these that fits it, if any does."""
    rank = survey.ranks[kept]
    has_twin = any(survey.ranks[slot] == rank for slot in run.slots[:1])
    sentence = reasons.KEEPS_TWIN_FOR if has_twin else reasons.KEEPS_FOR
    for slot in onwards:
        if isinstance(slot, int) and (other := survey.ranks[slot]) in survey.near[rank]:
            return Reason(sentence(rank=rank_name(rank), other=rank_name(other)), (kept, slot))
    return None
