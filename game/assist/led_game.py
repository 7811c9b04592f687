"""Leads a game in another app whose hidden cards are unknown, learning them as they turn up."""

from game.assist.draft import Draft
from game.coach.advice import advise
from game.deals.unknown import fill_in
from game.play import gestures
from game.play.change import Change, Transition, announce
from game.play.replay import Replay, Solution
from game.rules.position import WASTE, Move, Place
from game.solve.explore import line_to_unknown
from game.solve.games import make_solver
from game.text import assist, coaching, labels
from game.text.language import sentences


class LedGame(Solution):
    """Stand-ins fill the unknown places. No advice and no verdict depends on their ranks."""

    def __init__(self, draft: Draft) -> None:
        super().__init__(draft.history(), has_suits=draft.has_suits)
        self.draft = draft
        self.unknown = frozenset(draft.unused)
        self.possible_ranks = {card.rank for card in self.unknown}
        self.has_whole_line, self.is_winnable, self._stops = False, None, [0]
        self._consider()

    def _consider(self) -> None:
        rules, position = self.history.rules, self.history.position
        self.draft.followed = self.history.texts[: self.history.cursor]
        showing = [slot for slot in rules.layout.slots if rules.is_face_up(position, slot)]
        places: list[Place] = [*showing, WASTE]
        self.asked = next((at for at in places if position.card_at(at) in self.unknown), None)
        self._move, self._caption, self._restarts = self._advice()

    def _advice(self) -> tuple[Move, str, bool]:
        """The move, what to say, and whether to go back to the start instead."""
        rules, position = self.history.rules, self.history.position
        if isinstance(self.asked, int):
            return (), assist.WHICH_SLOT(row=rules.layout.spots[self.asked].row + 1), False
        if self.asked:
            return (), assist.WHICH_DRAWN(), False
        if not position.cards_left:
            return (), coaching.THAT_WINS(), False
        # A lost try has shown the whole stock. From then on, what is known counts for more.
        if self.unknown.intersection(position.stock) and (advised := advise(rules, position)):
            return advised.move, sentences(self.in_words(advised.move), advised.reason), False
        if line := line_to_unknown(rules, position, self.unknown):
            purpose = (
                assist.TOWARDS_UNKNOWN() if self.unknown.intersection(position.tableau) else ""
            )
            return line[0], sentences(self.in_words(line[0]), purpose), False
        if line_to_unknown(rules, self.history.positions[0], self.unknown):
            return (), assist.TRY_AGAIN(), True
        names = {"game": labels.title(rules), "rules": labels.rules_name(rules)}
        return (), assist.NOT_WINNABLE(**names), False

    def caption(self) -> str:
        return self._caption

    @property
    def marked(self) -> Move:
        return self._move if self.asked is None else (self.asked,)

    def can_step(self, direction: int) -> bool:
        return bool(self._move or self._restarts) if direction > 0 else self.history.cursor > 0

    def step(self, direction: int) -> Change:
        if not self.can_step(direction):
            return Change()
        if direction < 0:
            return self.go_to(self.history.cursor - 1)
        return self.go_to(0) if self._restarts else self._play(self._move)

    def go_to(self, step: int) -> Change:
        before = self.history.position
        self.history.go_to(step)
        self._consider()
        return Change(self.announcement(), Transition.BACK, before)

    def tap(self, place: Place) -> Change:
        """For a player who has made some other move than the one advised."""
        if self.asked is not None:
            return announce()
        meaning = gestures.tap(self.history.rules, self.history.position, None, place)
        if isinstance(meaning, gestures.Play):
            return self._play(meaning.move)
        return announce(assist.NO_SUCH_MOVE())  # the usual refusals could name a stand-in

    def _play(self, move: Move) -> Change:
        before = self.history.position
        self.history.play(move)
        self._consider()
        return Change(self.announcement(), Transition.FORWARD, before, move)

    def press(self, action: str, value: str) -> Change | Replay:
        """The player gives the rank of the card that was asked about."""
        rank = int(value)
        card = None if self.asked is None else self.history.position.card_at(self.asked)
        if card is None or not self.draft.choices(None, rank):
            return announce(assist.ALL_FOUR_KNOWN())
        self.draft.enter(fill_in(self.draft.cards).index(card), rank)
        return lead_from(self.draft)


def lead_from(draft: Draft) -> Replay:
    """An exact solution as soon as every card is known, if there is one."""
    if None not in draft.cards:
        history = draft.history()
        for step, lead in ((history.cursor, assist.ALL_KNOWN), (0, assist.RESTART_TO_WIN)):
            if line := make_solver(draft.rules, history.positions[step]).shortest_solution():
                return Solution(history.branch(step, line), has_suits=draft.has_suits, lead=lead())
    return LedGame(draft)
