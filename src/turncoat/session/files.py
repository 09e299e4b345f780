"""Reading a file that Turncoat exported. It says what it holds, and in which format."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from msgspec import Struct

from turncoat.core.refusal import Refusal
from turncoat.session.ports import StoreError

LARGEST_MB = 50


class Heading(Struct):
    turncoat: str
    format: int


FileT = TypeVar("FileT", bound=Heading)


def heading_of(data: bytes) -> Heading:
    if len(data) > LARGEST_MB * 1_000_000:
        raise Refusal("bad_file.large", most=LARGEST_MB)
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=Heading)
    except (msgspec.ValidationError, UnicodeError, RecursionError):
        raise Refusal("bad_file.other") from None
    except msgspec.DecodeError:
        raise Refusal("bad_file.cut_short" if b'"turncoat"' in data else "bad_file.other") from None


@contextmanager
def reading(data: bytes, newest: Heading, shape: type[FileT]) -> Iterator[FileT]:
    """The file, if it is of the `newest` one's kind. A fault in using it is put down to damage."""
    heading = heading_of(data)
    if heading.turncoat != newest.turncoat:
        raise Refusal("bad_file.games" if heading.turncoat == "games" else "bad_file.other")
    if heading.format > newest.format:
        raise Refusal("bad_file.newer")
    try:
        yield msgspec.json.decode(data.decode("utf-8-sig"), type=shape)
    except StoreError:
        raise Refusal("bad_file.newer") from None
    except Exception:
        # Playing back what someone has edited can fail anywhere in the rules.
        raise Refusal("bad_file.damaged") from None
