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
# Pyodide, PyScript and asyncio import these as they start, for packages, files, sockets, processes
# and coloured tracebacks. The game uses none of that, so each is replaced by stand_in.py.
# docs/pyodide.md has what each saves.
UNUSED = (
    *("_colorize", "concurrent", "ipaddress", "logging", "pathlib", "pyodide._package_loader"),
    *("pyscript", "shutil", "socket", "subprocess", "tempfile", "zipfile"),
)
# The parts of asyncio that Pyodide's event loop needs. The others are replaced too.
ASYNCIO_PARTS = (
    *("base_futures", "base_tasks", "constants", "coroutines", "events", "exceptions"),
    *("format_helpers", "futures", "runners", "tasks", "unix_events"),
)
REPLACEMENT = b"from stand_in import ANYTHING; __all__ = (); __getattr__ = ANYTHING.__getattr__"
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)  # there is no source to compare with


def main(which: str, *names: str) -> None:
    if which == "game":
        _write("game.zip", {name: (PROJECT / name).read_bytes() for name in names})
    else:
        _write("python_stdlib.zip", _library_sources(names))


def _library_sources(imports: tuple[str, ...]) -> dict[str, bytes]:
    """The modules that Pyodide loaded to start, and those that these imports bring with them."""
    for name in imports:
        if _is_unused(name):
            raise ImportError(f"The game imports {name}, which tools/build/bytecode.py leaves out.")
        importlib.import_module(name)
    sources = {"stand_in.py": (PROJECT / "tools/build/stand_in.py").read_bytes()}
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as library:
        for path in library.namelist():
            name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name in sys.modules and name.split(".")[0] not in OPTIONAL and not _is_frozen(name):
                sources[path] = REPLACEMENT if _is_unused(name) else library.read(path)
    return sources | {"pyscript.py": REPLACEMENT}  # PyScript would write its own, to compile


def _is_unused(name: str) -> bool:
    package, _, part = name.partition(".")
    if package == "asyncio" and part:
        return part not in ASYNCIO_PARTS
    return name in UNUSED or package in UNUSED


def _is_frozen(name: str) -> bool:
    """Whether the module is built into the interpreter, which then never reads its file."""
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
