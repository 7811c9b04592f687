import pytest

from game.records.reconcile import reconcile


def copy(moves, **fields):
    record = {"game": "tripeaks", "cards": "same", "time": 1, "cursor": len(moves.split())}
    return record | {"moves": moves} | fields


@pytest.mark.parametrize(
    ("stored", "other", "base", "kept"),
    [
        ("draw", "draw 7H", None, ["draw 7H"]),
        ("draw 7H", "draw", None, ["draw 7H"]),
        ("draw 7H", "draw 9S", None, ["draw 7H", "draw 9S"]),
        ("draw 7H", "draw 9S", ("draw 7H", 2), ["draw 9S"]),  # an undo, and another move
        ("draw 7H", "draw", ("draw", 1), ["draw 7H"]),
        ("draw draw", "draw", ("", 0), ["draw draw", "draw"]),
        ("draw", "draw", ("", 0), ["draw"]),
    ],
)
def test_every_line_that_was_played_is_kept_with_the_help_of_both(stored, other, base, kept):
    copies = reconcile(copy(stored, helped=True), copy(other), base)
    assert [(each["moves"], each["helped"]) for each in copies] == [(line, True) for line in kept]


def test_two_deals_under_one_id_share_nothing():
    copies = [copy("draw", helped=True), copy("draw", cards="other")]
    assert reconcile(*copies) == copies
