"""Build the pocket edition's static files.

python -m tools.pocket [FOLDER]
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from tools.environment import ROOT, python
from tools.node import npm

# These must suit the Pyodide in web/package.json.
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
LIBRARIES = ("msgspec", "confusable-homoglyphs")
LEFT_OUT = shutil.ignore_patterns("__pycache__", "__main__.py", "solver*", "cli", "server", "store")


def gather(folder: Path) -> None:
    """All the Python that a browser needs, at the versions that the server runs."""
    options = ("-q", "--no-deps", "--no-compile", "--only-binary", ":all:", "--target", folder)
    python("-m", "pip", "install", *options, *PLATFORM, "-c", "requirements/run.txt", *LIBRARIES)
    shutil.copytree(ROOT / "src/turncoat", folder / "turncoat", ignore=LEFT_OUT)


def build(out: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        gather(Path(scratch))
        os.environ["POCKET_PYTHON"] = scratch
        npm("run", "pocket", "--", "--outDir", str(out.resolve()))


if __name__ == "__main__":
    build(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "build/pocket")
