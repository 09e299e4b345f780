"""Runs in Pyodide as the pocket edition is built, so that no phone compiles Python as it starts.

`web/tools/python.ts` mounts what `pocket.py` gathered at /gathered, and collects the two archives.
"""

import py_compile
import re
import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

GATHERED = Path("/gathered")
# The largest parts of the standard library that no game could want.
NEVER_USED = re.compile(
    r"(_pyrepl|_pydecimal|_pydatetime|dbm|doctest|email|http|multiprocessing|pdb|pydoc|sqlite3"
    r"|bdb|configparser|ftplib|imaplib|mailbox|optparse|pickletools|plistlib|pstats|smtplib|tarfile"
    r"|asyncio/(windows|proactor)_\w+|concurrent/futures/process|logging/(config|handlers)"
    r"|modulefinder|poplib|profile|socketserver|trace|wave"
    r"|unittest|wsgiref|xml|xmlrpc|encodings/(cp(?!437)|mac_|iso|euc|koi)\w+)\b"
)
STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))


def bytecode(name: str, source: bytes) -> bytes:
    Path("/tmp/source").write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    # The standard library loses its docstrings. That would take our own assertions too.
    level = 2 if name.split("/")[0].removesuffix(".py") in sys.stdlib_module_names else 0
    py_compile.compile("/tmp/source", "/tmp/code", name, True, level, unchecked)
    return Path("/tmp/code").read_bytes()


def pack(archive: str, files: Iterable[tuple[str, bytes]], wanted: Callable[[str], bool]) -> None:
    with ZipFile(archive, "w") as packed:
        for name, content in sorted(files):
            if name.endswith(".py") and wanted(name):
                name, content = f"{name}c", bytecode(name, content)
            # With no date, the same sources give the same archive, and phones fetch nothing.
            packed.writestr(ZipInfo(name), content, ZIP_DEFLATED, 9)


sys.dont_write_bytecode = True
sys.path.append(str(GATHERED))
for module in walk_packages(import_module("turncoat").__path__, "turncoat."):
    import_module(module.name)
# These are imported only as a room is opened.
import_module("turncoat.rooms.typed_text").look_alike("Ada", "Bo")
for name in ("encodings.cp437", "encodings.utf_8_sig", "shutil", "tempfile"):
    import_module(name)

# Bytecode is larger than source, so the rest of the standard library stays as it is.
used = {getattr(module, "__file__", None) for module in sys.modules.values()}
with ZipFile(STANDARD_LIBRARY) as library:
    standard = {name: library.read(name) for name in library.namelist()}
kept = [(name, source) for name, source in standard.items() if not NEVER_USED.match(name)]
assert not any(NEVER_USED.match(name.replace(".", "/")) for name in sys.modules), "it is used"
pack("/stdlib.zip", kept, lambda name: f"{STANDARD_LIBRARY}/{name}" in used)

packages = [marker.parent for marker in GATHERED.glob("*/__init__.py")]
paths = [path for package in packages for path in package.rglob("*") if path.is_file()]
ours = [(path.relative_to(GATHERED).as_posix(), path.read_bytes()) for path in paths]
pack("/turncoat.zip", ours, lambda _: True)
