"""Being led through a TriPeaks game in another app, whose hidden cards nobody knows yet."""

from random import Random

import pytest

from game.deals.numbers import numbered_deck
from game.records.store import PREFIX
from game.rules.games import variants
from game.rules.tripeaks import TRIPEAKS
from game.solve.games import make_solver
from game.view.table import standing_text
from tests.support.dialogs import Opened
from tests.support.helpers import cards, first_unwinnable
from tests.support.other_app import OtherApp
from tests.support.sessions import act, command, deal, reload, said, tap, view

DECK = numbered_deck(5)
MOST_STEPS = 1000


def led(other):
    opened = Opened(deal("pyramid"), "solve")
    opened.choose("game", "tripeaks")
    opened.choose("rules", other.rules.text)
    opened.enter(other.face_up)
    opened.press("lead")
    return opened.session


def step(session, other):
    """Answers the question, or makes the move. False if there is neither."""
    replay = session.table.replay
    if replay.asked is not None:
        act(session, session.table.press("rank", str(other.rank_at(replay.asked))))
    elif replay.can_step(1):
        other.obey(replay.caption(), replay.marked)
        command(session, "next")
    else:
        return False
    return True


def to_the_end(session, other):
    assert not all(step(session, other) for _ in range(MOST_STEPS))
    return standing_text(session.table)


def until_asked(session, other):
    while session.table.replay.asked is None:
        assert step(session, other)


def can_win(rules, deck):
    return make_solver(rules, rules.start(deck)).can_win(rules.start(deck))


@pytest.mark.parametrize("rules", variants("tripeaks"), ids=repr)
def test_it_leads_to_a_win_exactly_when_there_is_one(rules):
    restarts = 0
    for number in (first_unwinnable("tripeaks"), *Random(rules.text).sample(range(1, 10**6), 5)):
        other = OtherApp(rules, numbered_deck(number))
        session = led(other)
        ending = to_the_end(session, other)
        assert other.is_won == can_win(rules, other.deck), number
        assert ending == "That wins." if other.is_won else "cannot be won (rules: " in ending
        assert not [key for key in session.storage.items if key.startswith(f"{PREFIX}result:")]
        restarts += other.restarts
    assert restarts


def test_a_lost_verdict_holds_whatever_the_unknown_cards_are():
    """The four 5s lie on all the 4s and 6s, which nobody will ever see."""
    trap = cards("5C 5D 5H 5S 4C 4D 4H 4S 6C 6D 6H 6S")
    placed = dict(zip((18, 19, 20, 21, 9, 10, 11, 12, 3, 4, 5, 0), trap, strict=True))
    rest = [card for card in DECK if card not in trap]
    other = OtherApp(TRIPEAKS, tuple(placed.get(index) or rest.pop() for index in range(52)))
    session, rng = led(other), Random(1)
    assert to_the_end(session, other) == "This TriPeaks deal cannot be won (rules: Classic)."
    draft = session.drafts.draft
    assert len(draft.unused) > 8
    for _ in range(20):
        spare = rng.sample(draft.unused, len(draft.unused))
        assert not can_win(TRIPEAKS, tuple(card or spare.pop() for card in draft.cards))


def test_no_stand_in_is_shown_or_spoken():
    other = OtherApp(TRIPEAKS, DECK)
    session = led(other)
    for _ in range(40):
        unused = {card.code for card in session.drafts.draft.unused}
        assert not unused & {each.get("data-card") for each in view(session).values()}
        if (asked := session.table.replay.asked) is not None:
            assert view(session)[f"place-{asked}"]["aria-label"].startswith("unknown card")
            assert view(session)["pad-controls"]["hidden"] is None
        assert step(session, other)


def test_a_card_is_remembered_through_previous_and_restart():
    other = OtherApp(TRIPEAKS, DECK)
    session = led(other)
    until_asked(session, other)
    while session.table.replay.asked is not None:
        step(session, other)
    moves = other.history.cursor
    command(session, "previous", "next")
    assert session.table.replay.asked is None
    command(session, "first-step", *["next"] * moves)
    assert (session.table.shown.cursor, session.table.replay.asked) == (moves, None)


def test_it_goes_on_after_a_reload():
    other = OtherApp(TRIPEAKS, DECK)
    session = led(other)
    for _ in range(12):
        step(session, other)
    opened = Opened(reload(session), "solve")
    assert opened.text("solve-lead") == f"Go on after {other.history.cursor} moves"
    opened.press("lead")
    assert standing_text(opened.session.table) == standing_text(session.table)
    assert to_the_end(opened.session, other) == "That wins."


def test_a_wrong_answer_can_be_corrected_without_losing_the_moves():
    other = OtherApp(TRIPEAKS, DECK)
    session = led(other)
    until_asked(session, other)
    slot = session.table.replay.asked
    act(session, session.table.press("rank", str(1 if other.rank_at(slot) != 1 else 2)))
    opened = Opened(session, "solve")
    opened.press("place", slot)
    opened.press("rank", other.rank_at(slot))
    assert session.table.replay is None
    opened.press("lead")
    assert session.table.shown.cursor == other.history.cursor
    assert to_the_end(session, other) == "That wins."


def test_forgetting_a_card_drops_the_moves_made_since_it_turned_up():
    other = OtherApp(TRIPEAKS, DECK)
    session = led(other)
    until_asked(session, other)
    slot, moves = session.table.replay.asked, other.history.cursor
    for _ in range(10):
        step(session, other)
    opened = Opened(session, "solve")
    opened.press("place", slot)
    opened.press("rank", "")
    opened.press("lead")
    assert (session.table.shown.cursor, session.table.replay.asked) == (moves, slot)


def test_the_player_may_make_another_move_but_not_an_illegal_one():
    other = OtherApp(TRIPEAKS, DECK)
    session = led(other)
    legal = set(TRIPEAKS.legal_moves(TRIPEAKS.start(other.deck)))
    tap(session, next(slot for slot in range(18, 28) if (slot,) not in legal))
    assert (said(session), session.table.shown.cursor) == ("That card cannot be played here.", 0)
    tap(session, *min(legal - {session.table.replay.marked}, key=str))
    assert session.table.shown.cursor == 1


def test_a_fifth_card_of_a_rank_is_refused():
    opened = Opened(deal("tripeaks"), "solve")
    for rank in (9, 9, 9, 9, 5, 5, 5, 7, 7, 7, 1):
        opened.press("rank", rank)
    opened.press("lead")
    command(opened.session, "next")
    act(opened.session, opened.session.table.press("rank", "9"))
    assert said(opened.session).startswith("All four of that rank")
    assert standing_text(opened.session.table) == "Which card did you draw?"
