import subprocess
import sys

import pytest
from filelock import FileLock

from tools.environment import ROOT


@pytest.fixture(scope="session")
def built(tmp_path_factory, worker_id):
    """The pocket edition's files, built once for all of pytest's workers."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared if worker_id == "master" else shared.parent) / "pocket"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "offline.js").exists():
            subprocess.run([sys.executable, "-m", "tools.pocket", folder], cwd=ROOT, check=True)
    return folder
