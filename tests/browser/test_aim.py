"""Which card a finger or a dragged card means, while Python loads and afterwards."""

import pytest

from game.rules.position import DRAW, FOUNDATION, NEXT, STOCK, WASTE
from tests.support.helpers import first_with_move


@pytest.fixture(params=["loading", "loaded"])
def table(request):
    """Opens a link on a phone."""
    if request.param == "loaded":
        return request.getfixturevalue("phone")
    new_player, host, _ = map(request.getfixturevalue, ("new_player", "host", "gate"))
    player = new_player(size=(390, 720), has_touch=True, is_mobile=True)
    return lambda query: player.arrive(f"{host.address}?{query}")


def moves_made(player, *path):
    """Carries a finger along the path and lifts it. Any move that this makes is then undone."""
    before = player.counter("moves")
    player.touch("Start", path[0])
    for point in path[1:]:
        player.touch("Move", point)
    player.touch("End")
    made = player.counter("moves") - before
    if made:
        player.keys("Control+z")
    return made


def test_a_drop_is_aimed_by_the_card_and_not_by_the_finger(table):
    player = table("game=pyramid&deal=617")
    child, parent, partner = (player.place(slot).bounding_box() for slot in (22, 16, 23))
    x, y = corner = child["x"] + child["width"] - 4, child["y"] + child["height"] - 4
    most_of_partner = x + partner["x"] - child["x"] + 0.3 * partner["width"], y
    assert moves_made(player, corner, most_of_partner) == 1
    player.play([(23, 27)])
    on_parent = x + parent["x"] - child["x"], y + parent["y"] - child["y"]
    assert moves_made(player, corner, on_parent) == 1
    assert moves_made(player, corner, (x, y + 40)) == 0


def test_a_king_that_is_lifted_and_put_back_stays(table):
    player = table("game=pyramid&deal=617")
    x, y = king = player.point(24)
    assert moves_made(player, king, (x, y - 80), king) == 0
    assert moves_made(player, king, player.point(FOUNDATION)) == 1


def test_a_card_is_played_only_if_it_is_dragged_to_the_waste(table):
    number, (slot,) = first_with_move("tripeaks", lambda move: move != DRAW)
    player = table(f"game=tripeaks&deal={number}")
    x, y = card = player.point(slot)
    assert moves_made(player, card, (x, y - 150)) == 0
    assert player.status == "Drop it on the waste, or just tap it."
    assert moves_made(player, card, player.point(WASTE)) == 1


def test_either_of_two_piles_draws_when_dragged_to_the_empty_waste(table):
    player = table("game=pyramid&deal=617&rules=two-piles")
    for pile in (STOCK, NEXT):
        assert moves_made(player, player.point(pile), player.point(WASTE)) == 1
    assert moves_made(player, player.point(STOCK), player.point(FOUNDATION)) == 0


def press(player, x, y, kind="touch"):
    """Exactly there: Chromium would move a real touch to the button that it thinks was meant."""
    player.page.evaluate(
        """([clientX, clientY, pointerType]) => {
          const target = document.elementFromPoint(clientX, clientY);
          const options = { bubbles: true, clientX, clientY, pointerType };
          for (const type of ["pointerdown", "pointerup"]) {
            target.dispatchEvent(new PointerEvent(type, options));
          }
        }""",
        [x, y, kind],
    )
    return player.counter("moves")


def test_a_finger_that_just_misses_means_the_free_card_that_is_clearly_nearest(table):
    player = table("game=pyramid&deal=617")
    king = player.place(24).bounding_box()
    middle, bottom = king["x"] + king["width"] / 2, king["y"] + king["height"]
    assert press(player, middle, bottom + 4, "mouse") == 0
    assert press(player, king["x"] + 2, bottom + 4) == 0  # its neighbour is about as near
    assert press(player, middle - 4, king["y"] - 4) == 0  # on a covered card that shows
    assert player.page.locator("[aria-pressed=true][data-place]").count() == 0
    assert press(player, king["x"] + 8, bottom + 4) == 1


def test_a_finger_on_the_edge_of_a_face_down_card_means_the_free_card_on_it(table):
    number, (slot,) = first_with_move("tripeaks", lambda move: move == (18,))
    player = table(f"game=tripeaks&deal={number}")
    card, beneath = (player.place(each).bounding_box() for each in (slot, 9))
    assert press(player, beneath["x"] + 3, card["y"] - 14) == 0
    assert press(player, beneath["x"] + 3, card["y"] - 4) == 1


def test_a_finger_on_the_bare_table_may_miss_by_more(table):
    number, (slot,) = first_with_move("tripeaks", lambda move: move == (18,))
    player = table(f"game=tripeaks&deal={number}")
    card = player.place(slot).bounding_box()
    x, bottom = card["x"] + 10, card["y"] + card["height"]
    assert press(player, x, bottom + 22) == 0
    assert press(player, x, bottom + 16) == 1
