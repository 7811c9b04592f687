"""The table of an ascent. It judges each move before it is made, and gives no help."""

from collections.abc import Callable

from game.play.change import Change, Message, Transition, announce
from game.play.game import Game
from game.play.replay import Replay, Solution
from game.play.table import Table
from game.records.ascents import Ascent, Ascents
from game.rules import Move, Outcome, Place
from game.text import ascent as words
from game.text import moves
from game.text.language import sentences


class AscentTable(Table):
    def __init__(self, game: Game, is_on: Callable[[str], bool], ascents: Ascents) -> None:
        super().__init__(game, is_on)
        self._ascents = ascents
        self._mark_missed_move()

    @property
    def ascent(self) -> Ascent:
        return self._ascents.of(self.rules.name)

    @property
    def is_over(self) -> bool:
        """Whether the run has ended at this puzzle, or gone on without it in another tab."""
        ascent = self.ascent
        return not self.game.is_won and (ascent.is_over or ascent.step != self.game.deal.step)

    @property
    def outcome(self) -> Outcome:
        return Outcome.STUCK if self.is_over else super().outcome

    @property
    def missed_line(self) -> list[Move]:
        return self.game.solver.solution(self.history.position) or []

    @property
    def standing_text(self) -> str:
        if self.replay or not self.is_over:
            return super().standing_text
        position = self.history.position
        first = [moves.instruction(self.rules, position, move) for move in self.missed_line[:1]]
        return sentences(words.SECOND_SLIP(), *(words.MISSED(move=move) for move in first))

    def tap(self, place: Place) -> Change:
        return self._ending() if self.is_over and not self.replay else super().tap(place)

    def play(self, move: Move) -> Change:
        """Plays the move unless it is a slip. A slip is only counted, so no save ever holds one."""
        if self.is_over:
            return self._ending()
        game, after = self.game, self.rules.play(self.history.position, move)
        if game.deal.goal.is_reached(self.rules, game.start, after) or game.solver.can_win(after):
            return super().play(move)
        ascent = self.ascent
        self._ascents.write(self.rules.name, ascent._replace(slips=ascent.slips + 1))
        self.selected = None
        self._mark_missed_move()
        message = self._ending().message if self.is_over else Message(words.FIRST_SLIP())
        return Change(message, Transition.BACK, before=after, is_played=self.is_over)

    def _ending(self) -> Change:
        ascent = self.ascent
        height, best = words.HEIGHT(number=ascent.height), words.BEST(number=ascent.best)
        return announce(spoken=f"{height}. {best}.")

    def _mark_missed_move(self) -> None:
        if self.is_over and self.missed_line:
            self.show_hint(self.missed_line[0], ())

    def undo(self) -> Change:
        return announce(words.NO_HELP())

    redo = restart = undo

    def show(self, replay: Replay | None) -> Change:
        if replay and not self.is_over:
            return announce(words.NO_HELP())
        change = super().show(replay)
        if not replay:
            self._mark_missed_move()
        return change

    def show_missed_line(self) -> Change:
        """The only help that there is, and only once the run is over."""
        return self.show(Solution(self.history.branch(self.history.cursor, self.missed_line)))
