"""Why one TriPeaks move is better than another, from what the player can see."""

from collections.abc import Iterator

from game.coach.runs import Run, Survey
from game.coach.sight import FACE_DOWN
from game.coach.terms import PEAKS, UNDER
from game.rules.deck import ACE, KING
from game.text import reasons
from game.text.cards import rank_name

LONG_RUN = 3
FEW_TAKERS = 2


def reason_for(survey: Survey, run: Run, rival: Run | None, *, mid_run: bool) -> str:
    """`rival` is the move to compare it with; `mid_run` says that the last move played a card."""
    if run.slots:
        # With no other card to compare it with, whatever it does is more than a draw would.
        return next(_reasons_to_play(survey, run, rival or survey.no_run, mid_run))
    if rival is None:
        return reasons.NOTHING_FITS()
    slot = rival.slots[0]
    wait = reasons.CAN_WAIT if _freed(survey, rival) else reasons.UNCOVERS_NOTHING
    return _keeping(survey, run, slot) or wait(rank=rank_name(survey.ranks[slot]))


def _reasons_to_play(survey: Survey, run: Run, rival: Run, mid_run: bool) -> Iterator[str]:
    """The most telling comes first, and each is something that the rival does less well."""
    slot, length = run.slots[0], len(run.slots)
    rank = survey.ranks[slot]
    if not run.left:
        yield reasons.WINNING_RUN() if length > 1 else reasons.CLEARS_THE_TABLE()
    run_reason = reasons.EXTENDS_RUN if mid_run else reasons.STARTS_RUN
    if length >= LONG_RUN and length > len(rival.slots):
        yield run_reason(length)
    if not rival.slots and {rank, survey.no_run.top} == {KING, ACE}:
        yield reasons.WRAPS()
    if (freed := _freed(survey, run)) > _freed(survey, rival):
        if run.turned_up:
            yield reasons.TURNS_UP_TWO() if freed == 2 else reasons.TURNS_UP_ONE()
        yield reasons.UNCOVERS_TWO() if freed == 2 else reasons.UNCOVERS_ONE()
    if length > max(1, len(rival.slots)):
        yield run_reason(length)
    if len(run.turned_up) > len(rival.turned_up):
        yield reasons.LEADS_TO_TURNING_UP(len(run.turned_up))
    if slot in PEAKS and PEAKS.isdisjoint(rival.slots):
        yield reasons.CLEARS_PEAK()
    if rival.slots:
        yield from _reasons_between_cards(survey, run, rival.slots[0])
    elif survey.takers[rank] <= FEW_TAKERS:
        yield _few_takers(survey, rank)
    yield reasons.ONLY_FIT() if len(survey.fitting(survey.no_run)) == 1 else reasons.SAVES_A_DRAW()


def _reasons_between_cards(survey: Survey, run: Run, other_slot: int) -> Iterator[str]:
    slot = run.slots[0]
    rank, other = survey.ranks[slot], survey.ranks[other_slot]
    takers, other_takers = survey.takers[rank], survey.takers[other]
    if takers < other_takers and takers <= FEW_TAKERS:
        yield _few_takers(survey, rank)
    if rank != other and (keeping := _keeping(survey, run, other_slot)):
        yield keeping
    if len(UNDER[slot]) > len(UNDER[other_slot]):
        yield reasons.BLOCKS_MORE()
    if takers < other_takers:
        yield reasons.FEWER_CHANCES(rank=rank_name(rank))
    if takers > other_takers and survey.ranks[slot] == run.top and run.turned_up:
        yield reasons.LIKELIER_TO_GO_ON(rank=rank_name(rank))
    if any(survey.ranks[each] == rank for each in run.exposed):
        yield reasons.HAS_TWIN(rank=rank_name(rank))


def _freed(survey: Survey, run: Run) -> int:
    """How many cards its first move uncovers."""
    return len(survey.freed_by(run.slots[0], survey.no_run.left)) if run.slots else 0


def _few_takers(survey: Survey, rank: int) -> str:
    if takers := survey.takers[rank]:
        return reasons.FEW_CHANCES(takers, rank=rank_name(rank))
    return reasons.LAST_CHANCE(rank=rank_name(rank))


def _keeping(survey: Survey, run: Run, kept: int) -> str | None:
    """The card not played leads to another: later in this run, or among the cards left."""
    if kept in run.slots:
        onwards = run.slots[run.slots.index(kept) + 1 :][:1]
    else:
        onwards = tuple(sorted(run.left))
    rank = survey.ranks[kept]
    for slot in onwards:
        if (other := survey.ranks[slot]) != FACE_DOWN and other in survey.near[rank]:
            return reasons.KEEPS_FOR(rank=rank_name(rank), other=rank_name(other))
    return None
