import pytest

from game.rules.games import read_rules
from game.rules.position import NEXT, STOCK, WASTE
from game.rules.pyramid import PYRAMID
from game.web import focus, keys
from tests.support.helpers import position

# The 9 of diamonds lies under the 4 of spades alone.
PAIRS = position(
    {15: "9D", 21: "4S", 18: "5H", 24: "6C", 25: "KD", 27: "7S"}, stock="2C", waste="7H"
)


@pytest.mark.parametrize(
    ("key", "focused", "selected", "expected"),
    [
        ("ArrowRight", 21, None, 24),
        ("ArrowRight", 27, None, 27),
        ("ArrowLeft", 27, None, 25),
        ("Home", 25, None, 21),
        ("End", STOCK, None, 27),
        ("ArrowDown", 24, None, STOCK),
        ("ArrowLeft", STOCK, None, WASTE),
        ("ArrowUp", STOCK, None, 25),
        ("ArrowUp", 21, 21, 15),
        ("ArrowUp", 21, None, 21),
        ("ArrowDown", 15, 21, 21),
    ],
)
def test_arrow_keys(key, focused, selected, expected):
    reached = focus.after_key(PYRAMID, PAIRS, key, focused=focused, selected=selected, last_slot=25)
    assert reached == expected


def test_focus_goes_to_an_uncovered_card_then_the_nearest_then_the_stock():
    assert focus.nearest(PYRAMID, PAIRS.without(21), 21) == 15
    assert focus.nearest(PYRAMID, PAIRS.without(27), 27) == 25
    assert focus.nearest(PYRAMID, position({}), 0) == STOCK


def test_arrow_keys_reach_each_of_two_piles():
    rules, focused, reached = read_rules("pyramid", "two-piles"), STOCK, []
    for _ in range(3):
        focused = focus.after_key(
            rules, PAIRS, "ArrowLeft", focused=focused, selected=None, last_slot=None
        )
        reached.append(focused)
    assert reached == [NEXT, WASTE, STOCK]


@pytest.mark.parametrize(
    ("key", "code", "held", "expected"),
    [
        ("d", "KeyD", "", "draw"),
        ("D", "KeyD", "shift", "draw"),
        ("z", "KeyZ", "", None),
        ("z", "KeyZ", "control", "undo"),
        ("Z", "KeyZ", "control", "undo"),  # Caps Lock
        ("z", "KeyZ", "control shift", "redo"),
        ("r", "KeyR", "control", None),  # the browser's own
        ("z", "KeyY", "control", "undo"),  # a German layout
        ("я", "KeyZ", "control", "undo"),  # a Russian one
        ("в", "KeyD", "", "draw"),
    ],
)
def test_which_command_a_key_gives(key, code, held, expected):
    modifiers = {name: name in held for name in ("control", "shift")}
    assert keys.command_of(key, code, **modifiers, letters=True) == expected


def test_letter_keys_can_be_turned_off_but_escape_cannot():
    given_commands = [
        keys.command_of(key, "", control=False, shift=False, letters=False)
        for key in ("d", "Escape")
    ]
    assert given_commands == [None, "cancel"]
