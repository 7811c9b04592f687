"""The Level and rules dialog keeps still under a finger."""

import pytest

TILES = "#level-dialog :is(.levels, .presets) .option"
WHERE = "tiles => tiles.map(tile => JSON.stringify(tile.getBoundingClientRect()))"
CHOICES = (
    *("level-random", "level-hard", "level-medium", "preset-microsoft", "preset-custom"),
    *("rule-strict", "preset-classic"),
)


@pytest.mark.parametrize("window", [(360, 640), (640, 360), (1280, 800)])
def test_no_choice_moves_a_tile(desk, window):
    player = desk("game=pyramid&deal=1")
    player.resize(window)
    player.resize(window)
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
