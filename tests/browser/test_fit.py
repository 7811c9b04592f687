"""The table in a sweep of windows, text sizes and states. It is posed, so no Python loads."""

import json
from itertools import cycle, pairwise, product

import pytest

from game.text.language import LANGUAGES
from tests.support.helpers import ROOT, each_game
from tests.support.still_frame import EDGES, REPORTED, in_each_window, pose, resize, still_frame
from tests.support.still_table import CLOCK, HOUSE_RULES, WORDY, combined, looking, said, states

SWEEP = """views => Object.fromEntries(JSON.parse(views).map(([state, view]) => {
  pose(view);
  return [state, { faults: faults(), cards: rowBoxes() }];
}))"""
WRAPPED_TABS = 'all(".tabs > *").filter((tab) => linesOf(tab).length > 1).map((tab) => tab.id)'


@pytest.fixture(scope="module")
def tab(browser):
    with still_frame(browser) as frame:
        yield frame


def faults_in(tab, views, *changes):
    posed = [(name, combined(view, *changes)) for name, view in views.items()]
    seen = tab.evaluate(SWEEP, json.dumps(posed))  # text crosses over much faster
    found = [f"{state}: {fault}" for state in seen for fault in seen[state]["faults"]]
    # Those left out have taller controls, or other cards.
    for state in seen.keys() - {"solution", "pad", "review", "ascent", "ascent over"}:
        if seen[state]["cards"] != seen["new"]["cards"]:
            found.append(f"{state}: the cards have moved")
    return found


@each_game
def test_nothing_overprints_scrolls_or_is_cut_off(tab, game):
    house = HOUSE_RULES[game]
    # Seven looks, so that each meets each text size.
    looks = cycle([
        (house,), ("classic",), (house, "left-handed"), (house, "large-print"),
        ("classic", "left-handed", "only"), ("large",), ("small", "left-handed"),
    ])  # fmt: skip
    found = []
    for size, percent in (*product(REPORTED, (100, 130, 200)), *product(EDGES, (100, 200))):
        rules, *look = next(looks)
        resize(tab, *size)
        faults = faults_in(tab, states(game, rules), looking(*look, text_size=percent))
        found += [f"{size} at {percent}%, {rules} {look}, {fault}" for fault in faults]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("language", [WORDY, *list(LANGUAGES)[1:]])
def test_every_language_fits_a_phone_either_way_up(browser, language):
    found, windows = [], [((360, 640), ()), ((640, 360), ())]
    if language == "de":  # the longest words
        windows.append(((844, 340), ("large-print",)))
    with still_frame(browser, language) as tab:
        for game, (size, look) in product(HOUSE_RULES, windows):
            resize(tab, *size)
            for rules in (HOUSE_RULES[game], "large"):
                faults = faults_in(tab, states(game, rules, language), looking(*look))
                found += [f"{game} {rules} {size}, {fault}" for fault in faults]
            if language != WORDY:
                found += [f"{size}, {name} wraps" for name in tab.evaluate(WRAPPED_TABS)]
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
def test_a_rank_keeps_its_size_as_the_window_grows_and_large_print_is_larger(tab, game):
    widths = (280, 360, 412, 480, 600, 700, 820, 960, 1280, 1920)
    heights = (260, 340, 400, 480, 519, 520, 640, 800, 1000, 1180)
    sizes = [size for size in product(widths, heights) if max(size) >= 480]
    pose(tab, states(game)["new"], looking("large-print"))
    large = in_each_window(tab, sizes, 'rankHeight("#place-27")')
    pose(tab, states(game)["new"])
    ranks = in_each_window(tab, sizes, 'rankHeight("#place-27")')
    assert [size for size, rank in ranks.items() if not large[size] > rank >= 15] == []
    steps = [((a, h), (b, h)) for a, b in pairwise(widths) for h in heights]
    steps += [((w, a), (w, b)) for a, b in pairwise(heights) for w in widths]
    steps = [(a, b) for a, b in steps if a in ranks and b in ranks]
    assert len(steps) > 100
    # At a height of 520 the controls move from beside the cards to below them, and take room.
    shrinking = [(a, b) for a, b in steps if ranks[b] < 0.9 * ranks[a] and b[1] != 520]
    assert shrinking == []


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
    seen = in_each_window(tab, (*REPORTED, *EDGES), f"[({styles})(), ({to_spare})()]")
    for size, (kinds_of_face, room) in seen.items():
        assert kinds_of_face == 1, size
        assert room >= 0, size


@pytest.mark.parametrize("language", ["en", "de", "ja"])
def test_no_text_is_under_13_px_on_a_phone_and_large_print_enlarges_it(browser, language):
    with still_frame(browser, language) as tab:
        resize(tab, 360, 640)
        for game, house in HOUSE_RULES.items():
            views = [
                *states(game, house, language).items(),
                *states(game, "large", language).items(),
            ]
            for state, view in views:
                pose(tab, view, CLOCK)
                usual = tab.evaluate("textSizes()")
                pose(tab, view, CLOCK, looking("large-print"))
                large = tab.evaluate("textSizes()")
                assert len(usual) > 5
                assert [text for text, size in usual.items() if size < 13] == [], state
                # A heading is large already, and may give way to the rest.
                small = [text for text in large if large[text] <= min(usual.get(text, 13), 17)]
                assert small == [], state


@each_game
def test_cards_are_wide_enough_to_tap(tab, game):
    pose(tab, states(game)["new"])
    on_a_phone = {(360, 640): 33 if game == "tripeaks" else 47, (640, 360): 52}
    others = ((320, 480), (390, 664), (844, 390), (768, 1024), (1280, 800), (1920, 1080))
    for size, least in (dict.fromkeys(others, 29) | on_a_phone).items():
        resize(tab, *size)
        assert tab.evaluate('boxOf(byId("place-27")).width') >= least, size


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
def test_axe_finds_nothing_in_any_state(tab, game):
    resize(tab, 360, 640)
    tab.add_script_tag(path=ROOT / "node_modules" / "axe-core" / "axe.min.js")
    check = "it => axe.run({...it, resultTypes: ['violations']}).then(it => it.violations)"
    every_rule = {"rules": {"target-size": {"enabled": True}}}
    views = states(game, HOUSE_RULES[game]) | {"puzzle": states(game, "large")["new"]}
    # The dark theme changes colours alone.
    for theme, options in (((), every_rule), (("dark",), {"runOnly": ["color-contrast"]})):
        for state, view in views.items():
            pose(tab, view, looking(*theme))
            violations = tab.evaluate(check, options)
            found = [(each["id"], node["html"]) for each in violations for node in each["nodes"]]
            assert found == [], (theme, state)
