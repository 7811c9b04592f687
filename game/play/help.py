"""The solver's help with the game on the table. Each may have to search before it answers."""

from itertools import takewhile
from time import perf_counter

from game.coach import advice
from game.play.change import Change, Message, Work, announce
from game.play.game import Game
from game.play.replay import Solution
from game.play.review import Review
from game.play.table import Table
from game.text import coaching, moves, refusals
from game.text.language import sentences

SHORT_LINE_SECONDS = 1.0  # a solution waits this long for the search to shorten it


def hint(table: Table) -> Work:
    closing = table.cancel() if table.replay else Change()
    game, position = table.game, table.history.position
    if game.is_won:
        return closing._replace(message=Message(refusals.ALREADY_WON()))
    yield from game.solver.search(position)
    if advised := advice.hint(game.solver, position):
        table.hint = advised.move
        table.selected = None  # or following the hint tap by tap could make some other pair
        move = moves.instruction(table.rules, position, advised.move)
        message = Message(
            sentences(coaching.HINT(move=move), advised.reason),
            moves.whereabouts(table.rules, position, advised.move),
        )
    else:
        yield from game.solver.search(game.start)
        # The standing text says it, but is spoken only when it changes.
        message = Message(spoken=coaching.NO_LONGER_WINNABLE() if table.is_known_lost else "")
        table.known_lost_at = table.history.cursor, position
    return closing._replace(message=message, is_help=True)


def rewind(table: Table) -> Work:
    step = yield from table.game.last_winnable_step()
    if step is None:
        return announce(coaching.NEVER_WINNABLE())
    change = table.go_to(step, Message(coaching.REWOUND(table.history.cursor - step)))
    table.is_rewound = True
    return change._replace(is_help=True)


def review(table: Table) -> Work:
    game, history, blame = table.game, table.history, None
    step = history.cursor if game.is_won else (yield from game.last_winnable_step())
    if step is not None and step < history.cursor:
        blame = advice.blame(game.solver, history.positions[step], history.moves[step])
    opened = Review(history, step, blame)
    change, table.review = table.show(opened), opened
    return change._replace(is_help=not game.is_won)


def play_on(table: Table) -> Change:
    if not isinstance(table.replay, Review):
        return Change()
    step = table.shown.cursor
    news = coaching.PLAYING_ON(number=step) if step else coaching.PLAYING_FROM_START()
    return table.jump_to(step, Message(news))


def watch(table: Table) -> Work:
    """From the present position if it can be won, otherwise from the start."""
    game, history = table.game, table.history
    yield from game.solver.search(history.position)
    if history.cursor and (line := game.solver.solution(history.position)):
        solution = Solution(history.branch(history.cursor, line))
    else:
        lead = coaching.FROM_THE_START() if history.cursor else ""
        return (yield from show_best_line(table, game, lead=lead))
    return table.show(solution)._replace(is_help=True)


def show_best_line(table: Table, game: Game, *, has_suits: bool = True, lead: str = "") -> Work:
    yield from game.solver.search(game.start)
    if not game.solver.can_win(game.start):
        return announce(coaching.NEVER_WINNABLE())
    until = perf_counter() + SHORT_LINE_SECONDS
    yield from takewhile(lambda _: perf_counter() < until, game.search_par())
    line = game.best_line or game.solver.solution(game.start) or []
    solution = Solution(game.history.branch(0, line), has_suits=has_suits, lead=lead)
    return table.show(solution)._replace(is_help=True)
