"""The table in a sweep of windows, text sizes and states. It is posed, so no Python loads."""

import json
from itertools import cycle, pairwise, product
from pathlib import Path

import pytest

from game.text.language import LANGUAGES
from tests.support import still_table
from tests.support.helpers import ROOT, each_game
from tests.support.still_table import HOUSE_RULES, WORDY, combined, looking, said, states

REPORTED = ((740, 280), (568, 260), (533, 320), (802, 293), (360, 640), (640, 360), (820, 1180))
# The smallest windows, and both sides of each break in layout.css.
EDGES = (
    (280, 480), (280, 653), (320, 480), (320, 619), (372, 620), (390, 844), (479, 480), (599, 480),
    (600, 480), (480, 260), (480, 340), (480, 479), (620, 260), (699, 520), (700, 519), (700, 520),
    (844, 390), (714, 1000), (1024, 1024), (1280, 800), (1920, 1080),
)  # fmt: skip
SWEEP = """views => Object.fromEntries(JSON.parse(views).map(([state, view]) => {
  pose(view);
  return [state, { faults: faults(), cards: rowBoxes() }];
}))"""


@pytest.fixture(scope="module")
def holder(browser):
    page = browser.new_page(viewport={"width": 50, "height": 50}, reduced_motion="reduce")
    yield page
    page.close()


@pytest.fixture
def open_tab(holder):
    """A frame, since one is resized far faster than a window."""

    def make(language="en"):
        holder.set_content('<iframe style="border: 0"></iframe>')
        frame = holder.main_frame.child_frames[-1]
        frame.set_content(still_table.html(language))
        frame.add_script_tag(path=Path(__file__).with_name("fit.js"))
        return frame

    return make


@pytest.fixture
def tab(open_tab):
    return open_tab()


def resize(tab, width, height):
    tab.evaluate(
        "size => { Object.assign(frameElement, size) }", {"width": width, "height": height}
    )


def pose(tab, *views):
    tab.evaluate("view => pose(JSON.parse(view))", json.dumps(combined(*views)))


def faults_in(tab, views, *changes):
    posed = [(name, combined(view, *changes)) for name, view in views.items()]
    seen = tab.evaluate(SWEEP, json.dumps(posed))  # text crosses over much faster
    found = [f"{state}: {fault}" for state in seen for fault in seen[state]["faults"]]
    for state in ("failed", "hint", "stuck", "review", "won"):
        if seen[state]["cards"] != seen["new"]["cards"]:
            found.append(f"{state}: the cards have moved")
    return found


@each_game
def test_nothing_overprints_scrolls_or_is_cut_off(tab, game):
    house = HOUSE_RULES[game]
    # Five looks, so that each meets each text size.
    looks = cycle([
        (house,), ("classic",), (house, "left-handed"), (house, "large-print"),
        ("classic", "left-handed", "only"),
    ])  # fmt: skip
    found = []
    for size, percent in (*product(REPORTED, (100, 130, 200)), *product(EDGES, (100, 200))):
        rules, *look = next(looks)
        resize(tab, *size)
        faults = faults_in(tab, states(game, rules), looking(*look, text_size=percent))
        found += [f"{size} at {percent}%, {rules} {look}, {fault}" for fault in faults]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", [WORDY, *list(LANGUAGES)[1:]])
def test_every_language_fits_a_phone_either_way_up(open_tab, language):
    tab, found = open_tab(language), []
    for (game, rules), size in product(HOUSE_RULES.items(), ((360, 640), (640, 360))):
        resize(tab, *size)
        found += [
            f"{game} {size}, {fault}" for fault in faults_in(tab, states(game, rules, language))
        ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("game", "size", "stay"),
    [
        ("pyramid", (360, 640), True),
        ("tripeaks", (640, 360), True),
        ("pyramid", (640, 360), False),
        ("tripeaks", (280, 480), False),
    ],
)
def test_the_counters_give_way_to_a_caption_only_where_it_needs_their_room(tab, game, size, stay):
    resize(tab, *size)
    for state, is_seen in (("new", True), ("review", stay)):
        pose(tab, states(game)[state])
        assert tab.evaluate('isSeen(byId("moves"))') == is_seen, state


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (said(text="Too long. " * 80), "talk scrolls"),
        ({"place-waste": {"style": "position: absolute"}}, "place-stock overprints place-waste"),
        ({"redo": {"style": "translate: 30px"}}, "redo is cut off"),
        ({"undo": {"style": "scale: 0.9"}}, "undo is too small"),
        ({"app": {"style": "min-height: 600px"}}, "the page scrolls"),
    ],
)
def test_the_sweep_sees_each_kind_of_fault(tab, change, fault):
    resize(tab, 280, 480)
    assert f"new: {fault}" in faults_in(tab, states("pyramid"), change)


@each_game
def test_a_rank_never_shrinks_as_the_window_grows_and_large_print_is_larger(tab, game):
    widths = (280, 360, 412, 480, 600, 700, 820, 960, 1280, 1920)
    heights = (260, 340, 400, 480, 519, 520, 640, 800, 1000, 1180)
    measure = """([width, height]) => ["off", "on"].map((print) => {
      Object.assign(frameElement, { width, height });
      document.documentElement.dataset.largePrint = print;
      return rankHeight("#place-27");
    })"""
    pose(tab, states(game)["new"])
    ranks = {}
    for size in product(widths, heights):
        if max(size) >= 480:
            ranks[size], large = tab.evaluate(measure, size)
            assert large > ranks[size] >= 15, size
    steps = [((a, h), (b, h)) for a, b in pairwise(widths) for h in heights]
    steps += [((w, a), (w, b)) for a, b in pairwise(heights) for w in widths]
    shrunk = [
        (a, b, ranks[a], ranks[b]) for a, b in steps if a in ranks and ranks[b] < ranks[a] - 1
    ]
    assert shrunk == []


@each_game
@pytest.mark.parametrize("look", [(), ("large-print",)], ids=["usual", "large print"])
def test_every_card_has_one_face_and_a_covered_rank_shows_whole(tab, game, look):
    pose(tab, states(game, HOUSE_RULES[game])["new"], looking(*look))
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


@each_game
def test_cards_are_wide_enough_to_tap(tab, game):
    pose(tab, states(game)["new"])
    on_a_phone = {(360, 640): 34 if game == "tripeaks" else 48, (640, 360): 58}
    others = ((320, 480), (390, 664), (844, 390), (768, 1024), (1280, 800), (1920, 1080))
    for size, least in (dict.fromkeys(others, 30) | on_a_phone).items():
        resize(tab, *size)
        assert tab.evaluate('boxOf(byId("place-27")).width') >= least, size


def test_an_upright_phone_gives_tripeaks_tall_cards_in_spread_rows(tab):
    resize(tab, 360, 640)
    pose(tab, states("tripeaks")["new"])
    top, bottom = (tab.locator(f"#place-{slot}").bounding_box() for slot in (0, 27))
    assert 72 <= bottom["height"] <= 2.2 * bottom["width"]
    assert bottom["y"] + bottom["height"] - top["y"] >= 0.4 * 640


@pytest.mark.parametrize("look", [(), ("large-print",)], ids=["usual", "large print"])
def test_the_value_badge_is_clear_of_the_suit(tab, look):
    queen = {"place-27": {"data-card": "QH"}}
    pose(tab, states("pyramid")["new"], looking("show-values", *look), queen)
    measure = """(card) => {
      const face = getComputedStyle(card.firstChild);
      const badge = getComputedStyle(card.lastChild, "::before");
      const suitEnd = parseFloat(face.backgroundPositionY) + parseFloat(face.backgroundSize);
      return [badge.content, parseFloat(badge.top) >= suitEnd];
    }"""
    for size in REPORTED:
        resize(tab, *size)
        assert tab.locator("#place-27").evaluate(measure) == ['"12"', True], size


@each_game
@pytest.mark.parametrize("theme", [(), ("dark",)], ids=["light", "dark"])
def test_axe_finds_nothing_in_any_state(tab, game, theme):
    resize(tab, 360, 640)
    tab.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")
    check = "axe.run({rules: {'target-size': {enabled: true}}}).then(it => it.violations)"
    for state, view in states(game, HOUSE_RULES[game]).items():
        pose(tab, view, looking(*theme))
        found = [
            (each["id"], node["html"]) for each in tab.evaluate(check) for node in each["nodes"]
        ]
        assert found == [], state
