"""A chosen scene and card back, which the styles fetch as pictures."""

from playwright.sync_api import expect

PICTURES = """() => [[".scene", "::after"], ["#place-0 > .face"]].map(([selector, part]) =>
  getComputedStyle(document.querySelector(selector), part).backgroundImage)"""


def test_the_picker_is_reached_from_settings_and_worked_by_keys(visit):
    player = visit("game=tripeaks&deal=617")
    player.open_dialog("settings")
    player.press("Scene and card back")
    expect(player.page.get_by_role("radio", name="Each game's own")).to_be_focused()
    expect(player.page.get_by_role("radio", name="Forest Locked Up next")).to_be_disabled()
    player.keys("ArrowRight", "ArrowRight", "Tab", "ArrowRight")
    player.reload()
    scene, back = player.page.evaluate(PICTURES)
    assert ("scenes/dunes.svg" in scene, "back_sunrise.svg" in back) == (True, True)


def test_each_game_has_a_scene_of_its_own_by_day_and_by_night(desk):
    player = desk("game=tripeaks&deal=617")
    assert "scenes/mountains.svg" in player.page.evaluate(PICTURES)[0]
    player.press("Pyramid")
    assert "scenes/dunes.svg" in player.page.evaluate(PICTURES)[0]
    player.page.emulate_media(color_scheme="dark")
    player.page.wait_for_selector("html[data-dark]")
    assert "scenes/dunes_night.svg" in player.page.evaluate(PICTURES)[0]


def test_before_the_art_a_chosen_design_is_only_its_own_colours(new_player, host, gate):
    colours = """() => [getComputedStyle(document.querySelector(".scene")).backgroundImage,
      getComputedStyle(document.querySelector("#place-0 > .face")).backgroundColor]"""
    player = new_player().arrive(f"{host.address}?game=tripeaks&deal=617&scene=aurora&back=maple")
    player.page.wait_for_selector("html[data-art]")
    player.page.evaluate("page.removeAttribute('data-art')")
    assert player.page.evaluate(PICTURES) == ["none", "none"]
    sky, ground = player.page.evaluate(colours)
    player.page.evaluate("Object.assign(page.dataset, {scene: 'own', back: 'cairn'})")
    usual_sky, usual_ground = player.page.evaluate(colours)
    assert sky != usual_sky
    assert ground != usual_ground
