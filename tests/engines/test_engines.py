import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from game.rules.position import DRAW, STOCK, WASTE
from tests.support.helpers import each_game, first_winnable, first_with_move
from tools.build.site import SITE


class Player:
    def __init__(self, driver):
        self.driver = driver

    def open(self, address):
        self.driver.get(address)
        self.ready()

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
    ActionChains(player.driver).send_keys(Keys.ARROW_DOWN, Keys.ENTER).perform()
    assert player.has_moves(2)
    player.open(host.address)
    assert player.has_moves(2)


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
    picture = player.driver.get_screenshot_as_base64()
    shares = player.driver.execute_async_script(INK_IN_EACH_CORNER, picture)
    assert [0.15 < share < 0.8 for share in shares] == [True] * 28
