"""What may be a name or a line of chat, and when two names are too alike."""

import unicodedata
from functools import lru_cache

from turncoat.core.refusal import Refusal
from turncoat.core.text import tidy

LONGEST_NAME = 20
LONGEST_CHAT = 500

# Letters and symbols that Unicode classes as visible, but that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy_name(typed: str) -> str:
    name = tidy(typed)
    if not any(unicodedata.category(char)[0] in "LNPS" for char in _visible(name)):
        raise Refusal("bad_name", "Type a name, so that the table knows who you are.")
    if len(name) > LONGEST_NAME:
        raise Refusal("bad_name", f"Keep your name to {LONGEST_NAME} characters.")
    return name


def tidy_chat(typed: str) -> str:
    text = tidy(typed)
    if not text:
        raise Refusal("bad_chat", "Type a message first.")
    if len(text) > LONGEST_CHAT:
        raise Refusal("bad_chat", f"Keep a message to {LONGEST_CHAT} characters.")
    return text


def look_alike(one: str, other: str) -> bool:
    """Whether two names would be taken for each other, by case, spacing or shape."""
    (a, b), (c, d) = _looks(one), _looks(other)
    return a == c or b == d


@lru_cache(maxsize=1024)
def _looks(name: str) -> tuple[str, str]:
    # Both orders matter: folding case first joins I with i, and shapes first joins I with l.
    visible = _visible(name)
    return _shapes(visible.casefold()), _shapes(visible).casefold()


def _visible(name: str) -> str:
    return "".join(
        char
        for char in unicodedata.normalize("NFKC", name)
        if unicodedata.category(char) not in ("Cf", "Zs")
        and char not in _BLANKS
        and not "\ufe00" <= char <= "\ufe0f"
    )


def _shapes(name: str) -> str:
    return "".join(map(_shape, name))


def _shape(char: str) -> str:
    # Imported on first use: its tables take a tenth of a second to load.
    from confusable_homoglyphs.confusables import confusables_data

    # A look-alike lists only its prototype, while a prototype lists all of its look-alikes.
    twins = [twin["c"] for twin in confusables_data.get(char, ())]
    if len(twins) != 1:
        return char
    twin: str = twins[0]
    return min(char, twin) if len(confusables_data.get(twin, ())) == 1 else twin
