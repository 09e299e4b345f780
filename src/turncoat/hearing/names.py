"""Finds the players in a line, however they are spelt, and writes each as `@` and their seat."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container
from difflib import get_close_matches
from functools import lru_cache

_WORD = re.compile(r"\w+(?:'\w+)*|\.{2,}|[^\w\s]")
_SHORTEST_NICKNAME = 3
_ALIKE = 0.74


def words_in(text: str) -> list[str]:
    """In small letters with no accents. Each mark is a word of its own."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("\u2019", "'"))
    return _WORD.findall("".join(c for c in plain if not unicodedata.combining(c) and c != "@"))


def one_slip_apart(typed: str, meant: str) -> bool:
    """A letter is swapped, added, lost or wrong. The shorter the word, the fewer of these count."""
    if abs(len(typed) - len(meant)) > 1 or typed[:1] != meant[:1]:
        return False
    same = next((i for i, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    at = min(len(typed), len(meant)) if same is None else same
    ours, theirs = typed[at:], meant[at:]
    if ours[1:] == theirs:
        return len(meant) > 3 or ours[0] in (typed[at - 1], "h")
    if ours == theirs[1:] or ours[1:] == theirs[1:]:
        return len(meant) > 4
    return ours[1::-1] + ours[2:] == theirs


class Names:
    def __init__(self, names: tuple[str, ...], titles: tuple[tuple[str, int], ...]) -> None:
        parts = [tuple(word for word in words_in(name) if word[0].isalnum()) for name in names]
        self._whole = {words: seat for seat, words in enumerate(parts) if len(words) > 1}
        self._longest = max(map(len, parts))
        # A word that two names share says nothing.
        shared = Counter(word for words in parts for word in {*words})
        self._seats = (
            dict(titles)
            | {
                word: seat
                for seat, words in enumerate(parts)
                for word in words
                if shared[word] == 1 and (len(words) == 1 or len(word) > 1)
            }
            | {words[0]: seat for seat, words in enumerate(parts) if len(words) == 1}
        )
        self._initials = {name[:1] for name in self._seats}
        self._tails = {name[1:] for name in self._seats}

    def whole(self, words: list[str], at: int) -> tuple[int, int] | None:
        """The seat whose name of several words begins here, and how many it has."""
        for length in range(self._longest, 1, -1):
            if (seat := self._whole.get(tuple(words[at : at + length]))) is not None:
                return seat, length
        return None

    def exact(self, word: str) -> int | None:
        return self._seats.get(word)

    def alike(self, word: str, ordinary: Container[str]) -> int | None:
        """The one seat whose name this shortens or misspells, unless it is an `ordinary` word."""
        if len(word) < _SHORTEST_NICKNAME or word in ordinary or not word.isalpha():
            return None
        # Most words end here, which spares them the slow comparisons.
        if word[0] not in self._initials and word[1:] not in self._tails:
            return None
        # "Remiiii", "Maxie".
        stem = re.sub(r"(.)\1{2,}", r"\1", word)
        pet = re.sub(r"(?<=...)(ie|y)$", "", stem)
        found = [name for name in self._seats if name.startswith((stem, pet))]
        # "Ollie", for Oliver.
        if not found and pet != stem and pet[-1] == pet[-2]:
            found = [name for name in self._seats if name.startswith(pet[:-1])]
        if not found:
            near = [
                name
                for name in self._seats
                if abs(len(name) - len(stem)) < 3 and (name[0] == stem[0] or name[1:] == stem[1:])
            ]
            found = get_close_matches(stem, near, 2, _ALIKE) if near else []
        seats = {self._seats[name] for name in found}
        return seats.pop() if len(seats) == 1 else None

    def nearly(self, word: str, pet_endings: tuple[str, ...]) -> int | None:
        """Stricter than `alike`: the one seat whose name this shortens, or misses by one slip."""
        stems = (word, *(word.removesuffix(ending) for ending in pet_endings))
        # "Conni" for Conrad, and "Adita" for Ada.
        pets = [re.sub(r"(.)\1$", r"\1", stem) for stem in stems if stem != word]
        short = tuple(stem for stem in (*stems, *pets) if len(stem) >= _SHORTEST_NICKNAME)
        seats = {
            seat
            for name, seat in self._seats.items()
            if name.startswith(short)
            or (len(word) > 4 and name[:-1] in pets)
            or one_slip_apart(word, name)
        }
        return seats.pop() if len(seats) == 1 else None


names_of = lru_cache(maxsize=256)(Names)
