"""The pad of ranks, in Solve and on the table."""

from game.assist.draft import Draft
from game.rules.deck import RANK_LETTERS, RANKS
from game.text.cards import RANK_WORDS, rank_name
from game.view.attributes import Node, button, enabled_if


def rank_buttons(draft: Draft, index: int | None) -> list[Node]:
    """`index` is the place being corrected, whose own rank is never used up."""
    return [
        button(
            "rank",
            rank,
            {
                "text": letter.replace("T", "10"),
                "aria-label": rank_name(rank) if rank in RANK_WORDS else None,
                **enabled_if(draft.choices(index, rank)),
            },
        )
        for rank, letter in zip(RANKS, RANK_LETTERS, strict=True)
    ]
