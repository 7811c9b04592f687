"""The game that someone is stuck on in another app, played only by what Solve tells them."""

import re

from game.play.history import History
from game.rules.position import DRAW
from game.text.cards import rank_name


class OtherApp:
    def __init__(self, rules, deck):
        self.rules = rules
        self.deck = deck
        self.history = History(rules, rules.start(self.deck))
        self.restarts = 0

    @property
    def is_won(self):
        return not self.history.position.cards_left

    @property
    def face_up(self):
        """What a TriPeaks player sees at the start."""
        slots = [slot for slot in range(28) if self.rules.is_face_up(self.history.position, slot)]
        return [self.deck[index] for index in (*slots, 28)]

    def rank_at(self, place):
        return self.history.position.card_at(place).rank

    def obey(self, words, marked):
        """The rules refuse an illegal move, and the words must name the marked cards."""
        if "Restart the deal" in words:
            self.history.go_to(0)
            self.restarts += 1
        if draws := re.search(r"Draw (\d+) times|Draw from the stock|Reset the stock", words):
            assert tuple(marked) == DRAW
            assert bool(self.history.position.stock) != ("Reset" in draws[0])
            for _ in range(int(draws[1] or 1)):
                self.history.play(DRAW)
        elif marked:
            move = tuple(marked)
            move = move if self.rules.is_legal(self.history.position, move) else move[::-1]
            for place in move:
                assert re.search(
                    rf"(Play|Remove|Pair|with) {rank_name(self.rank_at(place))}\b", words
                )
            self.history.play(move)
