"""Writes the static site to _site/."""

import shutil
from pathlib import Path

from tools.build import one_file, page
from tools.build.node import PACKAGES, ROOT, Files, digest, install_packages, output_of
from tools.build.openings import openings
from tools.build.runtime import PYODIDE, PYSCRIPT, runtime_files, version

SITE = ROOT / "_site"
COPIED = ("icon.svg", "manifest.webmanifest", "embed-example.html")
# These keep their names from build to build, so their addresses carry a digest.
STAMPED = (".toml", ".zip", "boot.js")


def build(folder: Path = SITE) -> None:
    install_packages()
    runtime, opening_tables = runtime_files(), openings()
    site = runtime | _artwork() | {name: page.read(name).encode() for name in COPIED}
    site["notices.txt"] = _notices()
    site |= _page(runtime, opening_tables)
    site["sw.js"] = service_worker(site)
    site[one_file.NAME] = one_file.one_file(site, runtime, opening_tables)
    shutil.rmtree(folder, ignore_errors=True)
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def service_worker(site: Files) -> bytes:
    digests = page.as_script({name: digest(data) for name, data in sorted(site.items())})
    header = f'const VERSION = "{digest(digests.encode())}";\nconst FILES = {digests};\n'
    stamped = page.as_script(sorted(name for name in site if name.endswith(STAMPED)))
    return f"{header}const STAMPED = {stamped};\n{page.read('sw.js')}".encode()


def _page(runtime: Files, opening_tables: object) -> Files:
    downloads = [
        {"path": name, "size": len(data), "stamp": _stamp(data) if name.endswith(STAMPED) else ""}
        for name, data in runtime.items()
    ]
    constants = {"OPENINGS": opening_tables, "RUNTIME": downloads}
    boot = page.boot_script(("download", "offline"), constants).encode()
    html = page.replaced(page.html(), '"boot.js"', f'"boot.js{_stamp(boot)}"')
    return {"boot.js": boot, "index.html": html.encode()}


def _stamp(data: bytes) -> str:
    return f"?v={digest(data)}"


def _artwork() -> Files:
    courts = {f"cards/{name}": svg for name, svg in output_of("cards/courts.mjs").items()}
    return courts | output_of("tools/build/icons.mjs", inputs=[page.STATIC / "icon.svg"])


def _notices() -> bytes:
    cards = PACKAGES / "@letele" / "playing-cards"
    text = page.read("notices.txt").format(
        licence=(ROOT / "LICENSE").read_text(encoding="utf-8"),
        pyscript=version(PYSCRIPT),
        pyodide=version(PYODIDE),
        cards=version(cards),
        apache=(PYSCRIPT / "LICENSE").read_text(encoding="utf-8"),
    )
    return text.encode()
