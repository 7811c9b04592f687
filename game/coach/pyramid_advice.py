"""Pyramid hints and reviews. Counting cards explains a lost win, unless passes are limited."""

from collections.abc import Iterable, Iterator
from itertools import combinations, takewhile

from game.coach.base import Advice, Blame, Reason
from game.coach.pyramid import coach_move, counting_solver, removals, slots_of, uncovered_by
from game.rules import CLEAR, DRAW, NEXT, WASTE, Card, Move, Place, Position, Rules
from game.rules.pyramid import PYRAMID, TOTAL, Pyramid
from game.solve.base import Solver, slots_by_rank
from game.text import reasons
from game.text.cards import any_card_of, rank_name, rank_plural

SPOTS = PYRAMID.layout.spots


def hint(solver: Solver, position: Position, knows_stock: bool) -> Advice:
    rules, counting = solver.rules, _counting_for(solver)
    move = next(_hinted_line(solver, position))
    natural = coach_move(rules, counting, position) or move
    is_trap = solver.verdict(rules.after(position, natural)) is False
    if is_trap and not knows_stock and _has_unseen(rules, position):
        return Advice(move, reasons.SOLVER_LOOKED())
    reason = _by_counting(counting, position, move) if solver.goal == CLEAR else None
    if is_trap and not reason:
        reason = _reason_in_line(rules, position, list(_hinted_line(solver, position)), natural)
    return Advice(move, *(reason or _plain_reason(rules, position, _hinted_line(solver, position))))


def blame(
    solver: Solver, position: Position, worse: Move, lines: list[list[Move]], knows_stock: bool
) -> Blame:
    """Drawing past a good pair is a slip. So is any worse move once the stock has been seen."""
    rules = solver.rules
    # Removing a king teaches least, so a line that starts with one comes last.
    line = min(lines, key=lambda each: len(position.cards_at(each[0])) == 1)
    if solver.goal == CLEAR and _rules_out(_counting_for(solver), position, worse):
        better = Advice(line[0], *_reason_to_keep(rules, position, worse, line[0]))
        return Blame(True, better, _harm_of_pair(rules, position, worse))
    is_slip = worse == DRAW or knows_stock or not _has_unseen(rules, position)
    reason = _reason_in_line(rules, position, line, worse) or _plain_reason(rules, position, line)
    return Blame(is_slip, Advice(line[0], *reason))


def _counting_for(solver: Solver) -> Solver:
    is_the_same = solver.rules.most_resets is None and solver.goal == CLEAR
    return solver if is_the_same else counting_solver(solver.rules, solver.start)


def _hinted_line(solver: Solver, position: Position) -> Iterator[Move]:
    """The moves that one hint after another will give. Removals come first, so they end."""
    rules = solver.rules
    while not solver.goal.is_reached(rules, solver.start, position):
        known_to_win = [
            move
            for move in removals(rules, position)
            if solver.verdict(rules.after(position, move))
        ]
        move = known_to_win[0] if known_to_win else DRAW
        yield move
        position = rules.after(position, move)


def _rules_out(counting: Solver, position: Position, move: Move) -> bool:
    return counting.can_win(position) and not counting.can_win(counting.rules.after(position, move))


def _by_counting(counting: Solver, position: Position, move: Move) -> Reason | None:
    """A pair that loses is the best reason for a draw, or for another pair of the same ranks."""
    ranks = {card.rank for card in position.cards_at(move)}
    for trap in removals(counting.rules, position):
        is_rival = move == DRAW or ranks == {card.rank for card in position.cards_at(trap)}
        if is_rival and _rules_out(counting, position, trap):
            return _reason_to_keep(counting.rules, position, trap, move)
    return None


def _has_unseen(rules: Rules, position: Position) -> bool:
    """Whether the order of the stock is still in doubt. The last card follows by counting."""
    return not position.resets and len(position.stock) - (NEXT in rules.piles) > 1


def _plain_reason(rules: Rules, position: Position, line: Iterable[Move]) -> Reason:
    """What the line's first move does. For a draw, that is the pair that it is on its way to."""
    for made, move in enumerate(line):
        if not made and move != DRAW:
            return Reason(next(_reasons_to_remove(rules, position, move)))
        if slots := tuple(slots_of(move)):
            if slots == move:  # it needs no card from the reserve
                break
            rank = position.cards_at(slots)[0].rank
            text = reasons.LOOKS_FOR(card=any_card_of(TOTAL - rank), rank=rank_name(rank))
            return Reason(text, slots)
    is_forced = list(rules.legal_moves(position)) == [DRAW]
    return Reason(reasons.NOTHING_PAIRS() if is_forced else reasons.DRAW_IS_BETTER())


def _reasons_to_remove(rules: Rules, position: Position, move: Move) -> Iterator[str]:
    slots, ranks = slots_of(move), [card.rank for card in position.cards_at(move)]
    if len(slots) == position.cards_left:
        yield reasons.CLEARS_THE_TABLE()
    if len(move) == 1:
        yield reasons.KING_ALONE()
    if len(slots) == 2:
        if not rules.is_available(position, slots[1]):
            yield reasons.CHILD_AND_PARENT()
        rank, other = sorted(ranks, key=lambda each: -_in_reserve(position, each))
        if not _in_reserve(position, other):
            yield reasons.NONE_IN_RESERVE(rank=rank_name(rank), other=rank_name(other))
        if _in_reserve(position, other) < len(slots_by_rank(position.tableau)[rank]):
            yield reasons.FEW_IN_RESERVE(others=rank_plural(other))
    uncovered = uncovered_by(rules, position, move)
    if uncovered == 2:
        yield reasons.UNCOVERS_TWO()
    if len(slots) == 2:
        yield reasons.TWO_AT_ONCE()
    if uncovered == 1:
        yield reasons.UNCOVERS_ONE()
    yield reasons.MAKE_THIRTEEN(rank=rank_name(ranks[0]), other=rank_name(ranks[1]))


def _reason_in_line(
    rules: Rules, position: Position, line: list[Move], worse: Move
) -> Reason | None:
    """What a better line does with the cards that the worse move would use up or bury."""
    if worse == DRAW:
        return _before_drawing(rules, position, line)
    removed, cards = _removed_with(rules, position, line), position.cards_at(worse)
    uses = [
        (place, tuple(slot for slot in slots_of(removed[card]) if slot != place))
        for place, card in zip(worse, cards, strict=True)
        if card in removed and place not in line[0]
    ]
    if uses and len({removed.get(card) for card in cards}) == 2:  # the line parts the two
        return _keeping(position, line[0], *max(uses, key=lambda use: len(use[1])))
    if rules.plays_for_score and len(slots_of(worse)) == position.cards_left:
        return Reason(reasons.MORE_TO_SCORE())
    if removed.keys().isdisjoint(cards):
        return Reason(reasons.CAN_STAY(rank=rank_name(cards[0].rank)), worse[:1])
    return None


def _before_drawing(rules: Rules, position: Position, line: list[Move]) -> Reason | None:
    """Says so if the line removes the waste's top card before it draws."""
    top, line = position.card_at(WASTE), list(takewhile(lambda move: move != DRAW, line))
    if not top or not (use := _removed_with(rules, position, line).get(top)):
        return None
    if use == line[0]:
        return Reason(reasons.USES_THE_WASTE(rank=rank_name(top.rank)))
    return Reason(reasons.THEN_THE_WASTE(rank=rank_name(top.rank)), (WASTE, *slots_of(use)))


def _removed_with(rules: Rules, position: Position, line: list[Move]) -> dict[Card, Move]:
    """The move of the line that removes each card."""
    removed: dict[Card, Move] = {}
    for move in line:
        removed |= dict.fromkeys(position.cards_at(move), move)
        position = rules.after(position, move)
    return removed


def _reason_to_keep(rules: Rules, position: Position, trap: Move, move: Move) -> Reason:
    """`trap` is a pair that counting rules out, since other cards need one of its two."""
    after = rules.after(position, trap)
    needs = []
    for place, card in zip(trap, position.cards_at(trap), strict=True):
        if place not in move:
            starved = next(_short_of_partners(rules, after, TOTAL - card.rank), ())
            waiting = starved or slots_by_rank(after.tableau)[TOTAL - card.rank]
            needs.append((bool(starved), place, tuple(at for at in waiting if at not in move)))
    _, kept, needy = max(needs, key=lambda need: (need[0], bool(need[2])))
    return _keeping(position, move, kept, needy)


def _keeping(position: Position, move: Move, kept: Place, partners: tuple[int, ...]) -> Reason:
    rank = position.cards_at((kept,))[0].rank
    has_twin = any(card.rank == rank for card in position.cards_at(move))
    sentence = reasons.KEEPS_THE_OTHER if has_twin else reasons.KEEPS_FOR_ANOTHER
    return Reason(sentence(rank=rank_name(rank), other=rank_name(TOTAL - rank)), (kept, *partners))


def _harm_of_pair(rules: Rules, position: Position, pair: Move) -> Reason:
    """Why counting rules the pair out: it leaves cards of its ranks without partners."""
    after = rules.after(position, pair)
    ranks = sorted(card.rank for card in position.cards_at(pair))
    slots = slots_by_rank(after.tableau)
    starved = [(rank, group) for rank in ranks for group in _short_of_partners(rules, after, rank)]
    if not starved:  # each could reach a partner, but the pairs stand in each other's way
        text = reasons.CANNOT_ALL_MEET(ranks=rank_plural(ranks[0]), others=rank_plural(ranks[1]))
        return Reason(text, (*slots[ranks[0]], *slots[ranks[1]]))
    rank, group = min(starved, key=lambda found: (len(found[1]), found[1]))
    names = {"rank": rank_name(rank), "other": rank_name(TOTAL - rank)}
    partners = slots[TOTAL - rank]
    if partners and len(group) == 1 and all(_lies_under(group[0], slot) for slot in partners):
        return Reason(reasons.UNDER_EVERY(**names), (*group, *partners))
    if partners and len(group) == 1 and all(_lies_under(slot, group[0]) for slot in partners):
        return Reason(reasons.ON_EVERY(**names), (*group, *partners))
    if len(group) == len(slots[rank]) == 2:
        return Reason(reasons.BOTH_NEED(ranks=rank_plural(rank), other=names["other"]), group)
    return Reason(reasons.ANOTHER_NEEDS(**names), group)


def _short_of_partners(rules: Rules, position: Position, rank: int) -> Iterator[tuple[int, ...]]:
    """Groups of pyramid cards of this rank that outnumber the partners they could ever meet."""
    slots = slots_by_rank(position.tableau)
    for size in range(1, len(slots[rank]) + 1):
        for group in combinations(slots[rank], size):
            in_pyramid = sum(
                any(_could_meet(rules, slot, partner) for slot in group)
                for partner in slots[TOTAL - rank]
            )
            if in_pyramid + _in_reserve(position, TOTAL - rank) < size:
                yield group


def _could_meet(rules: Rules, one: int, other: int) -> bool:
    upper, lower = sorted((one, other))
    is_child = lower in rules.layout.children[upper]
    return not _lies_under(upper, lower) or (
        is_child and isinstance(rules, Pyramid) and rules.pairs_with_parent
    )


def _lies_under(slot: int, cover: int) -> bool:
    """Whether `cover` must go before `slot` is free, however many rows lie between."""
    rows_apart = SPOTS[cover].row - SPOTS[slot].row
    return abs(SPOTS[cover].column - SPOTS[slot].column) <= rows_apart


def _in_reserve(position: Position, rank: int) -> int:
    return sum(card.rank == rank for card in position.stock + position.waste)
