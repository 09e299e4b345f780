"""A copy of the SQLite database, taken while it may be in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from turncoat.session.ports import StoreError
from turncoat.store.inspection import FILE_NAME, inspect, read_only


def back_up(folder: Path, copy: Path) -> None:
    """Copy the whole database as it is at one moment, whether or not a server is writing to it."""
    path, unfinished = folder / FILE_NAME, copy.with_name(f".{copy.name}.{os.getpid()}")
    try:
        if not inspect(path):
            raise StoreError(f"There are no saved games in {folder}. Name the folder with --data.")
        if copy.exists():
            raise StoreError(f"{copy} already exists. Choose another name.")
        # Private to its owner, since it holds every game's secrets.
        unfinished.touch(mode=0o600, exist_ok=False)
        try:
            with closing(read_only(path)) as db:
                db.execute("VACUUM INTO ?", (str(unfinished),))
            # VACUUM INTO does not wait for the disk.
            with unfinished.open("r+b") as written:
                os.fsync(written.fileno())
            unfinished.rename(copy)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot write {copy}: {error.strerror}.") from None
    except sqlite3.Error as error:
        raise StoreError(f"Cannot copy {path}: {error}.") from None
