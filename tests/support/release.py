"""The site of the last release, built from this repository's history."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.build.files import CACHE, ROOT
from tools.build.node import LOCK, PACKAGES, install_packages

RELEASE = "a7cd5fc"


def release_site() -> Path:
    """Cached. Copy it before changing it."""
    site = CACHE / f"release-{RELEASE}"
    if not site.exists():
        install_packages()
        CACHE.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as source:
            _build_in(Path(source))
            (Path(source) / "_site").rename(site)
    return site


def _build_in(source: Path) -> None:
    archive = subprocess.run(("git", "archive", RELEASE), cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise LookupError(
            f"The last release, commit {RELEASE}, is not in this checkout. "
            "Use a full clone, or run `git fetch --unshallow`."
        )
    subprocess.run(("tar", "-x"), cwd=source, input=archive.stdout, check=True)
    # With today's lock file, its build finds the packages installed, and fetches nothing.
    shutil.copy(LOCK, source)
    (source / PACKAGES.name).mkdir()
    for package in PACKAGES.iterdir():
        (source / PACKAGES.name / package.name).symlink_to(package)
    subprocess.run((sys.executable, "-m", "tools.build"), cwd=source, check=True)
