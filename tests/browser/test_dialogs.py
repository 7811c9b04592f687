"""Every dialog, with years of records: it fits, axe finds nothing, and it closes to its opener."""

from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.deals.numbers import numbered_deck
from game.rules.deck import deck_text
from tests.support.helpers import ROOT
from tests.support.veteran import veteran_storage
from tools.build.site import SITE
from tools.harness.player import PACED, Player
from tools.harness.server import Host

HERE = Path(__file__).parent
WINDOWS = [
    *((280, 480), (320, 568), (360, 640), (481, 700), (820, 1180)),
    *((480, 260), (568, 260), (533, 340), (640, 360), (802, 293), (900, 520), (1280, 800)),
]
TEXT_SIZES = [100, 130, 200]
CLOSE_ALL = """() => {
  for (let n = 0; n < 5; n++) document.querySelector("dialog[open] [data-closes]")?.click();
}"""
AXE_VIOLATIONS = "options => axe.run('dialog[open]', options).then(it => it.violations)"
RANKS = " ".join(card.code[0] for card in numbered_deck(2))
PARENTS = {"earlier": "statistics", "embed": "share", "keys": "settings", "about": "settings"}
# For each: the game on the table, the dialog, and what is then pressed or pasted in it.
SCENES = {
    **{name: ("tripeaks", name) for name in ("menu", "keys", "about", "share", "earlier")},
    **{
        name: ("tripeaks", name)
        for name in ("settings", "embed", "today", "level", "guide", "puzzles")
    },
    "level, Pyramid": ("pyramid", "level"),
    "guide, Pyramid": ("pyramid", "guide"),
    "guide, questions": ("pyramid", "guide", "#guide-game-questions"),
    "statistics": ("tripeaks", "statistics", "#statistics-by-level summary", "#clear-ask"),
    "solve, entering": ("pyramid", "solve", RANKS[:56] + "? " * 24),
    "solve, leading": ("tripeaks", "solve", "? " * 18 + RANKS[36:58] + "? " * 23),
    "solve, solved": (
        "tripeaks",
        "solve",
        f"?game=pyramid&cards={deck_text(numbered_deck(2), '')}",
    ),
}


@pytest.fixture(scope="module")
def veteran(browser):
    stored = [
        {"name": key, "value": text} for key, text in veteran_storage(date.today()).items.items()
    ]
    with Host(SITE) as host:
        state = {"origins": [{"origin": host.address.rstrip("/"), "localStorage": stored}]}
        context = browser.new_context(
            storage_state=state, service_workers="block", reduced_motion="reduce"
        )
        context.add_init_script(PACED)
        player = Player(context.new_page()).stop_drawing()
        player.open(f"{host.address}?game=tripeaks&deal=617")
        for script in (
            HERE / "fit.js",
            HERE / "dialog-fit.js",
            ROOT / "node_modules/axe-core/axe.min.js",
        ):
            player.page.add_script_tag(path=script)
        player.page.add_style_tag(content="#app { display: none }")  # it only slows a resize
        yield player
        context.close()


def open_dialog(player, game, name, *steps):
    page = player.page
    way = (PARENTS.get(name, "menu"), name)
    clicks = [f"[data-game={game}]", "[data-opens=menu]"]
    clicks += [f"dialog[open] [data-opens={to}]" for to in way if to != "menu"]
    clicks += [f"#solve-game-{game}"] if name == "solve" else steps
    page.evaluate(CLOSE_ALL)
    page.evaluate("each => each.forEach(it => document.querySelector(it).click())", clicks)
    if name == "solve":
        page.fill("#solve-text", *steps)
    assert page.get_attribute("dialog[open]", "id") == f"{name}-dialog"
    return page


def test_nothing_overprints_or_is_cut_off(veteran):
    page, found = veteran.page, []
    for name, scene in SCENES.items():
        open_dialog(veteran, *scene).evaluate("name => keepScene(name)", name)
    page.evaluate(CLOSE_ALL)
    for width, height in WINDOWS:
        veteran.resize((width, height))
        faults = page.evaluate("sizes => sizes.flatMap(sceneFaults)", TEXT_SIZES)
        found += [f"{width}x{height}, {fault}" for fault in faults]
    assert not found, "\n".join(found)


def test_the_menu_has_at_most_seven_entries(veteran):
    page = open_dialog(veteran, "tripeaks", "menu")
    for window in WINDOWS:
        veteran.resize(window)
        assert 4 <= page.locator(".menu > :visible").count() <= 7, window


@pytest.mark.parametrize("scene", SCENES)
def test_axe_finds_nothing_in_either_theme(veteran, scene):
    veteran.resize((360, 640))
    page = open_dialog(veteran, *SCENES[scene])
    # Only the contrast depends on the theme.
    everything, contrast = (
        {"rules": {"target-size": {"enabled": True}}},
        {"runOnly": ["color-contrast"]},
    )
    for scheme, options in (("light", everything), ("dark", contrast)):
        page.emulate_media(color_scheme=scheme)
        is_dark = scheme == "dark"
        page.wait_for_function("it => byId('page').hasAttribute('data-dark') == it", arg=is_dark)
        options = options | {"iframes": False, "resultTypes": ["violations"]}
        found = page.evaluate(AXE_VIOLATIONS, options)
        assert [(each["id"], node["target"]) for each in found for node in each["nodes"]] == []


@pytest.mark.parametrize("window", [(360, 640), (640, 360), (280, 480), (1280, 800)])
def test_the_calendars_arrows_stay_put(veteran, window):
    veteran.resize(window)
    page = open_dialog(veteran, "tripeaks", "today")
    seen = page.evaluate("""() => Array.from({ length: 12 }, () => {
      const arrows = all(".month button");
      const where = JSON.stringify(arrows.map(boxOf));
      arrows[0].click();
      return [document.getElementById("today-month").textContent, where];
    })""")
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [12, 1]


def test_statistics_fit_a_phone(veteran):
    veteran.resize((360, 640))
    page = open_dialog(veteran, "tripeaks", "statistics")
    page.evaluate("document.querySelector('dialog[open] details')?.removeAttribute('open')")
    assert page.eval_on_selector("dialog[open]", "it => it.scrollHeight - it.clientHeight") == 0
    assert page.text_content("#total-played").startswith("1,8")


def test_todays_tasks_and_cairn_need_no_scrolling_on_a_phone(veteran):
    veteran.resize((360, 640))
    strip = open_dialog(veteran, "tripeaks", "today").locator(".cairn-strip").bounding_box()
    assert strip["y"] + strip["height"] <= 640


def test_closing_a_dialog_returns_to_the_one_that_opened_it(desk):
    player = desk()
    page = player.page
    openers = ["Menu", "Level and rules", "How are deals chosen?"]
    player.press(*openers)
    expect(page.locator("#guide-verified")).to_be_focused()
    page.check("#guide-game-pyramid")
    player.press("All the keyboard shortcuts")
    for step, opener in enumerate(reversed([*openers, "All the keyboard shortcuts"])):
        player.press("Close") if step % 2 else page.keyboard.press("Escape")
        expect(page.locator(":focus")).to_have_text(opener)
    assert page.locator("dialog[open]").count() == 0


def test_the_guide_describes_the_rules_in_force(desk):
    for rules, said, unsaid in (
        ("classic", "as often as you like", "Under these rules"),
        ("passes-1,strict", "only once", "Child and parent"),
    ):
        player = desk(f"game=pyramid&deal=2&rules={rules}")
        player.press("Guide")
        text = player.page.inner_text("#guide-dialog")
        player.press("Close")
        assert (said in text, unsaid in text, "three peaks" in text) == (True, False, False)


@pytest.mark.parametrize("size", [(667, 375), (480, 260)])
def test_a_dialog_keeps_clear_of_a_notch(veteran, size):
    devtools = veteran.page.context.new_cdp_session(veteran.page)
    veteran.resize(size)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 30}})
    try:
        open_dialog(veteran, "tripeaks", "settings")
        box = veteran.page.locator("dialog[open]").bounding_box()
    finally:
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {}})
    assert box["x"] >= 47
    assert box["x"] + box["width"] <= size[0] - 30


def test_a_screen_reader_can_browse_every_card_and_passes_on_the_keys_that_play(veteran):
    """NVDA passes keys on anywhere in a toolbar, and cannot browse inside an application."""
    open_dialog(veteran, *SCENES["solve, entering"])
    has_keys = "[data-place], #review-next, #solution-next, #table-ranks, #solve-ranks, .draft *"
    outside = "all => all.filter(it => !it.closest('[role=toolbar]')).map(it => it.outerHTML)"
    assert veteran.page.locator(has_keys).evaluate_all(outside) == []
    assert veteran.page.locator("[role=application]").count() == 0


def test_a_refused_copy_leaves_the_text_selected(desk):
    player = desk()
    player.open_dialog("share")
    player.page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(Error()) }")
    player.press("Copy")
    player.page.evaluate("delete navigator.clipboard.writeText")
    expect(player.page.get_by_role("status")).to_contain_text("copy it yourself")
    assert "deal=1" in player.page.evaluate("String(getSelection())")
