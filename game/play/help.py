"""The solver's help with the game on the table. Most of it is `Work`, as it may search first.

The advice and the review are imported where they are used, which keeps them out of the start.
"""

from itertools import takewhile
from time import perf_counter

from game.play.change import Change, Message, Work, announce
from game.play.replay import Solution
from game.play.table import Table
from game.text import coaching, moves
from game.text.language import sentences

SHORT_LINE_SECONDS = 1.0  # a solution waits this long for the search to shorten it


def hint(table: Table) -> Work:
    from game.coach import advice

    closing = table.show(None) if table.replay else Change()
    game, position = table.game, table.history.position
    if game.is_won:
        return closing._replace(message=Message(table.already_won))
    yield from game.solver.search(position)
    if advised := advice.hint(game.solver, position, game.mode.shows_stock):
        table.show_hint(advised.move, advised.named)
        move = moves.instruction(table.rules, position, advised.move)
        message = Message(
            sentences(coaching.HINT(move=move), advised.reason),
            moves.marked_cards(table.rules, position, advised.move, advised.named),
        )
    else:
        yield from game.solver.search(game.start)
        # The standing text says that the game is lost, but is spoken only when it changes.
        message = Message(spoken=table.standing_text)
        table.note_lost()
    return closing._replace(message=message, is_help=True)


def rewind(table: Table) -> Work:
    """Goes back to the last position that could be won."""
    step = yield from table.game.last_winnable_step()
    if step is None:
        return announce(coaching.NEVER_WINNABLE())
    return table.rewind_to(step)._replace(is_help=True)


def review(table: Table, *, has_stone_at_stake: bool) -> Work:
    """Opens the review. It is help, so it asks first if a win without help is still to be had."""
    from game.play.analysis import Analysis
    from game.play.review import Review

    game = table.game
    step = table.history.cursor if game.is_won else (yield from game.last_winnable_step())
    costs_a_stone = has_stone_at_stake and step is not None and not game.is_won
    opened = Review(Analysis(game, step), costs_a_stone=costs_a_stone)
    return table.show_review(opened)._replace(is_help=bool(opened.mark))


def play_on(table: Table) -> Change:
    """Takes the game back to the move that the review shows."""
    if not table.review:
        return Change()
    step = table.review.at
    news = coaching.PLAYING_ON(number=step) if step else coaching.PLAYING_FROM_START()
    return table.jump_to(step, Message(news))


def watch(table: Table) -> Work:
    """Shows a win from the present position if there is one, or else the deal's best line."""
    game, history = table.game, table.history
    yield from game.solver.search(history.position)
    if history.cursor and (line := game.solver.solution(history.position)):
        solution = Solution(history.branch(history.cursor, line))
        return table.show(solution)._replace(is_help=True)
    yield from game.solver.search(game.start)
    if not game.solver.can_win(game.start):
        return (yield from _watch_most_cards(table))
    until = perf_counter() + SHORT_LINE_SECONDS
    yield from takewhile(lambda _: perf_counter() < until, game.search_par())
    line = game.best_line or game.solver.solution(game.start) or []
    intro = coaching.FROM_THE_START() if history.cursor else ""
    return table.show(Solution(history.branch(0, line), intro))._replace(is_help=True)


def _watch_most_cards(table: Table) -> Work:
    from game.play.best_play import most_cards

    rules, start = table.rules, table.game.start
    line, is_proven = yield from most_cards(rules, start)
    most = coaching.most_cards(start, rules.play_all(start, line), is_proven)
    verdict = sentences(coaching.NEVER_WINNABLE(), most)
    solution = Solution(table.history.branch(0, line), intro=verdict, ending=verdict)
    return table.show(solution)._replace(is_help=True)
