"""What just happened on the table, and moves in words."""

from game.rules import DRAW, NEXT, WASTE, Card, Move, Position, Rules
from game.rules.pyramid import TOTAL
from game.text import places
from game.text.cards import any_card_of, card_name, rank_name
from game.text.language import Counted, Sentence, sentences

# Translators: for someone who has never played, so they avoid the word "waste".
TIPS = {
    "tripeaks": Sentence(
        "Clear the peaks: tap a card one higher or lower than the one below, or tap the stock."
    ),
    "pyramid": Sentence(
        "Clear the pyramid: tap two free cards that make 13, a king, or the stock."
    ),
}
SELECTED = Sentence("{card} selected.")
DESELECTED = Sentence("Selection cleared.")
# Translators: {card} is "5" or "ace", and {rank} is "an 8" or "a queen".
NEEDS = Sentence("{card} needs {rank}.")
DREW = Sentence("Drew {card}. {count} in the stock.")
WAS_RESET = Sentence("Stock reset.")
TO_DRAW = Counted("{count} card to draw.", "{count} cards to draw.")
PLAYED = Sentence("{card} played.")
REMOVED_ONE = Sentence("{first} removed.")
REMOVED_TWO = Sentence("{first} and {second} removed.")
UNCOVERED_ONE = Sentence("Uncovered {first}.")
UNCOVERED_TWO = Sentence("Uncovered {first} and {second}.")
# Translators: how many cards are still on the table.
LEFT = Sentence("{count} left.")
POINTS = Counted("{count} point.", "{count} points.")
# Translators: {move} is a whole sentence, such as "Draw from the stock."
UNDONE = Sentence("Undone: {move}")
LAST_UNDONE = Sentence("Move undone.")
NOTHING_TO_UNDO = Sentence("Nothing to undo.")
NOTHING_TO_REDO = Sentence("Nothing to redo.")
RESTARTED = Sentence("Deal restarted.")
REDO_REPLAYS = Sentence("Redo replays your moves.")
BACK_WHERE_YOU_WERE = Sentence("Back where you were.")
STUCK = Sentence("No moves left.")
PYRAMID_STUCK = Sentence("The pyramid is stuck.")
WON = Counted("You won in {count} move!", "You won in {count} moves!")
SOLVED = Counted("Solved in {count} move!", "Solved in {count} moves!")
# Translators: the last item of a spoken list. {cards} are cards with their places.
ALSO_MARKED = Sentence("also marked: {cards}")
SCORE = Sentence("Score {score}.")

DO_DRAW = Sentence("Draw from the stock.")
DO_DRAWS = Counted("Draw {count} time.", "Draw {count} times.")
DO_RESET = Sentence("Reset the stock.")
DO_PLAY = Sentence("Play {card}.")
DO_REMOVE = Sentence("Remove {card}.")
DO_PAIR = Sentence("Pair {first} with {second}.")


def stuck(rules: Rules, position: Position) -> str:
    """Tells of a dead end. Pyramid's may still allow draws, and removals from stock and waste."""
    return PYRAMID_STUCK() if position.cards_left and any(rules.legal_moves(position)) else STUCK()


def instruction(
    rules: Rules, position: Position, move: Move, name: places.Namer = card_name
) -> str:
    if move == DRAW:
        return DO_DRAW() if position.stock else DO_RESET()
    first, *second = map(name, position.cards_at(move))
    if second:
        return DO_PAIR(first=first, second=second[0])
    return DO_PLAY(card=first) if rules.destination is WASTE else DO_REMOVE(card=first)


def whereabouts(
    rules: Rules, position: Position, move: Move, name: places.Namer = card_name
) -> str:
    """Says where cards are, for a screen reader, in place of the marks on the table."""
    cards = [(place, card) for place in move if (card := position.card_at(place))]
    return "; ".join(places.at(rules, place, name(card)) for place, card in cards)


def marked_cards(rules: Rules, position: Position, move: Move, named: Move) -> str:
    """Where an advised move is, and then the other cards that its reason names."""
    where = whereabouts(rules, position, move)
    others = whereabouts(rules, position, tuple(place for place in named if place not in move))
    return "; ".join(filter(None, (where, others and ALSO_MARKED(cards=others))))


def needs(rules: Rules, card: Card, *, names_partner: bool) -> str:
    if names_partner:
        return NEEDS(card=rank_name(card.rank), rank=any_card_of(rules.partner_ranks(card.rank)[0]))
    return f"{card.rank} + ? = {TOTAL}"


def finished_sum(first: Card, second: Card) -> str:
    return f"{first.rank} + {second.rank} = {TOTAL}"


def played(rules: Rules, before: Position, move: Move, after: Position) -> str:
    stock_top = places.stock_top(rules, after) if move == DRAW or NEXT in move else ""
    if move == DRAW and not before.stock:
        return sentences(
            WAS_RESET(), TO_DRAW(len(after.stock)), places.resets(rules, after), stock_top
        )
    if move == DRAW:
        return sentences(DREW(card=card_name(after.waste[-1]), count=len(after.stock)), stock_top)
    cards = before.cards_at(move)
    if rules.destination is WASTE:
        gone = PLAYED(card=card_name(cards[0]))
    else:
        (gone,) = _in_twos(REMOVED_ONE, REMOVED_TWO, [rank_name(card.rank) for card in cards])
    layout = rules.layout
    parents = {parent for slot in move if isinstance(slot, int) for parent in layout.parents[slot]}
    opened = tuple(slot for slot in sorted(parents) if not layout.covering(after.tableau, slot))
    return sentences(
        gone,
        *_in_twos(UNCOVERED_ONE, UNCOVERED_TWO, list(map(card_name, after.cards_at(opened)))),
        places.waste(after) if WASTE in move else "",
        stock_top,
        LEFT(count=after.cards_left),
    )


def _in_twos(one: Sentence, two: Sentence, names: list[str]) -> list[str]:
    pairs = [names[index : index + 2] for index in range(0, len(names), 2)]
    return [(two if pair[1:] else one)(first=pair[0], second=pair[-1]) for pair in pairs]
