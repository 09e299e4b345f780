"""The checkout's own Python environment, in `.venv`, made and kept up to date on any system.

python -m tools.environment [--tools]
"""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

# pip is told not to compile, so Python must keep what it compiles, or every start is slow.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def succeeds(*command: str | Path) -> bool:
    return subprocess.run(command, cwd=ROOT).returncode == 0


def python(*arguments: str | Path) -> None:
    """Run the environment's Python, and stop if it fails."""
    if not succeeds(PYTHON, *arguments):
        sys.exit(f"This failed: python {' '.join(map(str, arguments))}")


def install_turncoat() -> None:
    def install() -> None:
        print("Setting up Turncoat. The first time takes about a minute.", file=sys.stderr)
        # Installing builds the client too.
        python(
            "-m", "pip", "install", "-q", "--no-compile", "-c", "requirements/run.txt", "-e", "."
        )

    pins = [ROOT / "pyproject.toml", ROOT / "requirements/run.txt"]
    _when_changed(".installed", [*pins, *_client_files()], install)


def install_tools() -> None:
    def install() -> None:
        pins = "requirements/dev.txt"
        python("-m", "pip", "install", "-q", "-c", pins, "uv")
        # uv is several times quicker, but reads none of pip's settings, such as a mirror's address.
        if not succeeds(PYTHON, "-m", "uv", "pip", "install", "-q", "-p", PYTHON, "-r", pins):
            python("-m", "pip", "install", "-q", "--no-compile", "-r", pins)
        python("-m", "tools.node", "ci", "--include=dev", "--ignore-scripts")

    _when_changed(
        ".tools", [ROOT / "requirements/dev.txt", ROOT / "web/package-lock.json"], install
    )


def start_turncoat(arguments: list[str]) -> NoReturn:
    command = [str(PYTHON), "-m", "turncoat", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches both, and is for the server to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


def _when_changed(name: str, inputs: Iterable[Path], install: Callable[[], None]) -> None:
    stamp, digest = VENV / name, sha256(b"".join(map(Path.read_bytes, inputs))).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    if not any(BIN.glob("pip*")) and not succeeds(sys.executable, "-m", "venv", VENV):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    install()
    stamp.write_text(digest)


def _client_files() -> Iterator[Path]:
    for folder, folders, files in os.walk(ROOT / "web"):
        folders[:] = sorted(set(folders) - {"node_modules"})
        yield from (Path(folder, name) for name in sorted(files))


if __name__ == "__main__":
    if sys.argv[1:] == ["--tools"]:
        install_tools()
    install_turncoat()
