"""What the TriPeaks coach notices about the end of a run."""

from itertools import takewhile
from operator import mul

from game.coach.base import FACE_DOWN
from game.coach.runs import CHILDREN, LAYOUT, PEAKS, Run, Survey

MOST_AWKWARD = 60  # divides evenly by small numbers


def terms_of(survey: Survey, run: Run) -> dict[str, int]:
    """The network's inputs, in the order of its weights."""
    stock, left, turned_up = survey.stock_size, len(run.left), len(run.turned_up)
    chance, last_chance = survey.chance, survey.chance[run.top]
    known = {slot: survey.ranks[slot] for slot in run.exposed if survey.ranks[slot] != FACE_DOWN}
    covered = run.left.difference(run.exposed)
    # For each card that is covered by only one other, that other card.
    last_covers = [min(CHILDREN[slot] & run.left) for slot in covered if CHILDREN[slot] - run.left]
    return {
        "stock": stock,
        "cards_left": left,
        "peaks_left": len(run.left & PEAKS),
        "face_down": survey.face_down,
        "exposed": len(run.exposed),
        "nearness_to_win": 100 // (left + 1),
        "stock_share": 100 * stock // (stock + left + 1),
        "length": len(run.slots),
        "is_draw": not run.slots,
        # The cards that the run turns up, and the chances that they carry it on.
        "turned_up": turned_up,
        "under_turned_up": sum([len(LAYOUT.beneath[slot]) for slot in run.turned_up]),
        "last_chance": last_chance if turned_up else 0,
        "final_chances": turned_up * last_chance,
        "earlier_chances": run.earlier_chances,
        # The cards that are nearly free: under one card, or under exposed cards alone.
        "half_freed": len(last_covers),
        "half_freed_chances": sum([chance[known[slot]] for slot in last_covers if slot in known]),
        "next_in_line": sum([covered.isdisjoint(CHILDREN[slot]) for slot in covered]),
        **_exposed_terms(survey, known),
    }


def _exposed_terms(survey: Survey, known: dict[int, int]) -> dict[str, int]:
    """Of the exposed, face-up cards. One is awkward if few are left for it to be played on."""
    shown = dict.fromkeys(survey.to_come, 0)
    for rank in known.values():
        shown[rank] += 1
    awkward, links, surplus = {}, 0, 0
    reach: dict[int, int] = {}  # by the rank drawn, the longest run straight up or down
    for rank in set(known.values()):
        neighbours = 0
        for drawn, onwards in survey.ladders[rank]:
            neighbours += shown[drawn]
            links += min(shown[rank], shown[drawn])
            length = 1 + len([*takewhile(shown.get, onwards)])
            reach[drawn] = max(length, reach.get(drawn, 0))
        awkward[rank] = MOST_AWKWARD // (1 + survey.takers[rank] + neighbours)
        surplus += MOST_AWKWARD * max(0, shown[rank] - neighbours) // (1 + survey.takers[rank])
    chances = [survey.chance[rank] for rank in known.values()]
    awkwardness = [awkward[rank] for rank in known.values()]
    blocked = [len(LAYOUT.beneath[slot]) for slot in known]
    starters = [survey.to_come[drawn] for drawn in reach]
    return {
        "chances": sum(chances),
        "awkwardness": sum(awkwardness),
        "blocked": sum(blocked),
        "blocked_chances": sum(map(mul, blocked, chances)),
        "blocked_awkwardness": sum(map(mul, blocked, awkwardness)),
        "ranks_shown": len(awkward),
        "links": links // 2,  # between neighbouring ranks
        "surplus": surplus,  # the awkwardness of cards that outnumber their neighbours
        "starters": survey.share(sum(starters)),  # the chance that the next draw starts a run
        "next_run": survey.share(sum(map(mul, starters, reach.values()))),  # its likely length
    }
