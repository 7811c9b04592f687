"""The Level and rules dialog keeps still under a finger."""

import pytest
from playwright.sync_api import expect

TILES = "#level-dialog :is(.levels .tile, .presets .list-row)"
WHERE = "tiles => tiles.map(tile => JSON.stringify(tile.getBoundingClientRect()))"
CHOICES = (
    *("level-random", "level-hard", "level-medium", "preset-microsoft", "preset-custom"),
    *("rule-strict", "preset-classic"),
)


@pytest.mark.parametrize("window", [(360, 640), (640, 360), (1280, 800)])
def test_no_choice_moves_a_tile(desk, window):
    player = desk("game=pyramid&deal=1", window)
    page = player.page
    page.click("#deal")
    page.wait_for_function("document.getAnimations().every(it => it.playState != 'running')")
    for name in CHOICES:
        field = page.locator(f"#{name}")
        field.evaluate("field => field.scrollIntoView({ block: 'center' })")
        before = page.eval_on_selector_all(TILES, WHERE)
        field.click()
        assert page.eval_on_selector_all(TILES, WHERE) == before, name
        assert page.is_visible("#rule-strict") == (name in ("preset-custom", "rule-strict"))
        assert page.is_visible("#level-winnable") == page.is_checked("#rule-passes-3")
    page.click("#level-dialog [data-action=deal]")
    assert "Medium" in player.status


@pytest.mark.parametrize("window", [(360, 640), (844, 390)])
def test_streak_scoring_is_in_view_one_tap_from_the_table(desk, window):
    player = desk(size=window)
    player.page.click("#deal")
    preset = player.page.get_by_role("radio", name="Streak scoring")
    expect(preset).to_be_in_viewport(ratio=1)
    preset.click(trial=True)
    assert player.page.eval_on_selector("dialog[open]", "dialog => dialog.scrollTop") == 0
