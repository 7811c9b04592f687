"""The match in front of the player: gestures, undo and redo, and what to say about each."""

from collections.abc import Callable
from functools import partial

from game.play import gestures
from game.play.history import History
from game.play.match import Match
from game.play.replay import Replay
from game.play.wording import coaching, moves, places
from game.play.wording.phrases import Message, sentences
from game.rules.base import Outcome
from game.rules.position import Move, Place


class Table:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.rules = match.rules
        self.history = match.history
        self.selected: Place | None = None
        self.hint: Move = ()
        self.known_lost = False  # a hint has said so
        self.replay: Replay | None = None
        self.take_back: Callable[[], None] | None = None  # undoes a Restart or a New Game
        self.message = Message("")  # a new object for each action, even with the same words

    @property
    def shown(self) -> History:
        return self.replay.history if self.replay else self.history

    @property
    def outcome(self) -> Outcome:
        return self.rules.outcome(self.history.position)

    def say(self, text: str, spoken: str = "") -> None:
        self.message = Message(text, spoken)

    def tap(self, place: Place) -> None:
        if self._is_in_play():
            self._act(gestures.tap(self.rules, self.history.position, self.selected, place))

    def drop(self, source: Place, target: Place | None) -> None:
        if self._is_in_play():
            self._act(gestures.drop(self.rules, self.history.position, source, target))

    def _is_in_play(self) -> bool:
        """A touch stops a solution. In a review it would cut the player's line, so it waits."""
        replay = self.replay
        if replay and replay.is_review:
            self.say(coaching.ONLY_REVIEWING)
        elif replay:
            self.cancel()
        return replay is None

    def _act(self, meaning: gestures.Meaning) -> None:
        match meaning:
            case gestures.Play(move):
                self.history.play(move)
                self.go_to(self.history.cursor, moves.played(self.history))
            case gestures.Select(place):
                self._select(place)
            case gestures.Refuse(reason):
                self.say(reason)

    def _select(self, place: Place | None) -> None:
        position = self.history.position
        old = None if self.selected is None else position.card_at(self.selected)
        card = None if place is None else position.card_at(place)
        self.selected = place
        self.say(moves.selected(self.rules, card, old) if card else moves.DESELECTED)

    def cancel(self) -> None:
        if self.replay:
            self.go_to(self.history.cursor, coaching.BACK_TO_GAME)
        elif self.selected is not None:
            self._select(None)

    def undo(self) -> None:
        if self.replay:
            self.step_replay(-1)
        elif self.history.cursor:
            self.history.cursor -= 1
            self.go_to(self.history.cursor, *moves.undone(self.history))
        else:
            self.say(moves.NOTHING_TO_UNDO)

    def redo(self) -> None:
        if self.replay:
            self.step_replay(1)
        elif move := self.history.next_move:
            self._act(gestures.Play(move))
        else:
            self.say(moves.NOTHING_TO_REDO)

    def restart(self) -> None:
        self._jump_to(0, moves.RESTARTED)

    def _jump_to(self, step: int, news: str) -> None:
        """It can be taken back, even after a double tap."""
        left, earlier_offer = self.history.cursor, self.take_back
        self.go_to(step, news)
        self.take_back = (
            earlier_offer if step == left else partial(self.go_to, left, moves.TAKEN_BACK)
        )

    def describe(self) -> None:
        self.message = places.description(self.rules, self.shown.position)

    def go_to(self, step: int, news: str, spoken: str = "") -> None:
        """Every change of position ends here."""
        self.history.cursor = step
        self.selected, self.hint, self.known_lost = None, (), False
        self.replay = self.take_back = None
        match self.outcome:
            case Outcome.WON:
                self.say(moves.won(self.history))
            case Outcome.STUCK:
                hopeless = self.match.last_winnable_step() is None
                advice = coaching.NEVER_WINNABLE if hopeless else moves.STUCK_CHOICES
                self.say(sentences(moves.STUCK, advice), sentences(news, spoken))
            case Outcome.PLAYING:
                self.say(news, spoken)

    def show_replay(self, replay: Replay) -> None:
        self.selected, self.hint, self.replay = None, (), replay
        self.say(replay.caption())

    def step_replay(self, steps: int) -> None:
        if self.replay:
            self.replay.step(steps)
            self.say(self.replay.caption())

    def play_on(self) -> None:
        if self.replay and self.replay.is_review:
            step = self.replay.history.cursor
            self._jump_to(step, coaching.playing_on(step))
