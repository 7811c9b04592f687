"""The player's own game, shown again with what mattered in it."""

from game.coach.advice import Blame
from game.play.change import Change, announce
from game.play.history import History
from game.play.replay import Replay
from game.rules.position import Move, Place
from game.text import coaching
from game.text.language import sentences


class Review(Replay):
    """The player's own line. It opens at the move that lost the win, if one did."""

    def __init__(self, history: History, last_winnable: int | None, blame: Blame | None) -> None:
        super().__init__(history.branch(history.cursor))
        self._last_winnable = last_winnable
        self._blame = blame
        self.turning_point = last_winnable if blame else None
        self.go_to(self.turning_point or 0)

    def go_to(self, step: int) -> Change:
        after = min(step + 1, len(self.history.moves))
        self.is_winnable = self._last_winnable is not None and after <= self._last_winnable
        return super().go_to(step)

    @property
    def marked(self) -> Move:
        is_there = self.history.cursor == self.turning_point
        return self._blame.better.move if self._blame and is_there else ()

    def tap(self, place: Place) -> Change:
        return announce(coaching.ONLY_REVIEWING())

    def press(self, action: str, value: str) -> Change:
        return self.go_to(self.turning_point or 0)

    def caption(self) -> str:
        history = self.history
        if self._blame and self.marked:
            return self._verdict_on(self._blame)
        if not history.next_move:
            ending = "" if self.is_winnable else coaching.NO_LONGER_WINNABLE()
            return sentences(coaching.THE_END(history.cursor), ending)
        move = self.in_words(history.next_move)
        step = coaching.REVIEW_STEP(number=history.cursor + 1, total=len(history.moves), move=move)
        if self._last_winnable is None:
            return sentences(step, coaching.NEVER_WINNABLE())
        return sentences(
            step, (coaching.KEPT_THE_WIN if self.is_winnable else coaching.ALREADY_LOST)()
        )

    def _verdict_on(self, blame: Blame) -> str:
        how_near = coaching.HOW_NEAR(self.history.positions[-1].cards_left)
        number, better = self.history.cursor + 1, self.in_words(blame.better.move)
        if not blame.is_slip:
            luck = coaching.BAD_LUCK(number=number)
            return sentences(how_near, luck, coaching.SAVING_MOVE(move=better))
        slip, advice = coaching.SLIP(number=number), coaching.BETTER(move=better)
        return sentences(
            how_near, slip, blame.why, advice, "" if blame.why else blame.better.reason
        )
