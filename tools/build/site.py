"""Writes the static site to _site/."""

import re
import shutil
from pathlib import Path

from cards.stylesheet import pictures
from game.text.language import LANGUAGES
from tools.build import boot, early_deals, early_tasks, languages, one_file, page, scenes
from tools.build.files import ROOT, Files, digest
from tools.build.node import install_packages, output_of
from tools.build.runtime import PYODIDE, PYSCRIPT, runtime_files, version

SITE = ROOT / "_site"
COPIED = ("icon.svg", "manifest.webmanifest", "embed-example.html")
# These keep their names from build to build, so their addresses carry a digest.
STAMPED = re.compile(
    r".*\.(toml|zip|woff2)|(boot|dailies|dialogs)\..*|(lang|cards|scenes|tasks)/.*"
)


def build(folder: Path = SITE) -> None:
    install_packages()
    runtime = runtime_files()
    dailies = f"window.cairnDailies = {page.as_script(early_deals.dailies())};".encode()
    optional = languages.language_files() | {"dailies.js": dailies}  # each fetched only if wanted
    optional |= early_tasks.task_files() | early_tasks.look_file("en")
    optional |= {"font.woff2": page.FONT.read_bytes(), "dialogs.txt": page.dialogs().encode()}
    addresses = {name: name + _stamp(data) for name, data in optional.items()}
    # The files for tasks share one stamp, since each stamp adds to the boot script.
    for_tasks = [name for name in optional if name.endswith(".json")]
    stamp = _stamp(b"".join(optional[name] for name in for_tasks))
    addresses |= {name: name + stamp for name in for_tasks}
    facts = boot.facts() | {
        "RUNTIME": _listed(runtime),
        "ADDRESSES": {name: it for name, it in addresses.items() if not name.endswith(".js")},
        "DAILIES": addresses["dailies.js"],
        "LANGUAGES": {code: addresses.get(f"lang/{code}.js") for code in LANGUAGES},
    }
    site = runtime | optional | _artwork() | {name: page.read(name).encode() for name in COPIED}
    site["notices.txt"] = _notices()
    site = with_service_worker(site | _page(facts, site))
    site[one_file.NAME] = one_file.one_file(site, runtime | optional, facts)
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def with_service_worker(site: Files) -> Files:
    """Adds sw.js with each file's digest. A page holds its own too, since hosts rewrite HTML."""
    digests = {name: digest(data) for name, data in sorted(site.items())}
    constants = {"FILES": digests, "STAMPED": [name for name in digests if STAMPED.fullmatch(name)]}
    header = "".join(f"const {name} = {page.as_script(it)};\n" for name, it in constants.items())
    pages = {name: _marked(site[name], digests[name]) for name in site if name.endswith(".html")}
    return site | pages | {"sw.js": (header + page.read("sw.js")).encode()}


def _marked(html: bytes, mark: str) -> bytes:
    ending = f'<template data-digest="{mark}"></template></body>'
    return page.replaced(html.decode(), "</body>", ending).encode()


def _listed(runtime: Files) -> list[dict[str, object]]:
    return [
        {"path": name, "size": len(data), "stamp": _stamp(data) if STAMPED.fullmatch(name) else ""}
        for name, data in runtime.items()
    ]


def _page(facts: dict[str, object], site: Files) -> Files:
    script = boot.script("site", facts).encode()
    html = page.html().replace('"boot.js"', f'"boot.js{_stamp(script)}"')
    html = page.PICTURE.sub(lambda found: f"url({found[1]}{_stamp(site[found[1]])})", html)
    return {"boot.js": script, "index.html": html.encode()}


def _stamp(data: bytes) -> str:
    return f"?v={digest(data)}"


def _artwork() -> Files:
    icons = output_of("tools/build/icons.mjs", inputs=[page.STATIC / "icon.svg"])
    return pictures() | scenes.pictures() | icons


def _notices() -> bytes:
    text = page.read("notices.txt").format(
        licence=(ROOT / "LICENSE").read_text(encoding="utf-8"),
        pyscript=version(PYSCRIPT),
        pyodide=version(PYODIDE),
        font_licence=(page.FONT.parents[1] / "LICENSE").read_text(encoding="utf-8"),
        apache=(PYSCRIPT / "LICENSE").read_text(encoding="utf-8"),
    )
    return text.encode()
