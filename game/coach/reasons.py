"""Why a move is good, in either game: a table of conditions and sentences, best reason first."""

from itertools import groupby, pairwise

from game.coach.base import Advice, Reason, cards_beneath
from game.coach.choice import Choice, Facts, Row, first_reason
from game.rules import DRAW, WASTE
from game.text import reasons

LONG_RUN = 3


def explain(choice: Choice) -> Advice:
    return Advice(choice.move, *(first_reason(REASONS, choice) or Reason()))


def _reaches_goal(choice: Choice) -> bool:
    return not choice.goal.kind.must_clear and choice.wins_at(choice.after)


def _counts_for_goal(choice: Choice) -> Facts | None:
    return next((Facts(card) for card in choice.cards if card.rank == choice.goal.rank), None)


def _digs_for_goal(choice: Choice) -> Facts | None:
    """The nearest face-up card of the goal's rank that lies beneath one that the move takes."""
    for card in cards_beneath(choice.rules, choice.position, choice.move):
        if card in choice.in_view and card.rank == choice.goal.rank:
            return Facts(card)
    return None


def _uncovers(choice: Choice, count: int) -> bool:
    """Whether the move uncovers this many cards, and the rival no more."""
    return choice.uncovered_by(choice.move) == count and (
        not choice.rival or choice.uncovered_by(choice.rival) <= count
    )


def _hidden_run(choice: Choice) -> Facts | None:
    is_hidden = any(card not in choice.in_view for card in choice.run)
    return Facts(number=len(choice.run)) if is_hidden and len(choice.run) >= LONG_RUN else None


def _run_in_view(choice: Choice, *, is_under_way: bool) -> Facts | None:
    """The line's run, if all of it is face up and it is longer than the rival's."""
    run = choice.run
    is_longer = len(run) > max(1, choice.rival_run) and bool(choice.position.run) == is_under_way
    if is_longer and all(card in choice.in_view for card in run):
        return Facts(number=len(run), also=tuple(run))
    return None


def _run_clears_table(choice: Choice) -> bool:
    return len(choice.run) == choice.position.cards_left and choice.goal.kind.must_clear


def _is_twin(choice: Choice, facts: Facts) -> bool:
    """Whether the card that is kept has the rank of one that the move takes."""
    return any(facts.card and card.rank == facts.card.rank for card in choice.cards)


def _kept_for_card(choice: Choice, *, is_twin: bool) -> Facts | None:
    """The rival's card, and a face-up card that it leads on to.

    That is the one that the line plays next. If the line stops before either, any that fits.
    """
    if not choice.rules.has_runs or not choice.rival_cards:
        return None
    kept, end = choice.rival_cards[0], choice.positions[-1]
    onwards = next((then for step, then in pairwise(choice.steps) if kept in step), [])
    if kept in end.tableau and not choice.wins_at(end):
        onwards = [card for card in end.tableau if card]
    for card in onwards:
        if card in choice.in_view and card.rank in choice.rules.partners[kept.rank]:
            facts = Facts(kept, card)
            return facts if _is_twin(choice, facts) == is_twin else None
    return None


def _kept_for_run(choice: Choice) -> Facts | None:
    """The rival's card, and the length of the run in which the line plays it after a draw."""
    if choice.rules.has_runs and choice.rival_cards:
        _, *later = [list(steps) for _, steps in groupby(choice.steps, bool)]
        for run in later:
            facts = Facts(choice.rival_cards[0], number=len(run))
            if choice.rival_cards in run and len(run) > 1 and not _is_twin(choice, facts):
                return facts
    return None


def _kept_for_partner(choice: Choice, *, is_twin: bool) -> Facts | None:
    """A card of the rival pair, and the different partner that the line gives it later."""
    if len(choice.rival) != 2:
        return None
    found = [
        Facts(kept, partner)
        for step in choice.steps[1:]
        for kept in choice.rival_cards
        for partner in step
        if kept in step and partner not in choice.rival_cards
    ]
    # A partner in the pyramid can be marked, which makes the better example.
    found.sort(key=lambda facts: facts.other not in choice.position.tableau)
    return found[0] if found and _is_twin(choice, found[0]) == is_twin else None


def _uses_the_waste(choice: Choice) -> Facts | None:
    would_be_buried = choice.rival == DRAW and choice.position.stock and WASTE in choice.move
    return Facts(choice.position.card_at(WASTE)) if would_be_buried else None


def _looks_for(choice: Choice) -> Facts | None:
    """The next pyramid card that the line takes, if a draw comes first and brings its partner."""
    if choice.move != DRAW or not choice.rules.pairs_cards:
        return None
    for step in choice.steps:
        if on_table := [card for card in step if card in choice.position.tableau]:
            partners = [card for card in step if card not in on_table]
            return Facts(on_table[0], partners[0]) if partners else None
    return None


def _rival_uncovers_nothing(choice: Choice) -> Facts | None:
    is_passed_over = choice.move == DRAW and choice.rules.has_runs and choice.rival_cards
    if is_passed_over and not choice.uncovered_by(choice.rival):
        return Facts(choice.rival_cards[0])
    return None


def _clears_peak(choice: Choice) -> bool:
    return choice.rules.has_runs and choice.move[0] in choice.rules.layout.rows[0]


REASONS: tuple[Row, ...] = (
    (_reaches_goal, reasons.REACHES_GOAL),
    (lambda it: it.has_peeked, reasons.SOLVER_LOOKED),
    (lambda it: not it.after.cards_left, reasons.CLEARS_THE_TABLE),
    # What the line goes on to do
    (_hidden_run, reasons.HIDDEN_RUN),
    (_run_clears_table, reasons.WINNING_RUN),
    (lambda it: _run_in_view(it, is_under_way=False), reasons.STARTS_RUN),
    (lambda it: _run_in_view(it, is_under_way=True), reasons.EXTENDS_RUN),
    (_kept_for_run, reasons.KEEPS_FOR_RUN),
    (lambda it: _kept_for_partner(it, is_twin=False), reasons.KEEPS_FOR_ANOTHER),
    (lambda it: _kept_for_partner(it, is_twin=True), reasons.KEEPS_THE_OTHER),
    # What the move itself does
    (_counts_for_goal, reasons.COUNTS_FOR_GOAL),
    (_digs_for_goal, reasons.DIGS_FOR_GOAL),
    (_uses_the_waste, reasons.USES_THE_WASTE),
    (lambda it: it.rules.pairs_cards and len(it.cards) == 1, reasons.KING_ALONE),
    (lambda it: _uncovers(it, 2), reasons.UNCOVERS_TWO),
    (lambda it: it.position.cards_left - it.after.cards_left == 2, reasons.TWO_AT_ONCE),
    (lambda it: _uncovers(it, 1), reasons.UNCOVERS_ONE),
    (_clears_peak, reasons.CLEARS_PEAK),
    (lambda it: _kept_for_card(it, is_twin=False), reasons.KEEPS_FOR),
    (lambda it: _kept_for_card(it, is_twin=True), reasons.KEEPS_TWIN_FOR),
    (_looks_for, reasons.LOOKS_FOR),
    (_rival_uncovers_nothing, reasons.UNCOVERS_NOTHING),
    # One of these is true of any other move
    (lambda it: len(it.cards) == 2 and Facts(it.cards[0], it.cards[1]), reasons.MAKE_THIRTEEN),
    (lambda it: it.removals == [it.move], reasons.ONLY_FIT),
    (lambda it: it.move != DRAW, reasons.SAVES_A_DRAW),
    (lambda it: not it.removals, reasons.NOTHING_FITS),
    (lambda it: bool(it.removals), reasons.DRAW_IS_BETTER),
)
