"""Drops old saves, between inputs and when the page is left.

No game under way is ever dropped, nor a win of today.
"""

from game.play.game import TABLE_NAMES
from game.records.clock import day_of
from game.records.help import ranks_of
from game.records.saves import Summary
from game.session.next_visit import list_resumes
from game.session.session import Session

KEPT_LATEST, KEPT_GIVEN_UP = 20, 200


def clean_up(session: Session) -> None:
    """Drops old saves, and lists the rest for the next visit's boot script."""
    list_resumes(session, _drop_old_saves(session))


def _drop_old_saves(session: Session) -> dict[str, Summary]:
    """Removes saves that are over the limits, and returns the rest, the latest first.

    One played game is dropped for each that was begun in this tab, so a restore drops none.
    """
    saves, summaries = session.saves, session.saves.summaries()
    if session.store.has_unsaved:  # the stored `current` may still point to any of them
        return summaries
    spare = _over_the_limits(session, summaries)
    played = [identity for identity in reversed(spare) if summaries[identity].is_begun]
    untouched = [identity for identity in spare if not summaries[identity].is_begun]
    for identity in played[: session.take_games_begun()] + untouched:
        saved = summaries.pop(identity)
        if saved.helped:
            session.help.remember(saved.rules, ranks_of(saved.deal.start(saved.rules)))
        if not session.store.has_unsaved:
            saves.remove(identity)
    return summaries


def _over_the_limits(session: Session, summaries: dict[str, Summary]) -> list[str]:
    """The ids of the saves that may go, the latest first."""
    saves = session.saves
    kept = {*map(saves.current_id, TABLE_NAMES), *map(session.tables.id_on, TABLE_NAMES)}
    others = {name: each for name, each in summaries.items() if name not in kept}
    at_risk = {name: each for name, each in others.items() if not _must_stay(session, name, each)}
    # Puzzles are counted apart, so that they push no deal out of Earlier games.
    worth_keeping = [(name, each) for name, each in others.items() if not each.is_disposable]
    kept.update(
        map(saves.previous_id, TABLE_NAMES),
        [name for name, each in worth_keeping if not each.deal.mode.table][:KEPT_LATEST],
        [name for name, each in worth_keeping if each.deal.mode.table][:KEPT_LATEST],
        [name for name, each in at_risk.items() if each.is_unfinished][:KEPT_GIVEN_UP],
    )
    return [identity for identity in at_risk if identity not in kept]


def _must_stay(session: Session, identity: str, saved: Summary) -> bool:
    if saved.deal.day == session.today:
        return True
    if saved.is_won:
        return day_of(saved.saved_at) == session.today
    if saved.deal.step:
        return saved.deal.step == session.ascents.of(saved.rules.name).step
    result = session.results.get(identity)  # a half-played deal or a puzzle has none
    return saved.is_begun and (not result or result.is_live)
