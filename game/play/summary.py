"""The last page of a review: how the game ended, and what kept it from the best possible."""

from game.play.analysis import Analysis
from game.play.best_play import THE_WIN
from game.text import coaching, review
from game.text.language import sentences


def verdict(analysis: Analysis, step: int) -> str:
    """What the marked move at this step did, in one sentence."""
    mark = analysis.marks[step]
    if mark.cause == "passes":
        return _passes(analysis)
    sentence = review.VERDICTS[mark.cause, mark.cost == THE_WIN]
    return sentence(number=step + 1, cost=analysis.measure.cost(mark.cost))


def summary(analysis: Analysis) -> str:
    if not analysis.is_done:
        return review.LOOKING()
    if analysis.is_good_win:
        return _praise(analysis)
    result = _against_par(analysis) if analysis.was_winnable else _against_most_cards(analysis)
    too_big = review.TOO_BIG() if analysis.best.was_too_big else ""
    if analysis.has_losing_move:
        return sentences(verdict(analysis, analysis.last), _slips(analysis), result, too_big)
    return sentences(result, *_costs(analysis), too_big)


def _praise(analysis: Analysis) -> str:
    if analysis.gap is None:
        return review.NO_SLIPS()
    if analysis.gap:
        return review.NEAR_THE_BEST(cost=analysis.measure.cost(analysis.gap))
    return review.THE_BEST(result=analysis.game.measure.target(analysis.game.figure))


def _costs(analysis: Analysis) -> list[str]:
    """The parts of the gap to the best possible, the largest first and the rest last."""
    amount, luck = analysis.measure.amount, analysis.bad_luck
    parts = [
        (sum(analysis.slips), _slips(analysis)),
        (analysis.passes_cost, _passes(analysis)),
        (luck, review.BAD_LUCK_COST(cost=amount(luck))),
    ]
    rest = 0 if analysis.gap is None else analysis.gap - sum(cost for cost, _ in parts)
    return [
        *(text for cost, text in sorted(parts, reverse=True) if cost),
        review.REST_COST(cost=amount(rest)) if rest else "",
        review.HINTS_PLAY_SAFE() if analysis.hints_cost and analysis.game.helped else "",
    ]


def _passes(analysis: Analysis) -> str:
    cost = analysis.measure.cost(analysis.passes_cost)
    return review.PASSES_COST(analysis.wasted_passes, cost=cost)


def _slips(analysis: Analysis) -> str:
    slips = analysis.slips
    sentence = review.WORST_SLIPS_COST if analysis.has_more else review.SLIPS_COST
    if analysis.has_losing_move and analysis.marks[analysis.last].cause == "slip":
        sentence = review.OTHER_SLIPS_COST
    return sentence(len(slips), cost=analysis.measure.cost(sum(slips))) if slips else ""


def _against_par(analysis: Analysis) -> str:
    game, end = analysis.game, analysis.history.positions[-1]
    if not analysis.has_par or not game.par:
        return ""
    best = review.BEST_POSSIBLE(result=game.measure.target(game.par))
    if end.cards_left:
        return sentences(review.LEFT_ON_TABLE(end.cards_left), best)
    return sentences(review.YOUR_WIN(result=game.measure.target(game.figure)), best)


def _against_most_cards(analysis: Analysis) -> str:
    history = analysis.history
    start, end = history.positions[0], history.positions[-1]
    line, is_proven = analysis.best.found[start]
    best = min(end, history.rules.play_all(start, line), key=lambda it: it.cards_left)
    return sentences(
        coaching.NEVER_WINNABLE(),
        coaching.most_cards(start, best, is_proven),
        review.YOU_CLEARED(count=start.cards_left - end.cards_left),
    )
