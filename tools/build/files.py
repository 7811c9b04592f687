"""Where the build reads and writes, and its cache for slow steps."""

import hashlib
import json
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".build"

Files = dict[str, bytes]  # by path within the site


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def remembered(make: Callable[[], object], inputs: Iterable[Path]) -> object:
    """What `make` gives, as JSON data; cached."""
    path = CACHE / f"{make.__name__}-{digest(*(each.read_bytes() for each in inputs))}.json"
    if not path.exists():
        CACHE.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=CACHE, delete=False) as unfinished:
            json.dump(make(), unfinished)
        Path(unfinished.name).replace(path)
    return json.loads(path.read_bytes())
