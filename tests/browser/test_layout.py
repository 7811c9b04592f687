"""What each layout promises. test_fit.py checks that everything fits in many more windows."""

from pathlib import Path

import pytest

from game.rules.games import GAMES
from tests.support.helpers import ROOT, each_game, first_losable, solution
from tests.support.sessions import visit as visit_without_a_page
from tests.support.still_frame import REPORTED, in_each_window, pose, resize, still_frame
from tests.support.still_table import CLOCK, PUZZLES, looking, states

SCREENS = ((360, 640), (390, 844), (844, 390), (820, 1180), (1280, 800))
# One window for each set of tools that the bar can hold.
TOOL_BREAKS = ((280, 480), (320, 480), (360, 640), (568, 260), (640, 360), (844, 340), (1280, 800))
FAR_END_OF_THE_FAN = """(({ right, top }) => [right - 8, top + 20])(boxOf(all(".fan > *")[0]))"""
VIOLATIONS = """axe
  .run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] })
  .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(it => id + it.html)))"""


@pytest.fixture(scope="module")
def tab(browser):
    with still_frame(browser) as frame:
        yield frame


def test_the_running_game_fits_and_passes_axe_in_a_puzzle_and_from_deal_to_win(visit):
    link = "game=pyramid&puzzle=1"
    options = {"size": (360, 640), "has_touch": True, "reduced_motion": "reduce"}
    player = visit(f"{link}&coach=on", **options)
    for script in (Path(__file__).with_name("fit.js"), ROOT / "node_modules/axe-core/axe.min.js"):
        player.page.add_script_tag(path=script)

    def check():
        for size in ((640, 360), (360, 640)):
            player.resize(size)
            assert player.page.evaluate("faults()") == [], size
        assert player.page.evaluate(VIOLATIONS) == []

    check()
    puzzle = visit_without_a_page(link).game
    player.page.touchscreen.tap(*player.page.evaluate(FAR_END_OF_THE_FAN))
    assert player.faces()["waste"] == puzzle.start.stock[0].code
    player.press("Undo")
    player.play(puzzle.solver.solution(puzzle.start))
    assert (player.state, player.counter("goal")) == ("won", 0)
    check()

    for game in GAMES:
        number, line = first_losable(game)
        player.deal(f"game={game}&deal={number}").play(line)
        check()
        player.press("Review")
        check()
        player.keys("Escape")
        player.press("Restart Deal")
        player.play(solution(game, number))
        assert player.state == "won"
        check()


@each_game
def test_all_cards_have_one_size_and_the_bottom_row_is_one_row_clear_of_the_edges(tab, game):
    pose(tab, states(game)["hint"])  # in which some cards have been uncovered
    boxes = 'all(".row > .card").map((card) => boxOf(card).toJSON())'
    for (width, _), cards in in_each_window(tab, SCREENS, boxes).items():
        bottom_row = [cards[slot] for slot in GAMES[game].layout.rows[-1]]
        assert len({(round(card["width"]), round(card["height"])) for card in cards}) == 1
        assert 1.35 < cards[0]["height"] / cards[0]["width"] < 1.8
        assert len({card["top"] for card in bottom_row}) == 1
        assert min(bottom_row[0]["left"], width - bottom_row[-1]["right"]) >= 5


@each_game
def test_the_piles_are_in_proportion_and_near_the_cards(tab, game):
    pose(tab, states(game)["new"])
    for size, (share, cards_apart) in in_each_window(tab, SCREENS, "measureWaste()").items():
        assert 0.8 < share < 1.8, size
        assert cards_apart < 1, size


@each_game
def test_the_target_moves_nothing_when_it_appears(tab, game):
    others = 'all(".deal, .counter:not(.target), .talk, .row").map((it) => boxOf(it).toJSON())'
    pose(tab, states(game)["new"], CLOCK, {"target-counter": {"hidden": ""}})
    before = in_each_window(tab, SCREENS, others)
    pose(tab, states(game)["new"], CLOCK)
    assert all(in_each_window(tab, SCREENS, 'isSeen(byId("target"))').values())
    assert in_each_window(tab, SCREENS, others) == before


@pytest.mark.parametrize(
    ("setting", "rules", "friend", "shown"),
    [
        ("usual", "classic", None, "moves target score"),
        ("clock", "classic", None, "moves clock target score"),
        ("none", "classic", None, ""),
        ("none", "classic", "", "target"),
        ("none", "large", None, "goal"),
    ],
)
def test_the_setting_chooses_the_counters(tab, setting, rules, friend, shown):
    resize(tab, 360, 640)
    chosen = {"page": {"data-counters": setting}, "target-counter": {"data-friend": friend}}
    pose(tab, states("tripeaks", rules)["new"], chosen)
    seen = tab.evaluate('all(".counter, .pebble").filter(isSeen).map(({ id }) => id)')
    assert seen == [f"{name}-counter" for name in shown.split()]


def test_describe_table_shows_only_when_it_has_the_focus(tab):
    resize(tab, 360, 640)
    pose(tab, states("tripeaks")["new"])
    describe = tab.get_by_role("button", name="Describe table")
    assert not describe.evaluate("button => isSeen(button)")
    tab.get_by_role("button", name="Menu").focus()
    tab.page.keyboard.press("Tab")
    assert describe.evaluate("button => isSeen(button)")
    describe.blur()


@each_game
def test_few_cards_fill_a_phone_and_stay_a_sensible_size_on_a_desktop(tab, game):
    pose(tab, states(game, "small")["new"])
    for size, least, most in (
        ((360, 640), 88, 110),
        ((640, 360), 72, 110),
        ((1920, 1080), 120, 150),
    ):
        resize(tab, *size)
        top = tab.evaluate('boxOf(byId("place-0")).toJSON()')
        middle = tab.evaluate('(({ x, width }) => x + width / 2)(boxOf(all(".tableau")[0]))')
        assert least <= top["width"] <= most, size
        assert top["x"] + top["width"] / 2 == pytest.approx(middle, abs=1), size


@each_game
@pytest.mark.parametrize("look", [(), ("left-handed",)], ids=["right", "left"])
def test_the_fan_shows_each_rank_in_order_and_any_tap_on_it_is_on_the_stock(tab, game, look):
    resize(tab, 360, 640)
    pose(tab, states(game, "large")["new"], looking(*look))
    cards = sorted(tab.evaluate("measureFan()"), key=lambda card: card["fromStock"])
    assert "".join(card["code"][0] for card in cards) == PUZZLES[game]["large"][-8:]
    assert all(card["rankShows"] and card["place"] == "stock" for card in cards)


@each_game
def test_each_tool_is_in_the_bar_or_the_menu_and_never_both(tab, game):
    pose(tab, states(game)["new"])
    offers = '[...offeredIn(".tools"), ...inDialogs(["menu"], offeredIn)]'
    for size, offered in in_each_window(tab, TOOL_BREAKS, offers).items():
        for tool in ("today", "puzzles", "statistics", "guide", "settings"):
            assert offered.count(tool) == 1, (size, tool)


def test_a_daily_keeps_its_target_on_a_small_phone(tab):
    pose(tab, states("tripeaks")["hint"])
    sizes = ((320, 480), (360, 640), (640, 360))
    assert all(in_each_window(tab, sizes, 'isSeen(byId("target"))').values())


def test_a_phone_on_its_side_keeps_today_and_every_counter(tab):
    pose(tab, states("pyramid", "passes-3")["new"])
    for size in ((640, 360), (844, 340), (740, 280)):
        resize(tab, *size)
        for name in ("today", "moves", "target", "resets"):
            assert tab.evaluate("id => isSeen(byId(id))", name), (size, name)


def test_the_two_piles_that_pair_stand_side_by_side(tab):
    pose(tab, states("pyramid", "two-piles")["new"])
    gap = '(boxOf(byId("place-next")).left - boxOf(byId("place-waste")).right)'
    share = f'{gap} / boxOf(byId("place-next")).width'
    for size, cards_apart in in_each_window(tab, (*REPORTED, (1280, 800)), share).items():
        assert 0 <= cards_apart < 0.2, size


def test_a_game_alone_lists_only_the_keys_that_it_has(tab):
    listed = 'inDialogs(["keys"], (selector) => all(selector)[0].innerText)[0]'
    for look, has_help in (((), True), (("only",), False)):
        pose(tab, states("tripeaks")["new"], looking(*look))
        text = tab.evaluate(listed)
        assert "Clear the selection" in text
        assert [word in text for word in ("Hint", "review", "Solve", "Settings")] == [has_help] * 4


@each_game
def test_the_left_handed_layout_mirrors_the_piles(tab, game):
    resize(tab, 1280, 800)
    for look, is_on_the_left in (((), False), (("left-handed",), True)):
        pose(tab, states(game)["new"], looking(*look))
        assert tab.evaluate('boxOf(byId("place-stock")).right < 640') == is_on_the_left


@each_game
def test_a_tiny_frame_scrolls_one_way_only(tab, game):
    resize(tab, 320, 256)
    pose(tab, states(game)["new"])
    width, height = tab.evaluate('[byId("page").scrollWidth, byId("page").scrollHeight]')
    assert width <= 320
    assert height > 256


def test_a_slip_of_the_thumb_from_undo_cannot_end_the_game(tab):
    resize(tab, 360, 640)
    pose(tab, states("pyramid")["new"])
    undo = tab.locator("#undo").bounding_box()
    for name in ("New Game", "Restart Deal"):
        box = tab.get_by_role("button", name=name).bounding_box()
        assert undo["x"] - box["x"] - box["width"] >= 44


def test_a_selection_and_a_hint_show_by_shape_as_well_as_colour(tab):
    resize(tab, 360, 640)
    shape = """(card) => ({
      drop: boxOf(card.querySelector(".face")).top - boxOf(card).top,
      badge: getComputedStyle(card.querySelector(".mark"), "::after").content !== "none",
    })"""
    marks = {"place-22": {"aria-pressed": "true"}, "place-23": {"data-hint": ""}}
    pose(tab, states("pyramid")["new"], marks)
    plain, selected, hinted = (tab.locator(f"#place-{n}").evaluate(shape) for n in (21, 22, 23))
    assert plain == {"drop": 0, "badge": False}
    assert selected["drop"] > 4
    assert hinted["badge"]


def test_forced_colours_keep_the_cards_and_the_focus_ring(tab):
    resize(tab, 360, 640)
    pose(tab, states("tripeaks")["new"])
    style = "([selector, name]) => getComputedStyle(all(selector)[0])[name]"
    tab.page.emulate_media(forced_colors="active", color_scheme="dark")
    try:
        tab.locator("#place-26").focus()
        tab.page.keyboard.press("Tab")
        assert tab.evaluate(style, [".controls", "backgroundColor"]) == "rgb(0, 0, 0)"
        assert tab.evaluate(style, ["#place-27 .face", "backgroundColor"]) == "rgb(255, 254, 250)"
        rings = [tab.evaluate(style, [f"#place-{n} .mark", "outlineStyle"]) for n in (26, 27)]
        assert rings == ["none", "solid"]
    finally:
        tab.page.emulate_media(forced_colors="none", color_scheme="light")
