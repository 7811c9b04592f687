"""The whole product as one HTML file, which opens with no server."""

import gzip
import re
from base64 import b64encode

from cards.stylesheet import data_url
from tools.build import boot, page
from tools.build.files import Files

NAME = "cairn-solitaire.html"


def one_file(site: Files, fetched: Files, facts: dict[str, object]) -> bytes:
    html = page.PICTURE.sub(
        lambda found: data_url(site[found[1]].decode()),
        page.html().replace("<html ", "<html data-one-file "),
    )
    notices = f'download="notices.txt" href="{_text_url(site["notices.txt"])}"'
    dialogs = page.replaced(page.dialogs(), 'href="notices.txt"', notices)
    fetched = fetched | {"dialogs.txt": dialogs.encode()}
    # The scripts that the first paint may need come before it. The rest waits at the end.
    early = [name for name in fetched if re.fullmatch(r"dailies\.js|lang/\w+\.js", name)]
    script = "".join(fetched[name].decode() for name in early) + boot.script("one-file", facts)
    packed = "".join(_packed(name, data) for name, data in fetched.items() if name not in early)
    for old, new in {
        '<link rel="preload" href="boot.js" as="script">': "",
        '<link rel="manifest" href="manifest.webmanifest">': "",
        '<link rel="apple-touch-icon" href="icon-apple.png">': "",
        'href="icon.svg"': f'href="data:image/svg+xml;base64,{_base64(site["icon.svg"])}"',
        '<script src="boot.js"></script>': f"<script>{script}</script>",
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
