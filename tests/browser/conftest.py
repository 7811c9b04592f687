import threading
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.build.site import SITE
from tools.harness.browsers import launch_for_tests
from tools.harness.player import PACED, Player
from tools.harness.server import Host

OUR_OWN = ("http://127.0.0.1:", "http://localhost:", "file:", "data:", "blob:")
# The game does no background work in a hidden tab.
REST = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  for (const animation of document.getAnimations()) animation.finish();
}"""
HAS_TABLE = "!!document.querySelector('#app:not([hidden])')"
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = launch_for_tests(playwright)
    yield launched
    launched.close()


@pytest.fixture
def host():
    assert (SITE / "index.html").exists(), "Run `make build` first."
    with Host(SITE) as started:
        yield started


@pytest.fixture
def gate(host):
    """Python cannot start while it is shut."""
    opened = threading.Event()
    host.headers["Cache-Control"] = "no-store"
    host.faults[".wasm"] = lambda request: opened.wait() and request.answer()
    yield opened
    opened.set()


@pytest.fixture
def provoked():
    """Parts of the error messages that a test causes on purpose, whenever they may arrive."""
    return []


@pytest.fixture
def errors(provoked):
    """Every test fails on any other console error."""
    seen = []
    yield seen
    unprovoked = [error for error in seen if not any(part in error for part in provoked)]
    assert not unprovoked, "\n".join(unprovoked)


def watched_player(browser, errors, requests, size=(1280, 800), paced=True, **options):
    """Motion is slow with no graphics card, so only touch screens have it by default."""
    motion = "no-preference" if options.get("has_touch") else "reduce"
    defaults = {"service_workers": "block", "reduced_motion": motion}
    viewport = {"width": size[0], "height": size[1]}
    context = browser.new_context(viewport=viewport, **defaults | options)
    if paced:
        context.add_init_script(PACED)
    context.on(
        "console",
        lambda line: line.type == "error" and errors.append(f"{line.text} {line.location['url']}"),
    )
    context.on("weberror", lambda error: errors.append(str(error.error)))
    context.on("request", lambda request: requests.append(request.url))
    return Player(context.new_page()).stop_drawing()


@pytest.fixture
def new_player(browser, errors, host):
    """It takes `host` so that pages close before their server does, with no request cut off."""
    players, requests = [], []

    def make(size=(1280, 800), **options):
        players.append(watched_player(browser, errors, requests, size, **options))
        return players[-1]

    yield make
    for player in players:
        player.page.context.close()
    assert [url for url in requests if not url.startswith(OUR_OWN)] == []


@pytest.fixture
def visit(new_player, host):
    return lambda query="", **options: new_player(**options).open(f"{host.address}?{query}")


class SharedPage:
    """A start costs seconds, so one started page serves test after test."""

    def __init__(self, browser, host, **options):
        self.errors, self.requests = [], []
        self.size = options["size"]
        self.media = {"color_scheme": "light", "reduced_motion": options["reduced_motion"]}
        self.player = watched_player(browser, self.errors, self.requests, **options)
        self.player.open(host.address)

    def deal(self, query="game=tripeaks&deal=1", size=None, **media):
        """`media` is as for `emulate_media`, and lasts until the test ends."""
        self.player.page.evaluate("delete document.hidden")
        self.player.page.emulate_media(**media)
        self.player.resize(size or self.size)
        return self.player.deal(query)

    def rest(self):
        """Stops its searches and its motion, which would slow the tests that use other pages."""
        self.player.page.emulate_media(**self.media)
        self.player.page.evaluate(REST)


@pytest.fixture(scope="session")
def shared_pages():
    with Host(SITE) as host:
        yield host, {}


def lend(request, browser, shared_pages, **options):
    host, pages = shared_pages
    shared = pages.pop(request.fixturename, None) or SharedPage(browser, host, **options)
    failures = request.session.testsfailed
    yield shared.deal
    outside = [url for url in shared.requests if not url.startswith(OUR_OWN)]
    if request.session.testsfailed > failures or shared.errors or outside:
        shared.player.page.context.close()  # it may be in any state
    else:
        shared.rest()
        pages[request.fixturename] = shared
    assert (shared.errors, outside) == ([], [])


@pytest.fixture
def desk(request, browser, shared_pages):
    """Deals a link's cards on a shared page. Records pile up there; put any setting back."""
    yield from lend(request, browser, shared_pages, size=(1280, 800), reduced_motion="reduce")


@pytest.fixture
def phone(request, browser, shared_pages):
    """As `desk`, on a touch screen and with motion."""
    options = {"size": (390, 720), "has_touch": True, "is_mobile": True}
    yield from lend(request, browser, shared_pages, reduced_motion="no-preference", **options)


@pytest.fixture
def early(new_player, host):
    """Opens a link as far as the first table. Python never starts."""
    player = new_player(has_touch=True, reduced_motion="reduce", locale="en-GB")
    player.page.clock.pause_at("2027-03-04T12:00")  # the loader waits for a frame

    def arrive(query):
        player.page.goto(f"{host.address}?{query}", wait_until="domcontentloaded")
        deadline = time.monotonic() + 20  # a selector's wait costs as much as a new page's load
        while not player.page.evaluate(HAS_TABLE):
            assert time.monotonic() < deadline, f"No table came for {query!r}"
        return player

    return arrive


@pytest.fixture
def undrawn(early):
    """As `early`, for tests that load many tables and only read attributes. Layout is slow."""
    early("").page.add_init_script(
        """document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].insertRule("body { display: none !important }");"""
    )
    return early
