"""Hatchling's hook: builds the browser client into the package, so that Python alone is enough."""

import runpy
import shutil
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, so its neighbours cannot be imported by name.
node = runpy.run_path(str(Path(__file__).with_name("node.py")))


class ClientHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return [] if node["has_usable_node"]() else [node["NODE_WHEEL"]]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        static = Path(self.root, "src/turncoat/server/static")
        # In a copy, so that a developer's own node_modules is left as it is.
        with tempfile.TemporaryDirectory() as scratch:
            web = Path(scratch, "web")
            shutil.copytree(node["WEB"], web, ignore=shutil.ignore_patterns("node_modules"))
            node["npm"]("ci", "--omit=dev", "--ignore-scripts", cwd=web)
            node["npm"]("run", "build", "--", "--outDir", str(static), cwd=web)
