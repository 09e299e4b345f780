"""Reads a line of chat. Where it is unsure, it hears nothing."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from turncoat.core.refusal import Refusal
from turncoat.core.seats import Seat
from turncoat.core.talk import Heard, Vocabulary
from turncoat.hearing.english import English
from turncoat.hearing.lexical import Lexical
from turncoat.hearing.lexical.locale import languages
from turncoat.hearing.names import names_of, words_in

# English has a reader of its own. Any other language is a file in `locales/`.
LANGUAGES = ("en", *languages())
# Ten times as long as a line of chat can be.
LONGEST = 5000


def language_of(tag: str) -> str:
    """Without its region: `de-AT` is `de`."""
    return tag.replace("_", "-").partition("-")[0].lower()


def hear(
    text: str,
    names: Sequence[str],
    speaker: Seat,
    language: str,
    vocabulary: Vocabulary,
    titles: Mapping[str, Seat] | None = None,
) -> Heard:
    language = language_of(language)
    if language not in LANGUAGES:
        raise Refusal("no_such_language", known=LANGUAGES)
    if not 0 <= speaker < len(names):
        raise Refusal("no_such_seat")
    if len(text) > LONGEST:
        raise Refusal("bad_chat.long", most=LONGEST)
    called = tuple(
        ("".join(words_in(word)), seat)
        for title, seat in (titles or {}).items()
        for word in vocabulary.titles.get(title, (title,))
    )
    table = names_of(tuple(names), called)
    return _reader(language, vocabulary).read(text, table, speaker)


@lru_cache(maxsize=16)
def _reader(language: str, vocabulary: Vocabulary) -> English | Lexical:
    return English(vocabulary) if language == "en" else Lexical(language, vocabulary)
