"""An English line is tidied into words, cut into clauses, and matched against patterns.

A small network reads the same words, and shares the decision on whom they doubt and vouch for.
"""

import re
from collections.abc import Iterable

from turncoat.core.seats import Seat
from turncoat.core.talk import Heard, Vocabulary
from turncoat.hearing.english import words as en
from turncoat.hearing.english.clauses import Clause, clauses_in
from turncoat.hearing.english.opinions import Opinion, Opinions
from turncoat.hearing.english.paraphrases import shortened
from turncoat.hearing.english.questions import questions_in
from turncoat.hearing.english.subjects import resolved, untagged
from turncoat.hearing.english.tidying import addressee, tidied
from turncoat.hearing.english.verdicts import Grammar, Marked, marked, verdicts
from turncoat.hearing.english.words import phrase, seats_in
from turncoat.hearing.names import Names

_OF_SELF = phrase("i(?= (?:am|was|matched|did|had|have no|have an|got) )")
_NOT_ME = phrase(r"^(?:it )?(?:is |was )?not me$|i did not do (?:it|anything)")
_ORDINALS = ("first", "second", "third", "fourth")
_ROUND = phrase(rf"round (\d)|({'|'.join(_ORDINALS)}) (?:round|mission)")


class English:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._opinions = Opinions(vocabulary)
        self._keys = (*en.KEY_WORDS.split(), *vocabulary.roles)
        about = rf"{en.WHO}(?: (?:{en.HEDGE}))*"
        self._points = {
            p: phrase(said.replace("@", about)) for p, said in vocabulary.points.items()
        }
        self._promises = {word: phrase(said) for word, said in vocabulary.promises.items()}

    def read(self, text: str, table: Names, speaker: Seat) -> Heard:
        line, addressed, spoken = self._prepared(text, table, speaker)
        clauses = [*clauses_in(shortened(untagged(spoken)))]
        plain = [clause.words for clause in clauses if not clause.flipped]
        promises = [word for words in plain for word in self._promise_in(words)]
        points = [point for words in plain for point in self._points_in(_of(speaker, words))]

        opinions: list[Opinion] = []
        for clause in clauses:
            own = clause._replace(words=_of(speaker, clause.words))
            opinions += self._opinions.in_a_clause(own, opinions[-1] if opinions else None)
        loyal, disloyal = ({e.seat for e in opinions if e.loyal is side} for side in (True, False))
        denials = filter(self._opinions.rules_out_a_role, clauses)
        grammar = Grammar(
            doubted=disloyal - loyal,
            trusted=loyal - disloyal,
            asserted=_named_in(clauses),
            in_game_terms=_named_in(denials) | {seat for seat, _ in points},
        )
        heard = verdicts(self._marked(spoken, speaker), grammar)

        understood = bool(heard or opinions or points or promises)
        asked = tuple(questions_in(line, addressed, speaker, self._opinions, understood))
        # A line that is only a question, and one that a bot can answer, accuses nobody.
        if any(each.subject != "unclear" and (each.to is None or not clauses) for each in asked):
            heard = {}
        return Heard(
            doubts=tuple(seat for seat, trusted in heard.items() if not trusted),
            vouches=tuple(seat for seat, trusted in heard.items() if trusted),
            claims=tuple(dict.fromkeys((each.seat, each.role) for each in opinions if each.role)),
            questions=asked,
            promises=tuple(promises[-1:]),
            points=tuple(dict(reversed(points)).items()),
            round=_round(_ROUND.search(line)),
            protest=speaker in loyal - disloyal or any(map(_NOT_ME.search, plain)),
        )

    def for_training(self, text: str, table: Names, speaker: Seat) -> tuple[str, Marked]:
        """The tidied line with its pronouns as typed, and just what `read` gives the network."""
        line, _, spoken = self._prepared(text, table, speaker)
        return self._opinions.in_common_words(line), self._marked(spoken, speaker)

    def _prepared(self, text: str, table: Names, speaker: Seat) -> tuple[str, Seat | None, str]:
        """The tidied line, whom it is said to, and the line with players for its pronouns."""
        line = tidied(text, table, speaker, self._opinions.any_role, self._keys)
        addressed = addressee(line, speaker)
        return line, addressed, resolved(line, addressed, speaker)

    def _marked(self, spoken: str, speaker: Seat) -> Marked:
        return marked(self._opinions.in_common_words(spoken), speaker)

    def _promise_in(self, words: str) -> list[str]:
        return [word for word, said in self._promises.items() if said.search(words)][:1]

    def _points_in(self, words: str) -> list[tuple[Seat, str]]:
        found = ((point, said.search(words)) for point, said in self._points.items())
        return [(seat, point) for point, each in found if each for seat in seats_in(each["who"])]


def _of(speaker: Seat, words: str) -> str:
    """In a clause that names nobody else, "I" is a player like any other."""
    return words if "@" in words else _OF_SELF.sub(f"@{speaker}", words)


def _named_in(clauses: Iterable[Clause]) -> set[Seat]:
    return {seat for clause in clauses for seat in seats_in(clause.words)}


def _round(named: re.Match[str] | None) -> int | None:
    if named is None:
        return None
    return int(named[1]) or None if named[1] else 1 + _ORDINALS.index(named[2])
