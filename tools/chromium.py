"""Find a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

from tools import debian

# The shell is the same engine, and starts and opens pages with less work.
_NAMES = (
    "chromium-headless-shell",
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)


def system_chromium() -> str | None:
    """The browser named by CHROMIUM, or one installed on this system."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def install_debians() -> None:
    """Its package brings the libraries and fonts that Playwright's own download lacks."""
    for package in ("chromium-headless-shell", "chromium"):
        if not system_chromium():
            debian.install(package)


def install_playwrights() -> None:
    if system_chromium():
        return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit("No Chromium could be installed. Install one, or set CHROMIUM to its path.")


if __name__ == "__main__":
    install_debians()
    install_playwrights()
