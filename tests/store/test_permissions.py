"""A database that this user may not open is not called damaged, wherever it is kept."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from tests.support.checkout import ROOT, run
from turncoat.store.backup import back_up
from turncoat.store.inspection import FILE_NAME, sqlite_uri
from turncoat.store.sqlite import SqliteDatabase

NOBODY = 65534
# Permissions do not stop the root user, who therefore gives up being root, after the imports.
OPEN = f"""
import os, sys
from pathlib import Path
from turncoat.session.ports import StoreError
from turncoat.store.sqlite import SqliteDatabase
if os.geteuid() == 0:
    os.setuid({NOBODY})
try:
    SqliteDatabase(Path(sys.argv[1]))
except StoreError as error:
    print(error)
"""


def as_the_service_keeps_it(folder):
    SqliteDatabase(folder).close()
    for each in (folder, *folder.iterdir()) if os.geteuid() == 0 else ():
        os.chown(each, NOBODY, NOBODY)


@pytest.mark.skipif(sys.platform != "linux", reason="The recipe is for Debian.")
def test_the_documented_restore_leaves_a_file_that_the_service_can_use(tmp_path):
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    recipe = re.search(r"systemctl stop turncoat\n(.*?)sudo systemctl start", page, re.S)[1]
    with tempfile.TemporaryDirectory() as made:
        folder, copy = Path(made), tmp_path / "copy"
        as_the_service_keeps_it(folder)
        back_up(folder, copy)
        (folder / FILE_NAME).write_text("Damaged")
        (folder / f"{FILE_NAME}-wal").write_text("Left over")
        recipe = recipe.replace("sudo ", "").replace("/var/lib/turncoat", made)
        run("sh", "-ec", recipe.replace("BACKUP", str(copy)))
        assert run(sys.executable, "-c", OPEN, folder) == ""
        assert next(folder.glob(f"replaced-*/{FILE_NAME}")).read_text() == "Damaged"


@pytest.mark.posix
@pytest.mark.parametrize(
    ("name", "mode"), [(FILE_NAME, 0o000), (FILE_NAME, 0o400), (".", 0o000), (".", 0o500)]
)
def test_a_permission_error_is_reported_as_one(name, mode):
    with tempfile.TemporaryDirectory() as made:
        folder = Path(made)
        as_the_service_keeps_it(folder)
        before = (folder / FILE_NAME).read_bytes()
        (folder / name).chmod(mode)
        said = subprocess.check_output([sys.executable, "-c", OPEN, folder], text=True)
        (folder / name).chmod(0o700)
        assert "permission" in said.lower()
        assert "damaged" not in said
        assert (folder / FILE_NAME).read_bytes() == before


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\my data\t.db"), "file:////nas/games/my%20data/t.db"),
        (PureWindowsPath(r"C:\Users\Zoë\t.db"), "file:///C:/Users/Zo%C3%AB/t.db"),
        (PurePosixPath("/srv/what?#/t.db"), "file:///srv/what%3F%23/t.db"),
    ],
)
def test_sqlite_is_never_given_a_hosts_name(path, uri):
    assert sqlite_uri(path) == uri
