"""The review's strip, by touch and by key. tests/play/test_review.py checks what the marks say."""

from playwright.sync_api import expect

from tools.bench.review import analysed, played_game

DEAL = 7
SHAPES = """ticks => ticks.map(tick => getComputedStyle(tick, "::after"))
  .map(style => style.clipPath + style.borderRadius)"""


def open_review(deal):
    """The player, and the number of each marked move."""
    game = played_game("tripeaks", "classic", DEAL)
    player = deal(f"game=tripeaks&deal={DEAL}")
    player.play(game.history.moves)
    player.press("Review")
    expect(player.page.get_by_role("status")).to_contain_text("Best possible")
    return player, sorted(step + 1 for step in analysed(game).marks)


def test_a_finger_reaches_each_mark_and_the_moves_between(phone):
    player, numbers = open_review(phone)
    ticks = player.page.locator("#review-ticks [data-mark]")
    kinds = ticks.evaluate_all("ticks => ticks.map(tick => tick.dataset.mark)")
    assert len(set(ticks.evaluate_all(SHAPES))) == len(set(kinds)) == 3
    for index in (3, 0):
        box = ticks.nth(index).evaluate("tick => tick.getBoundingClientRect().toJSON()")
        player.page.touchscreen.tap(box["x"] + 2, box["y"] + 10)
        expect(player.page.get_by_role("status")).to_contain_text(f" move {numbers[index]} ")
        expect(player.page.locator("[data-hint]")).to_have_count(1)
    player.press("One move on")
    assert player.status.startswith(f"Move {numbers[0] + 1} of")
    player.press("Play from here")
    assert (player.state, player.counter("moves")) == ("playing", numbers[0])


def test_arrows_go_from_mark_to_mark_and_on_the_strip_from_move_to_move(desk):
    player, numbers = open_review(desk)
    strip = player.page.get_by_role("slider", name="Moves")
    player.button("Next").focus()
    player.keys("ArrowRight", "ArrowRight")
    expect(strip).to_have_value(str(numbers[1]))
    strip.focus()
    player.keys("ArrowLeft")
    assert strip.get_attribute("aria-valuetext").startswith(f"Move {numbers[1] - 1} of")
    assert player.counter("moves") == numbers[1] - 2
    player.keys("End")
    assert player.status.startswith("The end")
    player.keys("Home")
    player.press("Show how to win")
    assert "Step 1 of" in player.status
    player.keys("Escape")
