"""The whole product as one HTML file, which opens with no server."""

import gzip
import re
from base64 import b64encode

from cards.stylesheet import data_url
from tools.build import page
from tools.build.node import Files

NAME = "cairn-solitaire.html"


def one_file(site: Files, runtime: Files, facts: dict[str, object]) -> bytes:
    html = re.sub(
        r"url\((cards/\w+\.svg)\)",
        lambda found: data_url(site[found[1]].decode()),
        page.html().replace("<html ", "<html data-one-file "),
    )
    boot = page.boot_script("one-file", facts)
    catalogues = {name: data for name, data in site.items() if name.endswith(".mo")}
    packed = "".join(_packed(name, data) for name, data in (runtime | catalogues).items())
    for old, new in {
        '<link rel="manifest" href="manifest.webmanifest">': "",
        '<link rel="apple-touch-icon" href="icon-apple.png">': "",
        'href="icon.svg"': f'href="data:image/svg+xml;base64,{_base64(site["icon.svg"])}"',
        'href="notices.txt"': f'download="notices.txt" href="{_text_url(site["notices.txt"])}"',
        '<script src="boot.js"></script>': f"<script>{boot}</script>",
        # Last, so that the cards are on screen while the browser reads it.
        "</body>": f"{packed}</body>",
    }.items():
        html = page.replaced(html, old, new)
    return html.encode()


def _packed(name: str, data: bytes) -> str:
    text = _base64(gzip.compress(data, mtime=0))
    return f'<script type="text/plain" id="packed:{name}">{text}</script>'


def _base64(data: bytes) -> str:
    return b64encode(data).decode()


def _text_url(data: bytes) -> str:
    return f"data:text/plain;charset=utf-8;base64,{_base64(data)}"
