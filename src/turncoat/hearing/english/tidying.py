"""A line as plain words: slang spelt out, and players as their seats."""

import re
from difflib import get_close_matches
from functools import lru_cache

from turncoat.core.seats import Seat
from turncoat.hearing.english import words as en
from turncoat.hearing.english.slang import SLANG
from turncoat.hearing.english.words import phrase
from turncoat.hearing.names import Names, words_in

_ORDINARY = frozenset(en.ORDINARY.split())
_NO_NICKNAMES = _ORDINARY | {*en.NO_NICKNAMES.split()}
_SHORTEST_MISSPELT, _ALIKE = 4, 0.79
_QUOTED = re.compile(r'["\u201c][^"\u201c\u201d]* [^"\u201c\u201d]*["\u201d]')
_ITEM = (
    r"(?:@\d+|(?<!^for )me|myself"
    "|(?<=and )i(?= are| both| were| am good| am on| have been| do not agree| succeeded| passed))"
)
_AND_PERHAPS = (
    "and (?:also|maybe|possibly|probably|perhaps|obviously|to a \\w+er (?:extent|degree))"
)
_LIST = phrase(
    rf"{_ITEM}(?:(?: @\d+)* (?:, )?(?:and |{_AND_PERHAPS} |, ){_ITEM})+"
    r"|@\d+(?: @\d+)+(?= are | all )"
)
# "I trust Ada and Bram is evil" lists nobody.
_NO_LIST = phrase(
    r"((?:trust|believe|suspect|test|on|to|for|against|(?<!one )of|about|except|\w+ed|\w+ing"
    r"|(?!as|is|plus|means|thinks|guess)\w+s)"
    r" (?:@\d+|me)) (?:and|,) (@\d+)"
    r"(?= (?:is|has|was|does|seems|looks|keeps|wants|picks|never|just|only|kind of|'s) )"
)
# "Ada's lying", but not "Ada's story".
_IS_SHORTENED = phrase(
    r"'s(?= (?:not|an?|the|my|too|been|(?!voting|reasoning|thinking|timing)\w+ing(?! is)"
    f"|{en.HEDGES}(?:{en.BAD}|{en.GOOD})"
    rf"(?! \w+ is| claim))(?![^ ]))"
)
_OPENING = r"(?:(?:as for|however|ok|okay|so|hey|hi|well|and|but|look|yeah|no|oi|yo|also|,) )*"
_CALLED_FIRST = re.compile(
    rf"{_OPENING}@(\d+) (?:[,:?]|(?:i |i think |clearly |now )?you|i think it (?:is |might |must )+"
    rf"(?:be )?you"
    r"|why|who|what|how|are you|do you|did you|can you|tell|explain|is @)"
)
_CALLED_LAST = re.compile(
    r"(?:,|you|think|so|that|suspect|who do you \w+|\?|it|me|role|\d) @(\d+)[ ?.!]*$"
)
_SECOND_PERSON = phrase("you|your|why|who")


def tidied(
    text: str, table: Names, speaker: Seat, roles: re.Pattern[str], keys: tuple[str, ...]
) -> str:
    """Misspellings of the `keys` are put right. A word for a role is never taken for a name."""
    # A single ligature can unfold into several words.
    words, plain, at = words_in(_QUOTED.sub(" ", text))[: len(text)], [], 0
    while at < len(words):
        seat, length = table.whole(words, at) or (None, 1)
        word = words[at]
        if seat is not None:
            plain.append(f"@{seat}")
        elif player := _player(words, at, table, roles):
            plain.append(player)
        elif word != '"' and (meant := SLANG.get(word, word)):
            plain.append(_respelt(meant, keys))
        at += length
    line = re.sub(r"(?:anyone|nobody|no one) but ", "anyone except ", " ".join(plain))
    line = line.replace("nothing but ", "only ").replace("anything but", "not")
    line = re.sub(rf"\byour (?={en.HEDGES}(?!suspicions)(?:{en.BAD})\b)", "you are ", line)
    line = re.sub(r"(?<=\d) (?:\+|plus) (?=@)", " and ", line)
    line = _IS_SHORTENED.sub("is", line).replace(" is been ", " has been ")
    # "King Ada" is one player.
    line = re.sub(r"(@\d+)(?: \1)+(?!\d)", r"\1", line)
    line = _NO_LIST.sub(r"\1 , \2", line)
    return _LIST.sub(lambda found: _joined(found[0], speaker), line)


def _player(words: list[str], at: int, table: Names, roles: re.Pattern[str]) -> str | None:
    word = words[at]
    stem = word.removesuffix("'s")
    seat = table.exact(stem)
    if seat is not None and (stem in _ORDINARY or stem in SLANG):
        seat = seat if _stands_as_a_name(words, at) else None
    elif seat is None and word not in SLANG and not roles.fullmatch(stem):
        if word[-1] == "s" and (seat := table.exact(word[:-1])) is not None:
            stem = word[:-1]
        else:
            seat = table.alike(stem, _NO_NICKNAMES)
    return None if seat is None else f"@{seat}" if stem == word else f"@{seat} 's"


def _stands_as_a_name(words: list[str], at: int) -> bool:
    """For a player who is called by an ordinary word, such as Will."""
    before, after = " ".join(words[max(at - 1, 0) : at]), " ".join(words[at + 1 : at + 2])
    return bool(
        re.fullmatch(f"{en.OUST}|trust|suspect|doubt|accuse|out|its|it's", before)
        or re.fullmatch("is|isnt|isn't|seems|looks|lied", after)
        or (at == 0 and re.fullmatch(",|who|why|what", after))
    )


@lru_cache(maxsize=4096)
def _respelt(word: str, keys: tuple[str, ...]) -> str:
    word = re.sub(r"([a-z])\1{2,}$", r"\1", word)
    if len(word) < _SHORTEST_MISSPELT or word in _ORDINARY or word.endswith(("ion", "ions", "ed")):
        return word
    near = [key for key in keys if key[0] == word[0] and abs(len(key) - len(word)) < 3]
    if not near or any(word.startswith(key) or key.startswith(word) for key in near):
        return word
    return next(iter(get_close_matches(word, near, 1, _ALIKE)), word)


def _joined(listed: str, speaker: Seat) -> str:
    items = re.findall(r"@\d+|me|myself|\bi\b", listed)
    # "Ada, Bram is lying" is said to Ada.
    if " and " not in listed and " , " in listed and len(items) == 2:
        return listed
    return "".join(item if item[0] == "@" else f"@{speaker}" for item in items)


def addressee(line: str, speaker: Seat) -> Seat | None:
    """Whom the line is said to, by a name at its start or its end."""
    found = _CALLED_FIRST.match(line) or (_SECOND_PERSON.search(line) and _CALLED_LAST.search(line))
    return Seat(int(found[1])) if found and int(found[1]) != speaker else None
