"""What may be a name or a line of chat, and when two names are too alike."""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

import msgspec

from turncoat.core.refusal import Refusal
from turncoat.core.text import tidy

LONGEST_NAME = 20
LONGEST_CLUB_NAME = 40
LONGEST_CHAT = 500

# What draws nothing, besides spaces and format characters: the rest of Unicode's default ignorable
# code points, the format characters that Python 3.11 has yet to learn, and the blank Braille cell.
_UNDRAWN = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    r"\U000e0000-\U000e0fff\U00013430-\U0001343f\u2800]"
)
# It decided which bots were renamed, so a log of that format replays by it.
_UNDRAWN_IN_FORMAT_1 = re.compile(r"[\u115f\u1160\ufe00-\ufe0f\U00013430-\U0001343f\u2800]")


def tidy_name(typed: str) -> str:
    name = tidy(typed)
    if not any(unicodedata.category(char)[0] in "LNPS" for char in _visible(name)):
        raise Refusal("bad_name.empty")
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name.long", most=LONGEST_NAME)
    return name


def tidy_club_name(typed: str) -> str:
    name = tidy(typed)
    if not 0 < len(name) <= LONGEST_CLUB_NAME or not _visible(name):
        raise Refusal("bad_name.club", most=LONGEST_CLUB_NAME)
    return name


def tidy_chat(typed: str) -> str:
    text = tidy(typed)
    if not text:
        raise Refusal("bad_chat.empty")
    if len(text) > LONGEST_CHAT:
        raise Refusal("bad_chat.long", most=LONGEST_CHAT)
    return text


def look_alike(one: str, other: str, as_in_format_1: bool = False) -> bool:
    """Whether two names would be taken for each other, by case, spacing or shape."""
    (a, b), (c, d) = _looks(one, as_in_format_1), _looks(other, as_in_format_1)
    return a == c or b == d


@lru_cache(maxsize=1024)
def _looks(name: str, as_in_format_1: bool) -> tuple[str, str]:
    # Both orders matter: folding case first joins I with i, and shapes first joins I with l.
    visible = _visible(name, as_in_format_1)
    return _shapes(visible.casefold()), _shapes(visible).casefold()


def _visible(name: str, as_in_format_1: bool = False) -> str:
    normal = unicodedata.normalize("NFKC", name)
    plain = "".join(char for char in normal if unicodedata.category(char) not in ("Cf", "Zs"))
    if as_in_format_1:
        return _UNDRAWN_IN_FORMAT_1.sub("", plain)
    # Again, since what was taken out may have stood between a letter and its accent.
    return unicodedata.normalize("NFKC", _UNDRAWN.sub("", plain))


def _shapes(name: str) -> str:
    return "".join(map(_shape, name))


def _shape(char: str) -> str:
    # A look-alike lists only its prototype, while a prototype lists all of its look-alikes.
    twins = _confusables().get(char, ())
    if len(twins) != 1:
        return char
    twin = twins[0].c
    return min(char, twin) if len(_confusables().get(twin, ())) == 1 else twin


class _Twin(msgspec.Struct, gc=False):
    c: str


@cache
def _confusables() -> dict[str, tuple[_Twin, ...]]:
    # The library's own reader imports an HTTP client, which the pocket edition leaves out.
    table = files("confusable_homoglyphs").joinpath("confusables.json").read_bytes()
    return msgspec.json.decode(table, type=dict[str, tuple[_Twin, ...]])
