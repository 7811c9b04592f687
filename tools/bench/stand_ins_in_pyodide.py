"""Runs inside Pyodide, and measures the real modules that stand-ins replace."""

import json
import marshal
import os
import sys
import time
import zipimport
import zlib
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

WHOLE_LIBRARY = "/packages/pyodide/python_stdlib.zip"
PYSCRIPT_SOURCES = "/packages/@pyscript/core/src/stdlib/pyscript"
RUNS = 5


class RealModules:
    """An importer of the untouched library, as bytecode like the build's."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not _is_in_library(name):
            return None
        return ModuleSpec(name, self, is_package=_archive(name).is_package(name))  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(_bytecode(module.__name__)), vars(module))


@cache
def _archive(name: str) -> zipimport.zipimporter:
    return zipimport.zipimporter("/".join([WHOLE_LIBRARY, *name.split(".")[:-1]]))


@cache  # zipimport compiles a module to find it, which must not be timed
def _is_in_library(name: str) -> bool:
    return _archive(name).find_spec(name) is not None


@cache
def _bytecode(name: str) -> bytes:
    return marshal.dumps(compile(_archive(name).get_source(name) or "", name, "exec", optimize=2))


def _import_real(name: str) -> set[str]:
    """Imports the real module and forgets it again. Returns the modules that this loaded."""
    before = dict(sys.modules)
    for each, module in before.items():
        if "ANYTHING" in getattr(module, "__dict__", ()):
            del sys.modules[each]
    kept = set(sys.modules)
    import_module(name)
    loaded = set(sys.modules) - kept
    sys.modules.clear()
    sys.modules.update(before)
    return loaded


def _compile_pyscript() -> set[str]:
    """Compiles PyScript's package, whose source is downloaded whether or not it is used."""
    for entry in os.scandir(PYSCRIPT_SOURCES):
        with open(entry.path, "rb") as file:  # noqa: PTH123 (pathlib is a stand-in here)
            compile(file.read(), entry.name, "exec")
    return set()


def _cost(name: str) -> tuple[float, int]:
    """The seconds of the fastest import, and the zipped bytes of what it loads."""
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        loaded = _compile_pyscript() if name == "pyscript" else _import_real(name)
        times.append(time.perf_counter() - began)
    size = sum(len(zlib.compress(_bytecode(each), 9)) for each in filter(_is_in_library, loaded))
    return min(times), size


def main(*names: str) -> str:
    """The cost of each module, as JSON."""
    sys.meta_path.insert(0, RealModules())
    return json.dumps({name: _cost(name) for name in names})
