"""The solver's help. Using any of it before the win marks the match as helped."""

from game.play.replay import Review, Solution
from game.play.table import Table
from game.play.wording import coaching, refusals
from game.play.wording.phrases import sentences


def hint(table: Table) -> None:
    if table.replay:
        table.cancel()
    match, position = table.match, table.history.position
    if match.is_won:
        table.say(refusals.ALREADY_WON)
        return
    match.helped = True
    table.hint = match.solver.hint(position) or ()
    table.known_lost = not table.hint
    if table.hint:
        table.selected = None  # or following the hint tap by tap could make some other pair
        table.message = coaching.hint(table.rules, position, table.hint)
    else:
        hopeless = match.last_winnable_step() is None
        table.say(sentences(coaching.NEVER_WINNABLE if hopeless else coaching.LOST, coaching.PEEKS))


def rewind(table: Table) -> None:
    step = table.match.last_winnable_step()
    if step is None:
        table.say(coaching.NEVER_WINNABLE)
    else:
        table.match.helped = True
        table.go_to(step, coaching.rewound(table.history.cursor - step))


def review(table: Table) -> None:
    table.match.helped |= not table.match.is_won
    table.show_replay(Review(table.match))


def show_turning_point(table: Table) -> None:
    if table.replay and table.replay.turning_point is not None:
        table.step_replay(table.replay.turning_point - table.replay.history.cursor)


def watch(table: Table) -> None:
    """From the present position if it can be won, otherwise from the start."""
    match = table.match
    step = match.last_winnable_step()
    if step is None:
        table.say(sentences(coaching.NEVER_WINNABLE, coaching.PEEKS))
        return
    match.helped |= not match.is_won
    from_here = step == table.history.cursor and not match.is_won
    table.show_replay(Solution(match, step if from_here else 0))


def pause_or_resume(table: Table) -> None:
    if replay := table.replay:
        replay.is_running = not replay.is_running and bool(replay.history.next_move)
        table.say(replay.caption() if replay.is_running else coaching.PAUSED)
