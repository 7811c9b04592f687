import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browsers import launch_chromium
from tests.support.player import PACED, Player
from tests.support.server import Host
from tools.build.site import SITE

OUR_OWN = ("http://127.0.0.1:", "http://localhost:", "file:", "data:", "blob:")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    # Optimising Python's WebAssembly anew for each short test would take a third of its time.
    launched = launch_chromium(playwright, "--js-flags=--liftoff-only")
    yield launched
    launched.close()


@pytest.fixture
def host():
    assert (SITE / "index.html").exists(), "Run `make build` first."
    with Host(SITE) as started:
        yield started


@pytest.fixture
def provoked():
    """Parts of the error messages that a test causes on purpose, whenever they may arrive."""
    return []


@pytest.fixture
def errors(provoked):
    """Every test fails on any other console error."""
    seen = []
    yield seen
    assert [error for error in seen if not any(part in error for part in provoked)] == []


@pytest.fixture
def new_player(browser, errors):
    contexts, requests = [], []

    def make(size=(1280, 800), **options):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, **{"service_workers": "block"} | options)
        context.add_init_script(PACED)
        context.on("console", lambda line: line.type == "error" and errors.append(line.text))
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("request", lambda request: requests.append(request.url))
        contexts.append(context)
        return Player(context.new_page())

    yield make
    for context in contexts:
        context.close()
    assert [url for url in requests if not url.startswith(OUR_OWN)] == []


@pytest.fixture
def visit(new_player, host):
    return lambda query="", **options: new_player(**options).open(f"{host.address}?{query}")
