"""Whether a SQLite database is fit to use, found without changing it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from turncoat.session.ports import StoreError

FILE_NAME = "turncoat.sqlite3"
SCHEMA_VERSION = 2

_TABLES = ("rooms", "log", "recaps")
# Above this a whole check would slow every start, so only each table's two ends are read.
_CHECKED_WHOLE_BYTES = 32 * 2**20
_SMALLEST_PAGE = 512
_NOT_DAMAGE = (
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_BUSY,
)


def inspect(path: Path) -> int:
    """The database's version, or 0 if it is yet to be made."""
    check_readable(path)
    check_log_has_its_database(path)
    if not _size(path):
        return 0
    try:
        with closing(read_only(path)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                raise StoreError(f"{path} was written by a newer Turncoat than this one.")
            if version < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise StoreError(f"{path} is not one of Turncoat's databases.")
            for table in _TABLES if version else ():
                for order in ("ASC", "DESC"):
                    db.execute(f"SELECT * FROM {table} ORDER BY 1 {order} LIMIT 1").fetchall()
            small = path.stat().st_size <= _CHECKED_WHOLE_BYTES
            if small and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it fails SQLite's own check")
    except (sqlite3.Error, UnicodeError) as error:
        # The lowest byte is the kind of error.
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
            raise StoreError(
                f"{path} cannot be opened ({error}). Check this user's permissions for it and for"
                " its folder, and that no other program has it open."
            ) from None
        raise StoreError(f"{path} is damaged or unreadable ({error}). Restore a backup.") from None
    return int(version)


def check_readable(path: Path) -> None:
    """SQLite has one error for a file that is forbidden and for one that is damaged."""
    if not path.parent.exists():
        return
    for each in (path.parent, *(path.with_name(path.name + end) for end in ("", "-wal", "-shm"))):
        # Opening it to see would drop any lock that SQLite holds on it in this process.
        if each.exists() and not os.access(each, os.R_OK | (os.X_OK if each.is_dir() else 0)):
            raise StoreError(
                f"This user has no permission to read {each}. Nothing is wrong with the games in"
                " it: give it to the user that runs Turncoat, as with chown."
            )


def check_log_has_its_database(path: Path) -> None:
    """SQLite deletes the write-ahead log of an empty database, and the latest games are in it."""
    log = path.with_name(f"{path.name}-wal")
    if _size(path) < _SMALLEST_PAGE and _size(log):
        raise StoreError(
            f"{path} is empty or missing, but its write-ahead log, {log.name}, holds saved games."
            " Nothing was changed. Put the database back, or move that log away to start afresh."
        )


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{sqlite_uri(path.absolute())}?mode=ro", uri=True)


def sqlite_uri(path: PurePath) -> str:
    """SQLite refuses a host's name in a URI, so a Windows share's goes at the start of the path."""
    quoted = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{quoted}" if quoted.startswith("/") else f"file:///{quoted}"
