"""What a player types stays as typed, less what would disturb the text around it."""

import re
import unicodedata

# Control characters, lone surrogates, and the marks that turn the direction of what follows.
_DISRUPTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def tidy(typed: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    return _DISRUPTIVE.sub("", spaced).strip()
