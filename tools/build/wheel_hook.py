"""Builds the site into the wheel, so that running it needs neither Node nor a network."""

import shutil
import subprocess
import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._site = tempfile.mkdtemp(prefix="cairn-site-")
        script = "import pathlib, sys, tools.build.site as s; s.build(pathlib.Path(sys.argv[1]))"
        subprocess.run([sys.executable, "-c", script, self._site], cwd=self.root, check=True)
        build_data["force_include"][self._site] = "game/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._site)
