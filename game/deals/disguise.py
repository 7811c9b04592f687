"""Ways to change how cards look but not how they play, so that a list of tasks can repeat."""

from game.rules import KING, RANK_NAMES, RANKS, Deck, Rules

Ranks = tuple[int, ...]  # what A, 2 ... K become
SAME_RANKS: Ranks = tuple(RANKS)


def other_ranks(rules: Rules, lap: int, deck: Deck) -> Ranks:
    """The ranks for this time through a list. Any two that went together still do."""
    if rules.pairs_cards:
        return _swapped_pairs(deck)
    if "no-wrap" in rules.words:  # only turning the ranks upside down keeps both ends apart
        return SAME_RANKS[::-1] if lap % 4 in (1, 2) else SAME_RANKS
    return tuple((rank + lap) % KING + 1 for rank in RANKS)


def mirrored_slots(rules: Rules) -> list[int]:
    """The slots in order, but each row from right to left."""
    return [slot for row in rules.layout.rows for slot in reversed(row)]


def renamed_goal(name: str, ranks: Ranks) -> str:
    return RANK_NAMES[ranks[RANK_NAMES.index(name)] - 1] if name in RANK_NAMES else name


def _swapped_pairs(deck: Deck) -> Ranks:
    """The ranks shuffled by the deck's order, so that two which made 13 still do."""
    low: list[int] = []
    for rank, _ in deck:
        if rank not in (KING, *low) and KING - rank not in low:
            low.append(rank)
    return (*low, *(KING - rank for rank in reversed(low)), KING)
