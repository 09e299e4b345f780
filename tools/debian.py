"""Installing Debian's packages, where this is Debian and we may."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path


@cache
def _apt() -> list[str] | None:
    if not Path("/etc/debian_version").exists():
        return None
    # Nothing here may stop to ask for a password.
    prefix = [] if os.geteuid() == 0 else ["sudo", "-n"]
    apt = [*prefix, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    return apt if shutil.which(apt[0]) and not subprocess.run([*apt, "update"]).returncode else None


def install(*packages: str) -> None:
    if apt := _apt():
        command = [*apt, "install", "-y", "--no-install-recommends", *packages]
        subprocess.run(command, stdout=subprocess.DEVNULL)
