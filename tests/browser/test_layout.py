"""Fit, legibility and accessibility, measured on the real page."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from game.rules.position import STOCK
from tests.support.helpers import ROOT, each_game, first_losable, solution

VIEWPORTS = (
    (320, 480), (360, 640), (390, 664), (640, 360),
    (844, 390), (768, 1024), (1280, 800), (1920, 1080),
)  # fmt: skip
LEAST_CARD_WIDTH = {
    ("tripeaks", 360): 34,
    ("pyramid", 360): 48,
    ("tripeaks", 640): 58,
    ("pyramid", 640): 58,
}
DIALOGS = (
    "Choose a level", "Daily deal", "Open a deal", "Earlier games", "Share this deal",
    "Embed this game", "Statistics", "Settings and backup", "Guide", "Keyboard shortcuts", "About",
)  # fmt: skip
MEASURE = """() => [...document.querySelectorAll("#app :is(button, .counters, .said)")]
  .filter(each => each.checkVisibility({visibilityProperty: true}))
  .map(each => ({
    name: each.dataset.place ?? each.textContent.trim(),
    kind: each.closest(".tableau") ? "slot" : each.dataset.place ? "pile" : each.localName,
    spills: !each.dataset.place && each.scrollWidth > each.clientWidth + 1,
    ...each.getBoundingClientRect().toJSON(),
  }))"""
SCROLLS = """["Width", "Height"].map(side =>
  document.documentElement["scroll" + side] > window["inner" + side])"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 0.5


def assert_fits(player, size):
    player.page.set_viewport_size({"width": size[0], "height": size[1]})
    player.page.wait_for_function("!document.querySelector('#win').getAnimations().length")
    boxes = player.page.evaluate(MEASURE)
    assert player.page.evaluate(SCROLLS) == [False, False], size
    for box in boxes:
        assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) >= 0
        assert box["kind"] != "button" or min(box["width"], box["height"]) >= 43.99, (size, box)
        assert not box["spills"], (size, box)
    for one, other in combinations(boxes, 2):
        if not one["kind"] == other["kind"] == "slot":
            assert not overlap(one, other), (size, one["name"], other["name"])
    return boxes


@each_game
def test_everything_fits_at_every_size_in_every_state(visit, game):
    number, line = first_losable(game)
    player = visit(f"game={game}&level=hard")
    for size in VIEWPORTS:
        boxes = assert_fits(player, size)
        assert {"New Game", "Restart Deal", "Hint", "Undo", "Redo"} <= {b["name"] for b in boxes}
        narrowest = min(box["width"] for box in boxes if box["kind"] == "slot")
        assert narrowest >= LEAST_CARD_WIDTH.get((game, size[0]), 30), size

    player.open(player.page.url.replace("level=hard", f"deal={number}&coach=on"))
    for step in (
        lambda: player.play(line),
        lambda: player.press("Review"),
        lambda: player.press("End review", "Restart Deal"),
        lambda: player.play(solution(game, number)),
    ):
        step()
        for size in VIEWPORTS:
            assert_fits(player, size)


@each_game
def test_the_left_handed_layout_mirrors_the_piles_and_fits(visit, game):
    player = visit(f"game={game}&daily=2026-12-25")
    assert player.point(STOCK)[0] > 640
    player.press("Settings")
    player.page.get_by_role("switch", name="Left-handed").check()
    player.press("Close")
    assert player.point(STOCK)[0] < 640
    for size in VIEWPORTS:
        assert_fits(player, size)


@each_game
def test_tiny_frames_scroll_one_way_and_small_cards_stay_readable(visit, game):
    player = visit(f"game={game}", size=(320, 256))
    assert player.page.evaluate(SCROLLS) == [False, True]

    player.page.set_viewport_size({"width": 360, "height": 640})
    sizes = player.place(27).evaluate(
        "card => getComputedStyle(card.firstChild, '::before').maskSize"
    )
    assert float(sizes.split(",")[0].split()[1].removesuffix("px")) >= 15  # the rank's height
    step = player.point(27)[1] - player.point(17 if game == "tripeaks" else 20)[1]
    assert step >= player.place(27).bounding_box()["width"] / 2  # a covered index shows whole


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


def violations(player):
    page = player.page
    page.wait_for_function("!document.querySelector('dialog[open]')?.getAnimations().length")
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")
    found = page.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
    return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"]]


@each_game
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_the_table(visit, game, theme):
    number, line = first_losable(game)
    query = f"game={game}&deal={number}&theme={theme}&coach=on"
    player = visit(query, size=(360, 640), reduced_motion="reduce")
    assert violations(player) == []
    player.play(line)
    assert violations(player) == []
    player.press("Review")
    assert violations(player) == []
    player.press("End review", "Restart Deal")
    player.play(solution(game, number))
    assert violations(player) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_dialog(visit, scheme):
    player = visit(size=(320, 480), color_scheme=scheme, reduced_motion="reduce")
    assert player.page.evaluate("getComputedStyle(document.body).colorScheme") == scheme
    player.play([(STOCK,)])
    player.press("New Game", "Menu")
    assert violations(player) == []
    for name in DIALOGS:
        player.press(name)
        dialog = player.page.locator("dialog[open]")
        assert dialog.evaluate("it => it.scrollWidth <= it.clientWidth"), name
        if name == "Open a deal":
            player.page.get_by_role("textbox").fill("1")
        assert violations(player) == [], name
        for tab in ("Pyramid", "Questions") * (name == "Guide"):
            player.press(tab)
            assert violations(player) == [], tab
            assert dialog.evaluate("it => it.scrollWidth <= it.clientWidth"), tab
        player.press("Close", "Menu")


def test_forced_colours_keep_the_cards_and_the_focus_ring(visit):
    player = visit(forced_colors="active", color_scheme="dark")
    player.page.keyboard.press("End")
    expect(player.place(27).locator(".face")).to_have_css("background-color", "rgb(255, 254, 250)")
    expect(player.place(27).locator(".mark")).to_have_css("outline-style", "solid")
