"""Fit and accessibility of the running game. test_fit.py sweeps many more windows and states."""

from pathlib import Path

from playwright.sync_api import expect

from game.rules.position import STOCK
from tests.support.helpers import ROOT, each_game, first_losable, solution

SCROLLS = """["Width", "Height"].map(side =>
  document.documentElement["scroll" + side] > window["inner" + side])"""
VIOLATIONS = """axe.run({ rules: { "target-size": { enabled: true } } })
  .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(it => id + it.html)))"""


@each_game
def test_a_game_fits_and_passes_axe_from_the_deal_to_the_win(visit, game):
    number, line = first_losable(game)
    player = visit(f"game={game}&deal={number}&coach=on", reduced_motion="reduce")
    for script in (Path(__file__).with_name("fit.js"), ROOT / "node_modules/axe-core/axe.min.js"):
        player.page.add_script_tag(path=script)
    for buttons, moves in (
        ((), []),
        ((), line),
        (("Review",), []),
        (("End review", "Restart Deal"), solution(game, number)),
    ):
        player.press(*buttons)
        player.play(moves)
        for size in ((320, 480), (640, 360), (1280, 800), (360, 640)):
            player.resize(size)
            assert player.page.evaluate("faults()") == [], (size, buttons)
        assert player.page.evaluate(VIOLATIONS) == []
    assert player.state == "won"


@each_game
def test_the_left_handed_layout_mirrors_the_piles(desk, game):
    player = desk(f"game={game}&deal=1")
    for is_left_handed in (True, False):
        player.press("Menu", "Settings")
        player.switch("Left-handed").set_checked(is_left_handed)
        player.press("Close", "Close")
        assert (player.point(STOCK)[0] < 640) == is_left_handed


@each_game
def test_a_tiny_frame_scrolls_one_way_only(desk, game):
    player = desk(f"game={game}&deal=1")
    player.resize((320, 256))
    assert player.page.evaluate(SCROLLS) == [False, True]


def test_slips_and_colour_blindness_are_allowed_for(visit):
    player = visit("game=pyramid", size=(360, 640), reduced_motion="reduce")
    undo = player.button("Undo").bounding_box()
    for name in ("New Game", "Restart Deal"):
        box = player.button(name).bounding_box()
        assert undo["x"] - box["x"] - box["width"] >= 44

    slot = next(n for n in range(21, 28) if player.faces()[str(n)][0] != "K")
    face = player.place(slot).locator(".face")
    resting = face.bounding_box()["y"]
    player.tap(slot)
    assert face.bounding_box()["y"] > resting + 4
    player.press("Hint")
    shape = "mark => getComputedStyle(mark, '::after').height"
    assert player.page.locator("[data-hint] .mark").first.evaluate(shape) == "16px"


def test_forced_colours_keep_the_cards_and_the_focus_ring(visit):
    player = visit(forced_colors="active", color_scheme="dark")
    player.page.keyboard.press("End")
    expect(player.place(27).locator(".face")).to_have_css("background-color", "rgb(255, 254, 250)")
    expect(player.place(27).locator(".mark")).to_have_css("outline-style", "solid")
