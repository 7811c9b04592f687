"""The steps of the build that need Node."""

import shutil
import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

from tools.build.files import CACHE, ROOT, Files, digest

PACKAGES = ROOT / "node_modules"
LOCK = ROOT / "package-lock.json"
BROWSERS = ("chrome120", "firefox121", "safari16.4")  # the oldest that the page supports


def install_packages() -> None:
    installed = PACKAGES / ".cairn-installed"
    wanted = digest(LOCK.read_bytes())
    if not installed.exists() or installed.read_text() != wanted:
        _run("npm", "ci", "--include=dev", "--loglevel=error")
        installed.write_text(wanted)


def output_of(script: str, *arguments: str, inputs: Iterable[Path] = ()) -> Files:
    """Runs a script, whose first argument is a folder to fill, and returns its files. Cached."""
    sources = [path.read_bytes() for path in (LOCK, ROOT / script, *inputs)]
    folder = CACHE / digest(*sources, " ".join(arguments).encode())
    if not folder.exists():
        CACHE.mkdir(exist_ok=True)
        unfinished = tempfile.mkdtemp(dir=CACHE)
        _run("node", script, unfinished, *arguments)
        Path(unfinished).rename(folder)  # in one step, so that the cache is never half written
    return {path.name: path.read_bytes() for path in sorted(folder.iterdir())}


def piped_through(script: str, *arguments: str, text: str) -> str:
    return _run("node", script, *arguments, text=text)


def minified_css(css: str) -> str:
    install_packages()
    return piped_through("tools/build/minify_css.mjs", *BROWSERS, text=css)


def _run(program: str, *arguments: str, text: str = "") -> str:
    path = shutil.which(program)
    if path is None:
        raise SystemExit(
            f"Building the site needs Node 20.19 or newer, and {program} is not on PATH."
        )
    done = subprocess.run(
        [path, *arguments], cwd=ROOT, input=text, stdout=subprocess.PIPE, encoding="utf-8"
    )
    if done.returncode:
        raise SystemExit(f"{done.stdout}The build stopped at `{program} {arguments[0]}`.")
    return done.stdout


if __name__ == "__main__":
    install_packages()
