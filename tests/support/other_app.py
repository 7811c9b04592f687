"""The game that someone is stuck on in another app, played only by what Solve tells them."""

import re
from random import Random

from game.deals.numbers import numbered_deck
from game.play.history import History
from game.rules.position import DRAW
from game.text.cards import rank_name


def half_played(rules, number, moves):
    """A numbered deal after careless moves, as Solve counts it: from zero."""
    position, rng = rules.start(numbered_deck(number)), Random(number)
    for _ in range(moves):
        legal = list(rules.legal_moves(position))
        position = rules.play(position, rng.choice([it for it in legal if it != DRAW] or legal))
    return position._replace(run=0, score=0)


class OtherApp:
    def __init__(self, rules, start):
        self.rules = rules
        self.start = start
        self.history = History(rules, start)
        self.restarts = 0

    @property
    def is_won(self):
        return not self.history.position.cards_left

    def rank_at(self, place):
        return self.history.position.card_at(place).rank

    def key_for(self, prompt):
        """The rank that Solve's prompt asks for, "gone", or None if it asks for no card."""
        if slot := re.search(r"row (\d), card (\d+)", prompt):
            card = self.start.tableau[self.rules.layout.rows[int(slot[1]) - 1][int(slot[2]) - 1]]
        elif pile := re.search(r"(waste|stock) card (\d+)", prompt):
            card = dict(enumerate(getattr(self.start, pile[1]), start=1)).get(int(pile[2]))
        elif "the waste card" in prompt:
            card = self.start.waste[-1]
        else:
            return None
        return card.rank if card else "gone"

    def obey(self, words, marked):
        """Makes the advised move, which must be legal. The words must name the marked cards."""
        if "back to where you began" in words:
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

    def type_into(self, opened):
        """Answers the prompts of the opened dialog. Returns the taps that it took."""
        opened.choose("game", self.rules.name)
        opened.choose("rules", self.rules.text)
        taps = 0
        while key := self.key_for(opened.dialog.standing_text()):
            opened.press("gone") if key == "gone" else opened.press("rank", key)
            taps += 1
        if "how many cards" in opened.dialog.standing_text():
            opened.choose("stock-size", str(len(self.start.stock)))
            taps += 2
        return taps
