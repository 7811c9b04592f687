import json
import threading

import pytest
from babel.messages.pofile import read_po
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game.deals.numbers import numbered_deck
from game.rules.games import read_rules
from game.rules.position import DRAW, STOCK, WASTE
from tests.support.helpers import ROOT, each_game, first_winnable, first_with_move
from tests.support.wins import first_win_under
from tools.build.site import SITE
from tools.harness.player import PACED


class Player:
    def __init__(self, driver):
        self.driver = driver

    def open(self, address):
        self.arrive(address)
        self.ready()

    def arrive(self, address):
        self.driver.get(address)
        self.until("document.querySelector('[data-place]')")
        self.driver.execute_script(PACED)

    def until(self, condition):
        wait = WebDriverWait(self.driver, 90, poll_frequency=0.05)
        return wait.until(lambda driver: driver.execute_script(f"return {condition}"), condition)

    def ready(self):
        self.until("/playing|stuck|won|failed/.test(document.documentElement.dataset.state)")
        assert self.state != "failed", self.find("[role=status]").text

    @property
    def state(self):
        return self.find("html").get_attribute("data-state")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def point_at(self, place):
        card = self.find(f"[data-place='{place}']")
        offset = int(card.size["width"] / 4 - card.size["height"] / 2)
        return ActionChains(self.driver, duration=0).move_to_element_with_offset(card, 0, offset)

    def tap(self, place):
        self.point_at(place).click().perform()

    def press(self, *selectors):
        for selector in selectors:
            self.until("document.getAnimations().every(each => each.playState !== 'running')")
            self.find(selector).click()

    def keys(self, *keys):
        ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def says(self, words):
        status = "document.querySelector('[role=status]').textContent"
        return self.until(f"{status}.includes({json.dumps(words)})")

    def has_moves(self, count):
        return self.until(f"document.querySelector('[data-counter=moves]').textContent == {count}")


@pytest.fixture
def player(driver):
    return Player(driver)


@each_game
def test_taps_win(player, host, game):
    number, line = first_winnable(game)
    player.open(f"{host.address}?game={game}&deal={number}")
    for place in [place for move in line for place in move]:
        player.tap(place)
    assert player.has_moves(len(line))
    assert player.state == "won"


def test_a_drag_and_a_keyboard_move_are_resumed(player, host):
    number, (slot,) = first_with_move("tripeaks", lambda move: move != DRAW)
    player.open(f"{host.address}?deal={number}")
    waste = player.find(f"[data-place='{WASTE}']")
    player.point_at(slot).click_and_hold().move_to_element(waste).release().perform()
    assert player.has_moves(1)
    player.keys(Keys.ARROW_DOWN, Keys.ENTER)
    assert player.has_moves(2)
    player.open(host.address)
    assert player.has_moves(2)


def test_moves_during_the_start_show_at_once_and_are_kept(player, host):
    opened, (number, line) = threading.Event(), first_winnable("pyramid")
    host.faults[".wasm"] = lambda request: opened.wait(90) and request.answer()
    player.arrive(f"{host.address}?game=pyramid&deal={number}")
    for place in [place for move in line[:8] for place in move]:
        player.tap(place)
    player.find("#undo").click()
    assert player.has_moves(7)
    assert player.state == "loading"
    opened.set()
    player.ready()
    player.keys("r")
    assert player.has_moves(8)


def test_taps_win_under_house_rules(player, host):
    rules = read_rules("pyramid", "passes-3,strict,two-piles")
    number, line = first_win_under(rules)
    player.open(f"{host.address}?game=pyramid&deal={number}&rules={rules.text}")
    assert player.find("[data-counter=resets]").text == "2"
    for place in [place for move in line for place in move]:
        player.tap(place)
    assert player.has_moves(len(line))
    assert player.state == "won"


def test_solve_asks_for_an_unknown_card_as_it_turns_up_and_leads_on(player, host):
    deck = numbered_deck(617)
    text = " ".join(card.code if 18 <= index <= 28 else "?" for index, card in enumerate(deck))
    player.open(host.address)
    player.press("[data-opens=menu]", "dialog[open] [data-opens=solve]")
    player.find("dialog[open] textarea").send_keys(text)
    player.press("[data-action=lead]")
    asked = "document.querySelector('[data-shows=unknown]')"
    while not player.driver.execute_script(f"return {asked}"):
        player.press("#solution-next")
    place = player.until(f"{asked}.dataset.place")
    card = deck[29 if place == "waste" else int(place)]
    player.keys(card.code[0].lower())
    assert player.find(f"[data-place='{place}']").get_attribute("data-card")[0] == card.code[0]
    assert player.find("#solution-next").is_displayed()


def test_it_speaks_german_and_copies_a_link(player, host):
    with (ROOT / "languages" / "de.po").open("rb") as file:
        german = read_po(file)
    player.open(f"{host.address}?lang=de&deal=617")
    assert player.find("html").get_attribute("lang") == "de"
    assert player.find("[data-command=undo]").text == german["Undo"].string
    player.keys("u")
    assert player.says(german["Nothing to undo."].string)
    in_dialog = ("[data-opens=level]", "[data-opens=share]", "[data-copies]")
    player.press("[data-opens=menu]", *(f"dialog[open] {each}" for each in in_dialog))
    assert player.says(german["Copied."].string)


def test_it_starts_with_the_server_gone(player, host):
    player.open(host.address)
    player.until("navigator.serviceWorker.controller?.state == 'activated'")
    host.stop()
    player.open(f"{host.address}?game=pyramid&deal=1")
    assert player.find("[data-place='0']").get_attribute("data-card") == "JD"


def test_the_one_file_plays_from_disk(player):
    player.open((SITE / "cairn-solitaire.html").as_uri())
    player.tap(STOCK)
    assert player.has_moves(1)


def test_it_plays_in_a_cross_site_frame(player, host):
    page = f"""<iframe src="{host.other_site}?embed=1" width=600 height=600></iframe>
      <script>onmessage = event => window.latest = event.data</script>"""
    host.faults["host.html"] = lambda request: request.answer_with(page)
    player.driver.get(f"{host.address}host.html")
    player.until("window.latest?.type == 'ready'")
    player.driver.switch_to.frame(0)
    player.tap(STOCK)
    player.driver.switch_to.default_content()
    assert player.until("latest.type == 'move' && latest.moves") == 1


# WebKitGTK takes a screenshot at its next repaint, which never comes on a still page.
KEEP_PAINTING = """document.querySelector("[data-opens=menu]")
  .animate({ color: ["red", "blue"] }, { duration: 1000, iterations: Infinity })"""
INK_IN_EACH_CORNER = """const [picture, done] = arguments, image = new Image();
image.src = "data:image/png;base64," + picture;
image.decode().then(() => {
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  done([...document.querySelectorAll(".tableau [data-card]")].map(card => {
    const { x, y, width } = card.getBoundingClientRect();
    const { data } = pen.getImageData(x + width * 0.08, y + width * 0.08, width / 3, width / 3);
    return data.filter((green, index) => index % 4 == 1 && green < 110).length * 4 / data.length;
  }));
});"""


def test_every_small_card_shows_its_rank(player, host):
    player.open(f"{host.address}?game=pyramid&deal=1")
    player.driver.execute_script("document.querySelector('.tableau').style.height = '280px'")
    player.driver.execute_script(KEEP_PAINTING)
    picture = player.driver.get_screenshot_as_base64()
    shares = player.driver.execute_async_script(INK_IN_EACH_CORNER, picture)
    assert [0.15 < share < 0.8 for share in shares] == [True] * 28


CARDS_AND_RANKS = """return [...document.querySelectorAll(".board [data-card]")].map(card => {
  const box = card.getBoundingClientRect(), room = card.closest(".spread").getBoundingClientRect();
  const rank = getComputedStyle(card.querySelector(".face"), "::before");
  return {
    isInside: ["left", "top"].every(side => box[side] > room[side] - 1)
      && ["right", "bottom"].every(side => box[side] < room[side] + 1),
    rankShare: parseFloat(rank.width) / parseFloat(getComputedStyle(card).width),
  };
})"""


def assert_cards_fit_and_show_their_ranks(player):
    cards = player.driver.execute_script(CARDS_AND_RANKS)
    assert len(cards) > 10
    assert [
        card for card in cards if not (card["isInside"] and 0.25 < card["rankShare"] < 0.85)
    ] == []


@each_game
def test_page_zoom_keeps_the_cards_on_the_table(player, host, game):
    # WebDriver cannot zoom a page, but WebKit does that by the same code as CSS `zoom`.
    player.open(f"{host.address}?game={game}&deal=1")
    zoom = "for (const part of document.querySelectorAll('.tableau, .piles')) part.style.zoom = 1.5"
    player.driver.execute_script(zoom)
    assert_cards_fit_and_show_their_ranks(player)


@each_game
def test_text_zoom_keeps_the_cards_on_the_table(text_zoomed_firefox, host, game):
    player = Player(text_zoomed_firefox)
    player.open(f"{host.address}?game={game}&deal=1")
    assert_cards_fit_and_show_their_ranks(player)


def test_in_a_low_window_paper_comes_and_goes_with_the_words(player, host):
    page = f'<iframe src="{host.address}?deal=1" width=640 height=360></iframe>'
    host.faults["host.html"] = lambda request: request.answer_with(page)
    player.driver.get(f"{host.address}host.html")
    player.driver.switch_to.frame(0)
    player.ready()
    has_paper = (
        "getComputedStyle(document.querySelector('.speech')).backgroundColor.startsWith('rgb(')"
    )
    assert player.until(has_paper)  # under the first tip
    player.tap(STOCK)
    assert player.until(f"!{has_paper}")
    player.press("#play-controls [data-command=hint]")
    assert player.until(has_paper)
