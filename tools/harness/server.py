"""A static host on this machine for tests and benchmarks, which can be made to misbehave."""

import gzip
import threading
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Self

from game.cli.site import SiteHandler, SiteServer

Fault = Callable[["Handler"], None]  # answers a request in the host's stead


class Handler(SiteHandler):
    server: "Host"

    def do_GET(self) -> None:  # noqa: N802
        path = self.path.split("?")[0]
        faults = [fault for ending, fault in self.server.faults.items() if path.endswith(ending)]
        (faults[0] if faults else Handler.answer)(self)

    def answer(self, content_type: str | None = None) -> None:
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            self.send_error(404)
            return
        body = _gzipped(file) if self.server.compresses else file.read_bytes()
        self.server.sent.append((file.name, len(body)))
        self._send(body, content_type or self.guess_type(file))

    def answer_with(self, html: str) -> None:
        self._send(f'<link rel="icon" href="data:,">{html}'.encode(), "text/html; charset=utf-8")

    def _send(self, body: bytes, content_type: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        if self.server.compresses:
            self.send_header("Content-Encoding", "gzip")
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        super(SiteHandler, self).end_headers()  # without the handler's own Cache-Control
        self.wfile.write(body)


@cache
def _gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Host(SiteServer):
    def __init__(self, folder: Path, *, compresses: bool = False) -> None:
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.address = f"http://127.0.0.1:{self.server_port}/"
        self.other_site = f"http://localhost:{self.server_port}/"  # cross-site, to a browser
        self.compresses = compresses
        self.headers = {"Cache-Control": "max-age=600"}  # as GitHub Pages sends
        self.faults: dict[str, Fault] = {}  # by the ending of the path
        self.sent: list[tuple[str, int]] = []

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
