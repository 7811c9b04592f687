import pytest

from game.deals.numbers import numbered_deck
from game.rules.games import GAMES
from game.rules.layout import Layout
from game.solve.outlines import OutlineSets, UnsupportedLayoutError, outline_sets


@pytest.mark.parametrize(("game", "count"), [("pyramid", 1430), ("tripeaks", 22932)])
def test_outlines_are_numbered_without_gaps_and_know_what_is_exposed(game, count):
    layout = GAMES[game].layout
    sets = outline_sets(layout)
    full = numbered_deck(1)[:28]
    seen, waiting = set(), [full]
    while waiting:
        tableau = waiting.pop()
        if tableau not in seen:
            seen.add(tableau)
            number, exposed = sets.number(tableau), layout.exposed(tableau)
            assert [slot for slot in layout.slots if sets.exposed_in[slot] >> number & 1] == exposed
            assert sets.cards_in(number, full) == tableau
            waiting += [(*tableau[:slot], None, *tableau[slot + 1 :]) for slot in exposed]
    assert sorted(map(sets.number, seen)) == list(range(count))


def test_the_worked_example_in_the_manual():
    sets = OutlineSets(Layout([1], [0, 2]))
    assert (sets.weight, sets.exposed_in) == ([1, 1, 2], [0b01000, 0b00101, 0b00011])
    assert sets.remove(0b00111, [1]) == 0b01010


@pytest.mark.parametrize(
    "rows",
    [[range(0, 14, 2)] * 5, [[0, 2], [1]], [[1], [0, 4]]],
    ids=["Golf", "upside down", "one child"],
)
def test_a_layout_that_cannot_be_numbered_is_refused(rows):
    with pytest.raises(UnsupportedLayoutError, match="cannot number this layout: slot"):
        OutlineSets(Layout(*rows))
