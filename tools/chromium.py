"""Find a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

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
    if system_chromium() or not Path("/etc/debian_version").exists() or os.geteuid() != 0:
        return
    subprocess.run(["apt-get", "update", "-qq"])
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    for package in ("chromium-headless-shell", "chromium"):
        if not system_chromium():
            install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", package]
            subprocess.run(install, env=quiet)


def install_playwrights() -> None:
    if system_chromium():
        return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        sys.exit("No Chromium could be installed. Install one, or set CHROMIUM to its path.")


if __name__ == "__main__":
    install_debians()
    # Debian's needs nothing from pip, so make fetches it early.
    if sys.argv[1:] != ["--debian"]:
        install_playwrights()
