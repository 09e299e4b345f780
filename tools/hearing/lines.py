"""Labelled lines of English chat. Every label is a model's.

A row of a file is `KEY | LABELS`. `-Ada` is a doubt and `+Ada` a vouch. One `?` after a label means
that the labellers differed or were unsure, and two that it was only thought possible.

In `written/`, the key is a model-written line that Sam says to the `TABLE`. In `real/`, it is the
digest of a line that a person typed, since those lines are not ours to publish.
"""

from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from zlib import crc32

from msgspec import Struct, json
from msgspec.structs import replace

HERE = Path(__file__).parent
TABLE = ("Sam", "Ada", "Bram", "Cleo", "Dev", "Elsa", "Finn")
# These files hold sets of near-twins, so one that was held out would be no fair check.
_NEVER_HELD_OUT = ("contrasts", "corrections", "pitfalls")


class Line(Struct, frozen=True):
    names: tuple[str, ...]
    speaker: str
    text: str
    labels: tuple[str, ...] = ()
    source: str = ""

    @property
    def digest(self) -> str:
        return sha256(" ".join([self.speaker, *self.text.split()]).encode()).hexdigest()[:10]

    @property
    def held_out(self) -> bool:
        """One written line in sixteen is kept from training, to measure by."""
        return crc32(self.text.encode()) % 16 == 0 and self.source not in _NEVER_HELD_OUT


def written() -> Iterator[Line]:
    """A line's `source` is the name of its file."""
    for path in sorted(HERE.glob("written/*.txt")):
        for text, labels in _rows(path):
            yield Line(TABLE, TABLE[0], text, labels, path.stem)


def real(path: Path, part: str) -> list[Line]:
    """Those of a file's JSON lines that are labelled in `real/PART.txt`."""
    labels = dict(_rows(HERE / f"real/{part}.txt"))
    lines = json.Decoder(Line).decode_lines(path.read_bytes())
    return [replace(line, labels=labels[line.digest]) for line in lines if line.digest in labels]


def _rows(path: Path) -> Iterator[tuple[str, tuple[str, ...]]]:
    for row in path.read_text(encoding="utf-8").splitlines():
        key, labels = row.split("|")
        yield key.strip(), tuple(labels.split())
