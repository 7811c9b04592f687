"""Firefox and WebKit, through Selenium, since Playwright cannot drive the distributions' builds."""

import os
import subprocess
from glob import glob

import pytest
from selenium import webdriver

from tools.build.site import SITE
from tools.harness import browsers
from tools.harness.server import Host

os.environ["SE_OFFLINE"] = "true"  # Selenium downloads no driver


def firefox(preferences=()):
    options = webdriver.FirefoxOptions()
    options.binary_location = browsers.firefox()
    options.add_argument("-headless")
    for name in ("network.captive-portal-service.enabled", "network.connectivity-service.enabled"):
        options.set_preference(name, False)
    options.preferences.update(preferences)
    return webdriver.Firefox(options, webdriver.FirefoxService(browsers.geckodriver()))


def webkit(display):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = glob("/usr/lib*/**/webkit2gtk-4.*/MiniBrowser")[0]  # noqa: PTH207
    options.add_argument("--automation")
    # Under Xvfb the compositor runs on Mesa's software driver, which now and then crashes it.
    environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(browsers.webkit_driver(), env=environment)
    return webdriver.WebKitGTK(options, service)


@pytest.fixture(scope="session")
def display():
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def driver(request):
    started = (
        firefox() if request.param == "firefox" else webkit(request.getfixturevalue("display"))
    )
    started.set_window_size(1280, 900)
    yield started
    started.quit()


@pytest.fixture(scope="session")
def text_zoomed_firefox():
    """Firefox with text alone at 200%, as "Zoom Text Only" gives."""
    with firefox({"ui.textScaleFactor": 200, "browser.display.os-zoom-behavior": 2}) as started:
        yield started


@pytest.fixture
def host():
    """A new port is a new origin, so each test starts with empty storage."""
    with Host(SITE) as started:
        started.headers["Cache-Control"] = "no-store"
        yield started
