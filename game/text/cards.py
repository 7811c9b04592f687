"""The names of cards and ranks, which other sentences take as fields."""

from game.rules import ACE, JACK, KING, QUEEN, Card
from game.text.language import Sentence

# Translators: a card's name. It stands in sentences with no article, as subject or object.
CARD = Sentence("{rank} of {suit}")
SUITS = {
    "C": Sentence("clubs"),
    "D": Sentence("diamonds"),
    "H": Sentence("hearts"),
    "S": Sentence("spades"),
}
RANK_WORDS = {
    ACE: Sentence("ace"),
    JACK: Sentence("jack"),
    QUEEN: Sentence("queen"),
    KING: Sentence("king"),
}
# Translators: several cards of one rank, with no article.
RANK_PLURALS = (
    *(Sentence("aces"), Sentence("2s"), Sentence("3s"), Sentence("4s"), Sentence("5s")),
    *(Sentence("6s"), Sentence("7s"), Sentence("8s"), Sentence("9s"), Sentence("10s")),
    *(Sentence("jacks"), Sentence("queens"), Sentence("kings")),
)
# These only ever stand as a direct object: "Play an 8", "Needs a queen".
ANY_CARD_OF = (
    Sentence("an ace", "direct object"),
    Sentence("a 2", "direct object"),
    Sentence("a 3", "direct object"),
    Sentence("a 4", "direct object"),
    Sentence("a 5", "direct object"),
    Sentence("a 6", "direct object"),
    Sentence("a 7", "direct object"),
    Sentence("an 8", "direct object"),
    Sentence("a 9", "direct object"),
    Sentence("a 10", "direct object"),
    Sentence("a jack", "direct object"),
    Sentence("a queen", "direct object"),
    Sentence("a king", "direct object"),
)


def rank_name(rank: int) -> str:
    return RANK_WORDS[rank]() if rank in RANK_WORDS else str(rank)


def rank_plural(rank: int) -> str:
    return RANK_PLURALS[rank - ACE]()


def card_name(card: Card) -> str:
    return CARD(rank=rank_name(card.rank), suit=SUITS[card.suit]())


def any_card_of(rank: int) -> str:
    return ANY_CARD_OF[rank - ACE]()
