"""Which cards the player has had help with. It goes by ranks, since suits never matter."""

from binascii import crc32
from collections.abc import Container, Iterable
from typing import NamedTuple

from game.play.game import Game
from game.play.replay import Solution
from game.records.fields import Record, optional
from game.records.saves import Saves
from game.records.store import Store
from game.rules import DECK_SIZE, RANK_LETTERS, WASTE, Card, Position, Rules

HELP = "help:"
GONE, UNKNOWN = "-", "?"
# With fewer known cards than this, a position could belong to many deals by chance.
ENOUGH_CARDS = 10


class Ranks(NamedTuple):
    """A position with one letter for each card."""

    slots: str
    waste: str
    stock: str

    @property
    def text(self) -> str:
        return "/".join(self)

    @property
    def checksum(self) -> str:
        return f"{crc32(self.text.encode()):08x}"

    @property
    def known(self) -> int:
        return sum(letter in RANK_LETTERS for letter in self.text)

    def could_follow(self, rules: Rules, start: "Ranks") -> bool:
        """Whether these cards lie as they would at some point of a game from that start."""
        if not _agree(self.slots, start.slots):
            return False
        if WASTE not in rules.playable_piles:  # then the stock only ever loses its first card
            return _agree(self.stock[::-1], start.stock[::-1])
        remaining = iter(start.waste + start.stock)  # any may leave, but the rest keep their order
        return all(letter in remaining for letter in self.waste + self.stock if letter != UNKNOWN)

    def belongs_to(self, rules: Rules, start: "Ranks") -> bool:
        """Whether it is that start, or follows it too closely for chance."""
        # A card of a pile from which any card may leave could match by chance, so it counts half.
        telling = self._replace(waste="", stock="" if WASTE in rules.playable_piles else self.stock)
        weight = telling.known + (self.known - telling.known) // 2
        return self == start or (weight >= ENOUGH_CARDS and self.could_follow(rules, start))


def _agree(letters: str, others: str) -> bool:
    return len(letters) <= len(others) and all(
        letter in (GONE, UNKNOWN, other) for letter, other in zip(letters, others, strict=False)
    )


def ranks_of(position: Position, unknown: Container[Card] = ()) -> Ranks:
    def letters(cards: Iterable[Card | None]) -> str:
        return "".join(
            GONE if not card else UNKNOWN if card in unknown else card.code[0] for card in cards
        )

    return Ranks(letters(position.tableau), letters(position.waste), letters(position.stock))


class Helped(NamedTuple):
    """One game's help record. A whole deal needs only a checksum, which keeps years of it small."""

    deals: frozenset[str] = frozenset()
    positions: frozenset[Ranks] = frozenset()

    def merged(self, other: "Helped") -> "Helped":
        return Helped(self.deals | other.deals, self.positions | other.positions)


def parse_help(record: Record) -> Helped:
    deals, positions = ((optional(record, name, str) or "").split() for name in Helped._fields)
    parts = [text.split("/") for text in positions]
    if any(len(each) != len(Ranks._fields) for each in parts):
        raise ValueError("positions")
    return Helped(frozenset(deals), frozenset(map(Ranks._make, parts)))


def help_record(helped: Helped) -> Record:
    return {
        "deals": " ".join(sorted(helped.deals)) or None,
        "positions": " ".join(sorted(each.text for each in helped.positions)) or None,
    }


class Help:
    """Remembers the help that no save carries: Solve's, and that of saves that were dropped."""

    def __init__(self, store: Store, saves: Saves) -> None:
        self._store = store
        self._saves = saves

    def _stored(self, rules: Rules) -> Helped:
        return self._store.read(HELP + rules.name, parse_help) or Helped()

    def remember(self, rules: Rules, ranks: Ranks) -> None:
        stored = self._stored(rules)
        if ranks.known == DECK_SIZE and GONE not in ranks.slots and _is_fresh(rules, ranks):
            new = Helped(deals=frozenset([ranks.checksum]))
        elif any(each.belongs_to(rules, ranks) for each in stored.positions):
            return  # known already: each step of a led game is a position of the same deal
        else:
            new = Helped(positions=frozenset([ranks]))
        if (merged := stored.merged(new)) != stored:
            self._store.write(HELP + rules.name, help_record(merged))

    def note_solution(self, solution: Solution, on_table: Game) -> bool:
        """Remembers the cards of a solution on show. Returns whether they are that game's."""
        rules, start = solution.history.rules, solution.history.positions[0]
        if start == on_table.start and not solution.unknown:
            return True
        ranks = ranks_of(start, solution.unknown)
        self.remember(rules, ranks)
        self._remember_puzzles_at(rules, ranks)
        return rules.name == on_table.rules.name and (
            _stands_at(on_table, rules, ranks) or ranks.belongs_to(rules, ranks_of(on_table.start))
        )

    def _remember_puzzles_at(self, rules: Rules, ranks: Ranks) -> None:
        """Remembers each puzzle that was left at these cards, too few to be recognised later."""
        for identity, saved in self._saves.summaries().items():
            is_left = saved.is_unfinished and saved.deal.mode.is_set_task
            if not (is_left and saved.rules.name == rules.name):
                continue
            start = ranks_of(saved.deal.start(saved.rules))
            game = self._saves.load(identity) if ranks.could_follow(rules, start) else None
            if game and _stands_at(game, rules, ranks):
                self.remember(saved.rules, start)

    def recall(self, game: Game) -> None:
        """Marks the game as helped if its cards have had help anywhere."""
        game.helped = game.helped or self.was_given(game.rules, game.start)

    def was_given(self, rules: Rules, start: Position) -> bool:
        """Whether any position of this deal has had help, in any game and under any rules."""
        stored, ranks = self._stored(rules), ranks_of(start)
        in_saves = map(ranks_of, self._saves.helped_starts(rules.name))
        return ranks.checksum in stored.deals or any(
            each.belongs_to(rules, ranks) for each in (*stored.positions, *in_saves)
        )


def _stands_at(game: Game, rules: Rules, ranks: Ranks) -> bool:
    """Whether these are the cards of the game as it stands, however few are left."""
    is_same_table = ranks.slots == ranks_of(game.history.position).slots
    return is_same_table and ranks.could_follow(rules, ranks_of(game.start))


def _is_fresh(rules: Rules, ranks: Ranks) -> bool:
    """Whether no card has been drawn yet."""
    return len(ranks.waste) == rules.start_waste_size
