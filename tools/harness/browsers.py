"""Finds or installs the browsers that tests need: python3 -m tools.harness.browsers NAME..."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from tools.build.files import CACHE

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HEADLESS_SHELL = "chromium-headless-shell"
# With no graphics card, an imitated one is slower than none.
FLAGS = ["--disable-background-networking", "--disable-quic", "--disable-gpu"]
# Optimising Python's WebAssembly anew for each short test would take a third of its time.
QUICK_START = "--js-flags=--liftoff-only"
GECKODRIVER_HOME = CACHE / "geckodriver"


def find(setting: str, *names: str) -> str | None:
    """The program that the environment variable names, else the first of these on PATH."""
    if chosen := os.environ.get(setting):
        return shutil.which(chosen) or sys.exit(f"{setting} is {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, names)), None)


def chromium(playwright: Playwright) -> str | None:
    return find("CHROMIUM", *CHROMIUM_NAMES, playwright.chromium.executable_path)


def _chromium_or_exit(playwright: Playwright) -> str:
    return chromium(playwright) or sys.exit("No Chromium was found. `make test` installs one.")


def launch_chromium(playwright: Playwright, *more_flags: str) -> Browser:
    path = _chromium_or_exit(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *more_flags])


def launch_for_tests(playwright: Playwright) -> Browser:
    """Launches Chromium, as the headless shell if there is one, which opens pages faster."""
    path = find("CHROMIUM", HEADLESS_SHELL) or _chromium_or_exit(playwright)
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, QUICK_START])


def open_profile(playwright: Playwright, folder: Path) -> BrowserContext:
    """Chromium with a profile that outlasts it. Closing the context quits the browser."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=_chromium_or_exit(playwright), args=[*FLAGS, QUICK_START]
    )


def firefox() -> str | None:
    return find("FIREFOX", "firefox-esr", "firefox")


def geckodriver() -> str | None:
    return find("GECKODRIVER", "geckodriver", str(GECKODRIVER_HOME / "bin" / "geckodriver"))


def webkit_driver() -> str | None:
    return find("WEBKIT_DRIVER", "WebKitWebDriver") if shutil.which("Xvfb") else None


def _succeeds(*command: str) -> bool:
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return bool(shutil.which(command[0])) and subprocess.run(command, env=quiet).returncode == 0


def _apt(*packages: str) -> bool:
    release = Path("/etc/os-release")  # not Ubuntu, whose browser packages are only stubs
    is_root_on_debian = (
        release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0
    )
    return (
        is_root_on_debian
        and _succeeds("apt-get", "update", "-qq")
        and _succeeds("apt-get", "install", "-qq", "--yes", "--no-install-recommends", *packages)
    )


def _conda_geckodriver() -> bool:
    options = ("--yes", "--quiet", "--prefix", str(GECKODRIVER_HOME), "--channel", "conda-forge")
    tools = ("micromamba", "mamba", "conda")
    return any(_succeeds(tool, "create", *options, "geckodriver") for tool in tools)


def _ensure(finder: Callable[[], str | None], install: Callable[[], object], advice: str) -> None:
    if not finder():
        install()
    if not finder():
        sys.exit(f"The browser tests cannot run, and are never skipped. {advice}")


def ensure_chromium() -> None:
    installer = (sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")
    with sync_playwright() as playwright:
        _ensure(
            lambda: chromium(playwright),
            lambda: _apt("chromium", "fonts-liberation") or _succeeds(*installer),
            "Install Chromium or Chrome, and put it on PATH or set CHROMIUM to its path.",
        )
    if not find("CHROMIUM", HEADLESS_SHELL):
        _apt(HEADLESS_SHELL)
    if not _has_japanese_font():  # empty boxes are narrower, so Japanese would always seem to fit
        _apt("fonts-droid-fallback")


def _has_japanese_font() -> bool:
    return not shutil.which("fc-list") or bool(subprocess.check_output(["fc-list", ":lang=ja"]))


def ensure_firefox() -> None:
    _ensure(firefox, lambda: _apt("firefox-esr"), "Install Firefox, or set FIREFOX to its path.")
    _ensure(geckodriver, _conda_geckodriver, "Install geckodriver, or set GECKODRIVER to its path.")


def ensure_webkit() -> None:
    packages = ("webkit2gtk-driver", "xvfb", "xauth", "dbus-x11")
    _ensure(webkit_driver, lambda: _apt(*packages), f"On Debian, install {' '.join(packages)}.")


if __name__ == "__main__":
    steps = {"chromium": ensure_chromium, "firefox": ensure_firefox, "webkit": ensure_webkit}
    for name in sys.argv[1:]:
        steps[name]()
