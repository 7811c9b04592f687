"""The table in a sweep of windows, text sizes and states. It is posed, so no Python loads."""

import json
from itertools import cycle, pairwise, product
from pathlib import Path

import pytest

from tests.support import still_table
from tests.support.helpers import ROOT, each_game
from tests.support.still_table import STATES, combined, house_rules, pose, text, won

REPORTED = ((740, 280), (568, 260), (533, 320), (802, 293), (360, 640), (640, 360), (820, 1180))
# The smallest windows, and both sides of each break in layout.css.
EDGES = (
    (280, 480), (280, 653), (320, 480), (320, 619), (372, 620), (390, 844), (479, 480), (599, 480),
    (600, 480), (480, 260), (480, 340), (480, 479), (620, 260), (699, 520), (700, 519), (700, 520),
    (844, 390), (714, 1000), (1024, 1024), (1280, 800), (1920, 1080),
)  # fmt: skip
TEXT_SIZES = (100, 130, 200)
LEFT_HANDED = {"page": {"data-left-handed": "on"}}
LARGE_PRINT = {"page": {"data-large-print": "on"}}
ONLY = {"page": {"data-only": ""}}
SWEEP = """([game, views]) => Object.fromEntries(JSON.parse(views).map(([state, view]) => {
  pose(game, view);
  return [state, { faults: faults(), cards: cardBoxes() }];
}))"""


@pytest.fixture
def tab(browser):
    """A frame, since one is resized far faster than a window."""
    page = browser.new_page(viewport={"width": 50, "height": 50}, reduced_motion="reduce")
    page.set_content('<iframe style="border: 0"></iframe>')
    frame = page.frames[1]
    frame.set_content(still_table.html())
    frame.add_script_tag(path=Path(__file__).with_name("fit.js"))
    yield frame
    page.close()


def resize(tab, width, height):
    tab.evaluate(
        "size => { Object.assign(frameElement, size) }", {"width": width, "height": height}
    )


def faults_in(tab, game, *views):
    states = STATES | {"won": won(game)}
    posed = [(name, combined(game, *views, state)) for name, state in states.items()]
    seen = tab.evaluate(SWEEP, [game, json.dumps(posed)])  # text crosses over much faster
    found = [f"{state}: {fault}" for state in seen for fault in seen[state]["faults"]]
    for one, other in (("quiet", "hint"), ("quiet", "stuck"), ("solution", "pad")):
        if seen[one]["cards"] != seen[other]["cards"]:
            found.append(f"cards move between {one} and {other}")
    return found


@each_game
def test_nothing_overprints_scrolls_or_is_cut_off(tab, game):
    rules = house_rules(game)
    # Five looks against three text sizes, so that each meets each.
    looks = cycle([[rules], [], [rules, LEFT_HANDED], [rules, LARGE_PRINT], [LEFT_HANDED, ONLY]])
    found = []
    for size in (*REPORTED, *EDGES):
        resize(tab, *size)
        for percent in TEXT_SIZES:
            text_size = {"page": {"style": f"font-size: {percent}%"}}
            faults = faults_in(tab, game, text_size, *next(looks))
            found += [f"{size} at {percent}%, {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_the_sweep_sees_a_message_that_does_not_fit(tab):
    resize(tab, 280, 480)
    assert "quiet: talk scrolls" in faults_in(tab, "pyramid", text(status_text="Too long. " * 80))


@each_game
def test_a_rank_never_shrinks_as_the_window_grows_and_large_print_is_larger(tab, game):
    widths = (280, 360, 412, 480, 600, 700, 820, 960, 1280, 1920)
    heights = (260, 340, 400, 480, 519, 520, 640, 800, 1000, 1180)
    measure = """() => ["off", "on"].map((print) => {
      document.documentElement.dataset.largePrint = print;
      return rankHeight("#place-27");
    })"""
    pose(tab, game)
    ranks = {}
    for width, height in product(widths, heights):
        if max(width, height) >= 480:
            resize(tab, width, height)
            ranks[width, height], large = tab.evaluate(measure)
            assert large > ranks[width, height] >= 15, (width, height)
    steps = [((a, h), (b, h)) for a, b in pairwise(widths) for h in heights]
    steps += [((w, a), (w, b)) for a, b in pairwise(heights) for w in widths]
    shrunk = [
        (a, b, ranks[a], ranks[b]) for a, b in steps if a in ranks and ranks[b] < ranks[a] - 1
    ]
    assert shrunk == []


@each_game
@pytest.mark.parametrize("look", [{}, LARGE_PRINT], ids=["usual", "large print"])
def test_every_card_has_one_face_and_a_covered_rank_shows_whole(tab, game, look):
    pose(tab, game, house_rules(game), look)
    styles = """() => new Set(all("[data-card] > .face").map((face) => {
      const [rank, picture] = ["::before", "::after"].map((part) => getComputedStyle(face, part));
      return [rank.display, rank.position, picture.display, picture.content].join();
    })).size"""
    to_spare = """() => {
      const face = document.querySelector("#place-0 > .face");
      const band = parseFloat(getComputedStyle(face).paddingTop) + rankHeight("#place-0");
      return boxOf(document.querySelector("#row-2")).top - boxOf(face).top - band;
    }"""
    for size in (*REPORTED, *EDGES):
        resize(tab, *size)
        assert tab.evaluate(styles) == 1, size
        assert tab.evaluate(to_spare) >= 0, size


def test_an_upright_phone_gives_tripeaks_tall_cards_in_spread_rows(tab):
    resize(tab, 360, 640)
    pose(tab, "tripeaks")
    top, bottom = (tab.locator(f"#place-{slot}").bounding_box() for slot in (0, 27))
    assert bottom["width"] >= 34
    assert bottom["height"] >= 72
    assert bottom["y"] + bottom["height"] - top["y"] >= 0.4 * 640


def test_the_value_badge_is_clear_of_the_suit(tab):
    pose(tab, "pyramid", {"page": {"data-show-values": "on"}, "place-27": {"data-card": "QH"}})
    gap = """(card) => {
      const face = getComputedStyle(card.firstChild);
      const suitEnd = parseFloat(face.backgroundPositionY) + parseFloat(face.backgroundSize);
      return parseFloat(getComputedStyle(card.lastChild, "::before").top) - suitEnd;
    }"""
    for size in REPORTED:
        resize(tab, *size)
        assert tab.locator("#place-27").evaluate(gap) >= 0, size


@each_game
@pytest.mark.parametrize("theme", [{}, {"page": {"data-dark": ""}}], ids=["light", "dark"])
def test_axe_finds_nothing_in_the_states_that_are_slow_to_reach(tab, game, theme):
    resize(tab, 360, 640)
    tab.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")
    for state in (STATES["pad"], won(game)):
        pose(tab, game, house_rules(game), theme, state)
        found = tab.evaluate("axe.run({rules: {'target-size': {enabled: true}}})")["violations"]
        assert [(each["id"], node["html"]) for each in found for node in each["nodes"]] == []
