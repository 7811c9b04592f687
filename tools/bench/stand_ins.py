"""What each stand-in module of tools/build/bytecode.py saves at the start, under Node."""

import json

from tools.bench.common import heading, row
from tools.build.bytecode import UNUSED
from tools.build.node import piped_through
from tools.build.site import SITE

# The parts of these packages that would take the time.
PARTS = {"asyncio": "asyncio.base_events", "concurrent": "concurrent.futures"}


def report() -> None:
    (library,) = SITE.glob("pyodide-*/python_stdlib.zip")
    names = [PARTS.get(name, name) for name in (*UNUSED, "asyncio")]
    costs = piped_through("tools/bench/stand_ins.mjs", str(library), *names, text="")
    heading("Real module, with its imports", "Time", "Download")
    for name, (seconds, size) in json.loads(costs).items():
        row(f"`{name}`", f"{seconds * 1000:.0f} ms", f"{size / 1000:.0f} KB")
