"""What is drawn over what while cards move."""

from contextlib import contextmanager

from game.rules.position import STOCK, WASTE
from tests.support.helpers import solution

BOTTOM_ROW_SLOT = 24
# Moving cards take no input, so they must be given some for a hit test to find them.
HITTABLE = ".effects .card { pointer-events: auto !important; }"
IS_ON_TOP = "([x, y, selector]) => !!document.elementFromPoint(x, y).closest(selector)"


@contextmanager
def styled(player, css):
    """The page is shared with other tests, so the styles are taken away again."""
    tag = player.page.add_style_tag(content=css)
    yield
    tag.evaluate("tag => tag.remove()")


def test_a_flying_card_passes_over_the_tableau(phone):
    player = phone("game=pyramid&deal=1")
    x, y = player.point(BOTTOM_ROW_SLOT)
    held = f".flying {{ animation: none !important; translate: {x - 5}px {y - 5}px; }}"
    with styled(player, HITTABLE + held):
        player.tap(STOCK)
        assert player.page.evaluate(IS_ON_TOP, [x, y, ".flying"])


def test_a_card_dragged_from_the_waste_passes_over_the_tableau(phone):
    player = phone("game=pyramid&deal=1")
    player.tap(STOCK)
    x, y = player.point(BOTTOM_ROW_SLOT)
    with styled(player, "[data-dragging] > .face { pointer-events: auto !important; }"):
        player.swipe(player.point(WASTE), (x, y), finish=None)
        player.page.wait_for_function(IS_ON_TOP, arg=[x, y, "[data-dragging]"])
        player.touch("Cancel")


def test_celebration_cards_wait_below_the_screen(phone):
    player = phone("game=tripeaks&deal=1")
    with styled(player, ".thrown { animation-play-state: paused !important; }"):
        player.play(solution("tripeaks", 1))
        player.page.wait_for_selector(".thrown", state="attached")
        tops = player.page.locator(".thrown").evaluate_all(
            "cards => cards.map(card => card.getBoundingClientRect().top)"
        )
    assert min(tops) >= player.page.viewport_size["height"]


def test_the_celebration_passes_over_the_panel_of_the_win(phone):
    player = phone("game=tripeaks&deal=1")
    held = ".thrown { animation: none !important; transform: none !important; }"
    with styled(player, held):
        player.play(solution("tripeaks", 1))
        x, y = player.centre(player.page.locator("#win-title"))
        with styled(player, HITTABLE + f".thrown {{ translate: {x - 5}px {y - 5}px; }}"):
            assert player.page.evaluate(IS_ON_TOP, [x, y, ".thrown"])
