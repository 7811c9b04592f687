"""Trying a move in a review, by drag and by key. tests/play/test_review.py checks what it says."""

from playwright.sync_api import expect

from tools.bench.review import analysed, played_game


def lose_and_review(deal, name, number):
    """The player at the review's first page, the rules, and the mark of the losing move."""
    game = played_game(name, "classic", number)
    analysis = analysed(game)
    player = deal(f"game={name}&deal={number}")
    player.play(game.history.moves)
    player.press("Review")
    expect(player.page.get_by_role("status")).to_contain_text("will not earn the stone")
    return player, game.rules, analysis.marks[analysis.last]


def test_a_finger_drags_a_pair_and_reaches_each_mark(phone):
    player, rules, mark = lose_and_review(phone, "pyramid", 3)
    status = player.page.get_by_role("status")
    player.press("Open the review")
    player.drag(rules, mark.worse, player.swipe)
    expect(status).to_contain_text("That is the move that you played.")
    player.play([mark.better])
    expect(status).to_contain_text("Yes! That keeps the win.")
    boxes = [it.bounding_box() for it in player.page.locator("#review-marks :visible").all()]
    buttons = player.page.locator("#review-marks button:visible").count()
    assert sum(min(box["width"], box["height"]) >= 44 for box in boxes) == buttons > 1


def test_the_keys_agree_try_a_move_and_turn_the_pages(desk):
    player, _, mark = lose_and_review(desk, "tripeaks", 106)
    status = player.page.get_by_role("status")
    expect(player.button("Open the review")).to_be_focused()
    player.keys("Enter")
    expect(status).to_contain_text("Can you find a better one?")
    expect(player.page.locator("[data-place]:focus")).to_have_count(1)
    player.place(mark.better[0]).press("Enter")
    expect(status).to_contain_text("Yes! That keeps the win.")
    player.button("Show me").press("Enter")
    expect(player.page.locator("[data-hint]")).to_have_count(1)
    expect(player.page.locator("#review-mark-1")).to_be_visible()
    player.keys(*["ArrowRight"] * 3)
    expect(status).to_contain_text("Best possible")
