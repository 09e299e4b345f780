"""Other people's programs that the soak runs. Each is fetched once, into `build/soak`."""

import shutil
import sys

from tests.support.checkout import ROOT, run

KITS = ROOT / "build/soak"


def kit(name, fetch):
    folder, fetched = KITS / name, KITS / f"{name}.fetched"
    if not fetched.exists():
        shutil.rmtree(folder, ignore_errors=True)
        KITS.mkdir(parents=True, exist_ok=True)
        fetch(folder)
        fetched.touch()
    return folder


def pip_install(folder, *arguments):
    pip = (sys.executable, "-m", "pip", "install", "--no-compile", "--only-binary", ":all:")
    run(*pip, "--target", folder, *arguments)
