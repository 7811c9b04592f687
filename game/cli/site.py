"""The `play` and `export` commands, which hand out the built site."""

import errno
import hashlib
import json
import os
import shutil
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent
# Lists what an export wrote, so that the next one can tell those files from the user's.
EXPORT_RECORD = ".cairn-solitaire-export.json"


class SiteError(Exception):
    """A failure that the user can mend. It is printed without a traceback."""


class SiteHandler(SimpleHTTPRequestHandler):
    # Spelled out, since the system's own table is often wrong about these.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".json": "application/json",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".toml": "text/plain; charset=utf-8",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed in the middle of a download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Logs nothing: a game needs no access log."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64  # the page asks for all of its runtime at once
    allow_reuse_address = os.name != "nt"  # on Windows it would let us bind a port that is in use


def find_site() -> Path:
    """Inside the package when installed; beside it in a checkout."""
    for folder in (PACKAGE / "site", PACKAGE.parent / "_site"):
        if (folder / "index.html").is_file():
            return folder
    raise SiteError("The site is not built yet. Run `make build` first.")


def serve(site: Path, port: int, *, open_browser: bool) -> None:
    try:
        server = SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=str(site)))
    except OSError as error:
        cause = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        advice = "Choose another with --port N, or with `make play PORT=N`."
        raise SiteError(f"Cannot serve on port {port}: {cause}. {advice}") from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"Cairn Solitaire is at {address} (Ctrl-C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def export(site: Path, folder: Path) -> None:
    """Deletes nothing, and overwrites only what an earlier export wrote and nobody has edited."""
    ours = {
        path.relative_to(site).as_posix(): _digest(path)
        for path in sorted(site.rglob("*"))
        if path.is_file()
    }
    try:
        _refuse_to_overwrite(folder, ours)
        for name, digest in ours.items():
            target = folder / name
            if not target.exists() or _digest(target) != digest:
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(site / name, target)
        (folder / EXPORT_RECORD).write_text(json.dumps(ours, indent=1), encoding="utf-8")
    except OSError as error:
        raise SiteError(f"Cannot write to {folder}: {error.strerror}.") from None
    print(f"Wrote {len(ours)} files to {folder}. Any static host can serve that folder.")


def _refuse_to_overwrite(folder: Path, ours: dict[str, str]) -> None:
    try:
        exported = dict(json.loads((folder / EXPORT_RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        exported = {}
    in_the_way = [
        name
        for name, digest in ours.items()
        if (folder / name).exists() and _digest(folder / name) not in (digest, exported.get(name))
    ]
    if in_the_way:
        raise SiteError(
            f"Nothing was written: {folder} has files of yours that the site would replace "
            f"({', '.join(in_the_way[:5])}). Move them, or export to another folder."
        )


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()
