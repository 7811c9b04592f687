"""The book's puzzles: opening a missed one again, and what is said when one is solved."""

from game.coach.ideas import idea_of
from game.deals.chapters import CHAPTERS, chapter_of
from game.deals.puzzles import returning_puzzle
from game.play.change import Change
from game.session.session import Session
from game.text import chapters


def open_return(session: Session, game_name: str, number: int) -> Change:
    """Puts a missed puzzle on the table, in the disguise whose turn it is."""
    lap = session.puzzles.due(game_name).get(number, 0)
    change = session.open_deal(*returning_puzzle(game_name, number, lap))
    return change.with_news(chapters.IN_DISGUISE())


def puzzle_news(session: Session) -> list[str]:
    """The idea of the solution on the table, and where it leaves the player in the book."""
    game = session.game
    idea = idea_of(game.solver, tuple(game.history.moves[: game.history.cursor]))
    found = [idea.text] if idea else []
    if number := game.deal.puzzle:
        found.append(_chapter_news(session, number))
        if not all(session.puzzles.of(game).stones):
            found.append(chapters.WILL_RETURN())
    return found


def _chapter_news(session: Session, number: int) -> str:
    game_name, index = session.game.rules.name, chapter_of(number)
    name, numbers = chapters.NAMES[game_name][index](), CHAPTERS[index]
    solved = len(session.puzzles.book(game_name).keys() & numbers)
    if solved == len(numbers):
        return chapters.FINISHED(chapter=name)
    return chapters.PROGRESS(chapter=name, solved=solved, total=len(numbers))
