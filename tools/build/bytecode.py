"""Runs inside Pyodide, and writes zips of compiled modules.

Compiling source is most of what makes Pyodide slow to start, and it would happen on every visit.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

PROJECT, OUTPUT = Path("/project"), Path("/output")
# The library loads these if it can, and does without them otherwise.
OPTIONAL = ("ssl", "_ssl", "bz2", "lzma", "compression")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # there is no source to compare with


def main(which: str, *names: str) -> None:
    if which == "game":
        _write("game.zip", {name: (PROJECT / name).read_bytes() for name in names})
    else:
        _write("python_stdlib.zip", _library_sources(names))


def _library_sources(imports: tuple[str, ...]) -> dict[str, bytes]:
    """What Pyodide loaded to start, and whatever these imports bring with them."""
    for name in imports:
        importlib.import_module(name)
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(archive) as library:
        needed = [name for name in sys.modules if name.split(".")[0] not in OPTIONAL]
        modules = [name.replace(".", "/") for name in needed if not _is_frozen(name)]
        wanted = {f"{module}{ending}" for module in modules for ending in (".py", "/__init__.py")}
        return {name: library.read(name) for name in library.namelist() if name in wanted}


def _is_frozen(name: str) -> bool:
    """Such a module is built into the interpreter, which never reads its file."""
    spec = getattr(sys.modules[name], "__spec__", None)
    return spec is not None and spec.origin == "frozen"


def _write(name: str, sources: dict[str, bytes]) -> None:
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        for path, source in sorted(sources.items()):
            entry, data = _compiled(path, source) if path.endswith(".py") else (path, source)
            archive.writestr(zipfile.ZipInfo(entry), data, zipfile.ZIP_DEFLATED, 9)


def _compiled(path: str, source: bytes) -> tuple[str, bytes]:
    keeps_docstrings = "pyodide/" in path  # Pyodide reads its own
    code = compile(source, path, "exec", optimize=1 if keeps_docstrings else 2)
    return f"{path}c", importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
