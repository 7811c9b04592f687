"""Everything that Python needs in the browser: PyScript, Pyodide, and the game as bytecode."""

import ast
import json
import re
import sys
import tomllib
from pathlib import Path, PurePosixPath

from tools.build.files import ROOT, Files, digest
from tools.build.node import PACKAGES, output_of

PYODIDE, PYSCRIPT = PACKAGES / "pyodide", PACKAGES / "@pyscript" / "core"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
# PyScript loads these plugins even when they are turned off. It never loads its other TOML parser.
PLUGINS = ("deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
PYSCRIPT_FILES = ("core.js", "core-*.js", "toml-V4Savzlc.js", *(f"{p}-*.js" for p in PLUGINS))
# Loaded by name at run time, so no import statement shows them.
LAZY_IMPORTS = (
    "struct",  # by gettext
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1")),
    *(
        f"encodings.utf_{name}"
        for name in ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
    ),
)


def runtime_files() -> Files:
    config = (ROOT / "pyscript.toml").read_bytes()
    pyodide, pyscript = f"pyodide-{version(PYODIDE)}", f"pyscript-{version(PYSCRIPT)}"
    if PurePosixPath(tomllib.loads(config.decode())["interpreter"]).parent.name != pyodide:
        raise SystemExit(f"pyscript.toml must name the folder {pyodide}, to match package.json.")
    sources = _game_sources()
    packed = [*sources, *sorted((ROOT / "game").glob("*/data/*"))]
    scripts = [path for pattern in PYSCRIPT_FILES for path in (PYSCRIPT / "dist").glob(pattern)]
    staged = (ROOT / "static" / "staged-pyodide.js").read_bytes()
    staged_name = f"staged-{digest(staged)}.mjs"  # so that no cache gives it to another release
    return {
        "pyscript.toml": config.replace(b"staged.mjs", staged_name.encode()),
        **{f"{pyscript}/{path.name}": _without_source_map(path) for path in scripts},
        **{f"{pyodide}/{name}": _without_source_map(PYODIDE / name) for name in PYODIDE_FILES},
        f"{pyodide}/{staged_name}": staged,
        f"{pyodide}/pyodide-lock.json": _empty_lock(),
        f"{pyodide}/python_stdlib.zip": _compiled("library", _imports(sources), []),
        "game.zip": _compiled("game", [p.relative_to(ROOT).as_posix() for p in packed], packed),
    }


def version(package: Path) -> str:
    return str(json.loads((package / "package.json").read_bytes())["version"])


def _game_sources() -> list[Path]:
    paths = sorted((ROOT / "game").rglob("*.py"))
    return [path for path in paths if path.parent.name != "cli" and path.stem != "__main__"]


def _imports(sources: list[Path]) -> list[str]:
    """The library modules that the game imports."""
    texts = [path.read_text(encoding="utf-8") for path in sources]
    nodes = [node for text in texts for node in ast.walk(ast.parse(text))]
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    library = {*sys.stdlib_module_names, "pyodide"}
    return sorted({*LAZY_IMPORTS, *(name for name in names if name.split(".")[0] in library)})


def _compiled(which: str, names: list[str], sources: list[Path]) -> bytes:
    inputs = [*(ROOT / "tools/build" / name for name in ("bytecode.py", "stand_in.py")), *sources]
    (archive,) = output_of("tools/build/in_pyodide.mjs", which, *names, inputs=inputs).values()
    return archive


def _without_source_map(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+", b"", path.read_bytes())


def _empty_lock() -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return json.dumps(lock | {"packages": {}}).encode()
