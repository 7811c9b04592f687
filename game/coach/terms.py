"""What the TriPeaks coach notices about the end of a run. tools/coach/runs.h measures the same."""

from typing import NamedTuple

from game.coach.runs import LAYOUT, Run, Survey
from game.coach.sight import FACE_DOWN

PEAKS = frozenset(LAYOUT.rows[0])
MOST_AWKWARD = 60  # divides evenly by small numbers


def _under(slot: int) -> set[int]:
    return {each for parent in LAYOUT.parents[slot] for each in (parent, *_under(parent))}


UNDER = [_under(slot) for slot in LAYOUT.slots]  # every slot that a card blocks


class Terms(NamedTuple):
    # How the game stands.
    stock: int
    cards_left: int
    peaks_left: int
    face_down: int
    exposed: int
    nearness: int  # to the win: 100 / (cards left + 1)
    stock_share: int  # the stock's percentage of the stock and tableau together
    length: int  # of the run
    is_draw: int
    # The cards that the run turns up, and the chances that they carry it on.
    turned_up: int
    under_turned_up: int
    last_chance: int
    final_chances: int
    earlier_chances: int
    # The covered cards.
    half_freed: int  # covered by one card only
    half_freed_chances: int
    next_in_line: int  # covered by exposed cards alone
    # The exposed cards. One is awkward if few cards are left for it to be played on.
    chances: int
    awkwardness: int
    blocked: int  # the cards under them
    blocked_chances: int
    blocked_awkwardness: int
    # Their ranks.
    ranks_shown: int
    links: int  # between neighbouring ranks
    surplus: int  # cards that outnumber their neighbours, by awkwardness
    starters: int  # the chance that the next draw starts a run
    next_run: int  # how long that run may be


def terms_of(survey: Survey, run: Run) -> Terms:
    known = {slot: survey.ranks[slot] for slot in run.exposed if survey.ranks[slot] != FACE_DOWN}
    shown = dict.fromkeys(survey.to_come, 0)
    for rank in known.values():
        shown[rank] += 1
    return Terms(
        *_standing(survey, run),
        *_turned_up(survey, run),
        *_covered(survey, run, known),
        *_exposed(survey, known, shown),
        *_ranks(survey, shown),
    )


def _standing(survey: Survey, run: Run) -> tuple[int, ...]:
    stock, left = survey.stock_size, len(run.left)
    return (
        stock,
        left,
        len(run.left & PEAKS),
        survey.face_down,
        len(run.exposed),
        100 // (left + 1),
        100 * stock // (stock + left + 1),
        len(run.slots),
        not run.slots,
    )


def _turned_up(survey: Survey, run: Run) -> tuple[int, ...]:
    count, chance = len(run.turned_up), survey.chance[run.top]
    under = sum([len(UNDER[slot]) for slot in run.turned_up])
    return count, under, chance if count else 0, count * chance, run.earlier_chances


def _covered(survey: Survey, run: Run, known: dict[int, int]) -> tuple[int, ...]:
    half_freed = chances = next_in_line = 0
    covered = run.left.difference(run.exposed)
    for slot in covered:
        one, other = LAYOUT.children[slot]
        next_in_line += one not in covered and other not in covered
        if one not in run.left or other not in run.left:
            half_freed += 1
            if rank := known.get(one) or known.get(other):
                chances += survey.chance[rank]
    return half_freed, chances, next_in_line


def _exposed(survey: Survey, known: dict[int, int], shown: dict[int, int]) -> tuple[int, ...]:
    chances = awkwardness = blocked = blocked_chances = blocked_awkwardness = 0
    for slot, rank in known.items():
        takers = survey.takers[rank]
        for near in survey.near[rank]:
            takers += shown[near]
        chance, under = survey.chance[rank], len(UNDER[slot])
        awkward = MOST_AWKWARD // (1 + takers)
        chances += chance
        awkwardness += awkward
        blocked += under
        blocked_chances += under * chance
        blocked_awkwardness += under * awkward
    return chances, awkwardness, blocked, blocked_chances, blocked_awkwardness


def _ranks(survey: Survey, shown: dict[int, int]) -> tuple[int, ...]:
    ranks_shown = links = surplus = 0
    reach: dict[int, int] = {}  # by the rank drawn, the longest run straight up or down
    for rank, count in shown.items():
        if not count:
            continue
        ranks_shown += 1
        spare = count
        for drawn, onwards in survey.ladders[rank]:
            spare -= shown[drawn]
            links += min(count, shown[drawn])
            length = 1
            for further in onwards:
                if not shown[further]:
                    break
                length += 1
            reach[drawn] = max(length, reach.get(drawn, 0))
        if spare > 0:
            surplus += MOST_AWKWARD * spare // (1 + survey.takers[rank])
    starters = sum([survey.to_come[drawn] for drawn in reach])
    next_run = sum([survey.to_come[drawn] * length for drawn, length in reach.items()])
    return ranks_shown, links // 2, surplus, survey.share(starters), survey.share(next_run)
