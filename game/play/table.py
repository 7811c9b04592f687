"""The game in front of the player: gestures, undo and redo. Each returns its change."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.play import gestures
from game.play.change import Change, Message, Transition, announce
from game.play.game import Game
from game.play.history import History
from game.play.replay import Replay
from game.rules import Move, Outcome, Place, Position
from game.text import coaching, moves, places, refusals
from game.text.cards import card_name
from game.text.language import language, sentences

if TYPE_CHECKING:
    from game.play.review import Review

LIVE_VERDICT = "coach"  # the setting's name in links and saves


class Table:
    def __init__(
        self, game: Game, is_on: Callable[[str], bool], way_back: Callable[[], Change] | None = None
    ) -> None:
        self.game = game
        self.rules = game.rules
        self.history = game.history
        self.is_on = is_on  # whether the setting of this name is on
        self._selected: Place | None = None
        self.hint: Move = ()
        self.named: Move = ()  # the other cards that the hint's reason names
        self.is_rewound = False
        self.is_search_stopped = False  # until the next move
        self.replay: Replay | None = None
        self.review: Review | None = None  # the replay again, if it is a review
        self.way_back = way_back  # undoes a Restart Deal or a New Game
        self.known_lost_at: tuple[int, Position] | None = None  # where a hint found no win

    @property
    def shown(self) -> History:
        return self.replay.history if self.replay else self.history

    @property
    def outcome(self) -> Outcome:
        """The game's, unless this kind of table can end it sooner."""
        return self.game.outcome

    @property
    def selected(self) -> Place | None:
        """A review keeps its own selection, which goes when its page turns."""
        return self.review.selected if self.review else self._selected

    @selected.setter
    def selected(self, place: Place | None) -> None:
        if self.review:
            self.review.selected = place
        else:
            self._selected = place

    @property
    def shows_stock(self) -> bool:
        """Whether the whole stock lies face up. Solve may show other cards than the game's."""
        return self.game.mode.shows_stock and self.shown.is_same_deal(self.history)

    @property
    def is_known_lost(self) -> bool:
        """Whether the player has been told: by a hint, the live verdict or a dead end."""
        if self.known_lost_at:
            step, position = self.known_lost_at
            if step <= self.history.cursor and self.history.positions[step] == position:
                return True
        if self.is_on(LIVE_VERDICT) and self.game.solver.verdict(self.history.position) is False:
            return True
        return self.game.outcome is Outcome.STUCK

    @property
    def standing_text(self) -> str:
        """The text that stays while messages come and go: a caption, or that the game is lost."""
        if self.replay:
            return self.replay.caption()
        if not self.is_known_lost:
            return ""
        is_stuck = self.game.outcome is Outcome.STUCK
        stuck = moves.stuck(self.rules, self.history.position) if is_stuck else ""
        if out_of_reach := self.game.mode.wording.out_of_reach:
            return sentences(stuck, out_of_reach())
        if self.game.solver.verdict(self.game.start) is False:
            return sentences(stuck, coaching.NEVER_WINNABLE())
        return stuck or coaching.NO_LONGER_WINNABLE()

    @property
    def already_won(self) -> str:
        return self.game.mode.wording.already_won()

    @property
    def name(self) -> places.Namer:
        return self.replay.name if self.replay else card_name

    def tap(self, place: Place) -> Change:
        if self.replay and not self.replay.takes_moves:
            return self.replay.tap(place)
        position, sums = self.shown.position, self.is_on("sums")
        return self._obey(gestures.tap(self.rules, position, self.selected, place, sums=sums))

    def drop(self, source: Place, target: Place | None) -> Change:
        if self.replay and not self.replay.takes_moves:
            return self.replay.tap(source)
        position, sums = self.shown.position, self.is_on("sums")
        return self._obey(gestures.drop(self.rules, position, source, target, sums=sums))

    def press(self, action: str, value: str) -> Change:
        """Handles a press of a button with `data-action`, outside any dialog."""
        return self.replay.press(action, value) if self.replay else Change()

    def _obey(self, meaning: gestures.Meaning) -> Change:
        if self.shown.is_won:
            return announce(self.already_won)
        match meaning:
            case gestures.Play(move):
                return self.review.attempt(move) if self.review else self.play(move)
            case gestures.Select(place):
                return self._select(place)
            case gestures.Refuse(reason):
                return announce(reason)

    def play(self, move: Move) -> Change:
        history, before = self.history, self.history.position
        history.play(move)
        spoken = moves.played(self.rules, before, move, history.position)
        spoken = sentences(spoken, self.game.measure.gain_spoken(before, history.position))
        shows_sum = len(move) == 2 and not self.is_on("sums")
        shown = moves.finished_sum(*before.cards_at(move)) if shows_sum else ""
        return self._after_moving(Transition.FORWARD, before, Message(shown, spoken))._replace(
            move=move
        )

    def _select(self, place: Place | None) -> Change:
        position, earlier, self.selected = self.shown.position, self.selected, place
        card = None if place is None else position.card_at(place)
        if card is None:
            return announce(spoken=moves.DESELECTED())
        old = None if earlier is None else position.card_at(earlier)
        needs = moves.needs(self.rules, card, names_partner=self.is_on("sums"))
        return announce(
            sentences(refusals.not_thirteen(old, card) if old else "", needs),
            sentences(moves.SELECTED(card=card_name(card))),
        )

    def cancel(self) -> Change:
        if self.replay and self.selected is None:
            return self.show(None)._replace(message=Message(spoken=coaching.BACK_TO_GAME()))
        return Change() if self.selected is None else self._select(None)

    def undo(self) -> Change:
        history = self.history
        if not history.cursor:
            return announce(moves.NOTHING_TO_UNDO())
        position, move = history.positions[history.cursor - 1], history.moves[history.cursor - 1]
        undone = moves.UNDONE(move=moves.instruction(self.rules, position, move))
        spoken = sentences(undone, places.waste(position), places.stock_top(self.rules, position))
        return self.go_to(history.cursor - 1, Message(spoken=spoken))

    def redo(self) -> Change:
        move = self.history.next_move
        return self.play(move) if move else announce(moves.NOTHING_TO_REDO())

    def restart(self) -> Change:
        redo = moves.REDO_REPLAYS() if self.history.moves else ""
        return self.jump_to(0, Message(spoken=sentences(moves.RESTARTED(), redo)))

    def jump_to(self, step: int, message: Message) -> Change:
        """Goes to a step and offers the way back. If it is there already, the old offer stays."""
        left, earlier_way = self.history.cursor, self.way_back
        change = self.go_to(step, message)
        back = partial(self.go_to, left, Message(spoken=moves.BACK_WHERE_YOU_WERE()))
        self.way_back = earlier_way if step == left else back
        return change

    def show_hint(self, move: Move, named: Move) -> None:
        """Marks a move. The selection goes, or following it tap by tap could make another pair."""
        self.selected, self.hint, self.named = None, move, named

    def keep_selection(self, place: Place) -> None:
        """Takes over the card that was selected while Python loaded."""
        self.selected = place

    def stop_search(self) -> None:
        """Lets no verdict be searched for in the background, until the next move."""
        self.is_search_stopped = True

    def note_lost(self) -> None:
        """Notes that the player has been told that this position cannot be won."""
        self.known_lost_at = self.history.cursor, self.history.position

    def rewind_to(self, step: int) -> Change:
        """Goes back to a step from which the game can be won."""
        change = self.go_to(step, Message(coaching.REWOUND(self.history.cursor - step)))
        self.is_rewound = True
        return change

    def show_review(self, review: "Review") -> Change:
        change, self.review = self.show(review), review
        return change

    def offer_way_back(self, way_back: Callable[[], Change]) -> None:
        self.way_back = way_back

    def go_to(self, step: int, message: Message) -> Change:
        left = self.history.cursor
        closing = self.show(None)
        self.history.go_to(step)
        transition = Transition.DEAL if closing.transition is Transition.DEAL else Transition.BACK
        return self._after_moving(transition, closing.before, message)._replace(
            is_played=step != left
        )

    def _after_moving(
        self, transition: Transition, before: Position | None, message: Message
    ) -> Change:
        """Clears the marks and offers of the old position, and announces a win."""
        self._unmark()
        self.is_rewound, self.is_search_stopped, self.way_back = False, False, None
        if self.game.is_won:
            score = self.history.score
            points = moves.SCORE(score=language.formats.number(score)) if score else ""
            won = self.game.mode.wording.won_in(self.history.cursor)
            message = Message(message.shown, sentences(won, points))
        return Change(message, transition, before, is_played=True)

    def _unmark(self) -> None:
        self.selected, self.hint, self.named = None, (), ()

    def show(self, replay: Replay | None) -> Change:
        """Lays a review or a solution over the game, or takes it away."""
        before = self.shown
        self._unmark()
        self.replay, self.review = replay, None
        message = replay.announcement() if replay else Message()
        transition = Transition.BACK if self.shown.is_same_deal(before) else Transition.DEAL
        return Change(message, transition, before.position)

    def describe(self) -> Change:
        rules, position, name = self.shown.rules, self.shown.position, self.name
        piles = places.open_piles(rules, position) if self.shows_stock else ""
        spoken = sentences(piles, places.tableau(rules, position, name))
        return announce(places.summary(rules, position, name), spoken)
