"""New lines made from parts of the labelled ones, for the teacher to label."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from tools.hearing.lines import TABLE, Line
from turncoat.hearing.names import words_in

Words = list[str]

_PLAYERS = [name.lower() for name in TABLE[1:]]
_JOINS: tuple[Words, ...] = (["."], ["."], [","], ["but"], ["and"], [])
_LONGEST = 55


def remixes(lines: Iterable[Line], dice: Random) -> Iterator[Line]:
    """Without end. None is one of the `lines`, or comes twice."""
    parts = _Parts([words for line in lines if (words := _at_our_table(line, dice))], dice)
    seen = {" ".join(words) for words in parts.lines}
    changes = (parts.spliced, parts.reworded, parts.joined)
    while True:
        words = dice.choice(parts.lines)
        for change in dice.choices(changes, (5, 5, 1), k=dice.randint(1, 4)):
            words = change(words)
        if len(words) <= _LONGEST and (text := " ".join(words)) not in seen:
            seen.add(text)
            yield Line(TABLE, TABLE[0], text)


def _at_our_table(line: Line, dice: Random) -> Words:
    """The line's words, with our names for its players. It has none if it names nobody."""
    others = [name.lower() for name in line.names if name != line.speaker]
    ours = dict(zip(others, dice.sample(_PLAYERS, len(_PLAYERS)) * 2, strict=False))
    ours |= {f"{theirs}'s": f"{name}'s" for theirs, name in ours.items()}
    words = words_in(line.text)
    return [ours.get(word, word) for word in words] if ours.keys() & words else []


class _Parts:
    def __init__(self, lines: list[Words], dice: Random) -> None:
        self.lines, self._dice = lines, dice
        self._endings = defaultdict[tuple[str, str], list[tuple[Words, int]]](list)
        self._between = defaultdict[tuple[str, str], Words](list)
        for words in lines:
            for at, word in enumerate(words):
                before, here, after = _around(words, at)
                self._endings[before, here].append((words, at + 1))
                self._between[before, after].append(word)

    def spliced(self, words: Words) -> Words:
        """After two words that another line has too, it goes on as that one does."""
        at = self._dice.randrange(len(words))
        before, here, _ = _around(words, at)
        other, start = self._dice.choice(self._endings.get((before, here), [(words, at + 1)]))
        return words[: at + 1] + other[start:]

    def reworded(self, words: Words) -> Words:
        """A word gives way to one that another line has between the same neighbours."""
        at = self._dice.randrange(len(words))
        before, _, after = _around(words, at)
        word = self._dice.choice(self._between.get((before, after), [words[at]]))
        return [*words[:at], word, *words[at + 1 :]]

    def joined(self, words: Words) -> Words:
        return words + self._dice.choice(_JOINS) + self._dice.choice(self.lines)


def _around(words: Words, at: int) -> Words:
    """A word with its neighbours, in which any name is as good as another."""
    return ["@" if word in _PLAYERS else word for word in ["", *words, ""][at : at + 3]]
