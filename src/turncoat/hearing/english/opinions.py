"""Whom a clause speaks for or against, and any role that it puts to them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from turncoat.core.seats import Seat
from turncoat.core.talk import RoleWords, Vocabulary
from turncoat.hearing.english import words as en
from turncoat.hearing.english.clauses import Clause
from turncoat.hearing.english.echoes import echo_in
from turncoat.hearing.english.idioms import IDIOMS
from turncoat.hearing.english.words import HEDGES, PLAYERS, SOFT, WHO, phrase, seats_in


class Opinion(NamedTuple):
    seat: Seat
    loyal: bool
    role: str | None = None


# By whether a role is loyal, and whether it is its side's only one.
_COMMON = {
    (False, True): "mafia",
    (False, False): "morgana",
    (True, True): "innocent",
    (True, False): "servant",
}
_NOT = phrase(en.NOT)
_ALTERNATIVES = re.compile(r"@\d+ or$|^or |^it (?:could|might) be @\d+@|two of @\d+@\d+@")
_ONE_OR_ANOTHER = re.compile(rf"({PLAYERS}) (?:({PLAYERS}) )?or (?=@)")
_LIKES = phrase(
    rf"(?<!for the )(?<!welcome )(?<!trust or )(?:(?P<trust>{en.TRUST})|{en.DOUBT}) "
    rf"(?:both |you , |you |anyone (?P<only>except) |\w+ and )?"
    rf"{WHO}(?! (?:{HEDGES}(?:{en.IS}|{en.MAY}|has|knows?|said|will)"
    rf"|'s (?!{en.STORY}|judge?ment|role|identity|intentions?)\S+)(?![^ ]))"
)
_OUSTS = phrase(rf"(?:{en.OUST}) (?:(?:out|off|for|against|is|on|goes|to|:) )*{WHO}(?! 's| ?@)")
_NOT_A_CALL_TO_VOTE = re.compile(
    r"(?:@\d+(?: \w+)?|about|by|for|your|their|his|'s|(?<!i )will|would|will not|made us|us to"
    r"|was going to|put a|people want to|the"
    r"(?: all)?) $"
)
_LEADING_UP = re.compile(
    rf"(?<![^ ])(?:(?:{en.HEDGE}|{en.NOT}|am|has|tend to|inclined to|going to|starting to|want to"
    r"|will|can|would|should|able to|place|my|any|much|some|good) )*$"
)
_PEOPLE = phrase(rf"{PLAYERS}|i|me|my|we|us|you(?! start)|your|he|his|she|they|who|people|everyone")
# "Ada defending Bram is odd" says nothing of Bram.
_AN_OBJECT = re.compile(
    r"(?<![^ ])(?:(?!think|feel|say|guess|mean|bett|lean|assum|consider|see|know|believ|\w+thing)"
    r"\w{2,}ing(?: both)?|(?:point|attack|vote) on|against|despite|rule out|than|after|from"
    r"|(?:party|team|quest|mission) (?:with|of)|to (?:defend|protect|pick|blame)) $"
)
# A "not" that reaches further than the patterns follow: "that does not prove Ada is good".
_UNDER_A_NOT = re.compile(
    rf"(?<![^ ])(?:{en.NOT}|nothing|nobody|anything) (?:(?!(?:i|and|it|@\S+) )\S+ ){{0,4}}$"
)
# Trust or doubt that the speaker stops short of.
_RELUCTANCE = phrase(
    "reason to(?= doubt| suspect)|silly|wrong|hard|difficult|trouble|careful|before|than|stopped"
    "|i trusted|without|low|like to|want to|wish"
)
# To be suspicious of someone is not to be suspicious.
_NOT_A_QUALITY = "of(?! the two| them| all)|towards?|or(?! at least| i am)"
# These are said of a view that a player holds, as well as of the player.
_A_VIEW = "(?:suspicious|doubtful|clear|good|bad|fine|ok|okay|weird|odd|concerning) (?:about|on)"
_AT_EASE = re.compile(r"(?:worr\w+|concern\w*|doubts|issues) (?:about|with)| (?:at all|anymore)$")
_IN_THE_PAST = re.compile(
    "(?:did(?: not)?|were|i was(?: not)?|had(?: my| some)?|done with|having voiced|regret"
    "|mistake (?:by|to)|stop|started(?: off| out)?|very|strong) $"
)
_IT_IS = phrase(
    f"(?<!first )(?<!after me )it (?P<before>(?:(?:{en.HEDGE}|{en.MAY}|not) ){{0,6}})(?:is|be|was"
    "|been) "
    rf"{SOFT}(?:you )?{WHO}"
    rf"(?=$| (?:{en.HEDGE}|i|and|trust|right|this|for|at|as|:|(?:that|who) (?:is|did|lied|failed)"
    r"|\S+ (?:is|was|did|has|keeps))(?![^ ]))"
)


class Opinions:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._roles = {
            role: (re.compile(each.pattern), each) for role, each in vocabulary.roles.items()
        }
        roles = "|".join(each.pattern for each in vocabulary.roles.values()) or "(?!)"
        self.any_role = phrase(roles)
        quality = (
            rf"(?!{_A_VIEW} )(?:(?P<role>{roles})s?|(?P<bad>{en.BAD})|{en.GOOD})"
            rf"(?! (?:{_NOT_A_QUALITY}) )"
        )
        softly = rf"(?:(?:{en.HEDGE}|{en.NOT}) ){{0,4}}"
        verb = rf"(?:(?:{en.MAY}) {softly}be|{en.IS}|'s)"
        subject = rf"{WHO}(?: and \w+(?= are| seem))?"
        self._predicates = [
            phrase(rf"{subject} (?P<verb>{softly}{verb} ){SOFT}{quality}"),
            phrase(rf"^{WHO} (?P<verb>){SOFT}{quality}$"),
            phrase(
                "(?:(?<!to )makes?|find|leaves?|consider|count(?:s|ing)?|calls?|calling|read"
                "|reading"
                r"|regard|see|treating|rank|put(?= \S+ (?:down )?as )"
                rf"|got|have|confirms?|treat|view|mark|towards?|with(?= \S+ as ))"
                rf" {WHO} "
                rf"(?P<verb>(?:as |down as |look |leaning )?){SOFT}{quality}"
            ),
            phrase(
                rf"(?:the |my |^){HEDGES}{quality} "
                "(?:(?:ones?|person|people|guys?|players?|list|group|side|pair|four|two) )?"
                "(?:(?:(?<=evil )|(?<=mafia ))team |(?:among|of|in|on"
                rf"|from) (?:\w+ ){{1,2}})?{HEDGES}"
                rf"(?P<verb>is|are|(?:must|has to|would) be|:) {SOFT}{WHO}(?! 's)"
            ),
        ]

    def role_of(self, word: str) -> str:
        return next(role for role, (words, _) in self._roles.items() if words.fullmatch(word))

    def in_common_words(self, line: str) -> str:
        """With each of this game's roles as a word of like meaning that the network knows."""

        def common(found: re.Match[str]) -> str:
            role = self._role(found[0])
            return _COMMON[role.loyal, role.only]

        return self.any_role.sub(common, line)

    def rules_out_a_role(self, clause: Clause) -> bool:
        """Whether it denies one of a side's several roles, which says nothing of the side."""
        roles = (self._role(found[0]) for found in self.any_role.finditer(clause.words))
        return any(not role.only for role in roles) and clause.flipped != _is_negated(clause.words)

    def in_a_clause(self, clause: Clause, last: Opinion | None) -> list[Opinion]:
        """`last` is the opinion before it in the line."""
        if last and (echo := echo_in(clause, last.loyal)):
            loyal, who = echo
            return [Opinion(seat, loyal) for seat in seats_in(who) if seat != last.seat]
        if _ALTERNATIVES.search(clause.words):
            return []
        # "Ada or Bram is lying" speaks against each, though it can clear neither.
        if (both := _ONE_OR_ANOTHER.sub(r"\1\2", clause.words)) != clause.words:
            either = self._plainly(clause._replace(words=both))
            return [Opinion(each.seat, False) for each in either if not each.loyal]
        return self._plainly(clause) if "@" in clause.words else []

    def _role(self, word: str) -> RoleWords:
        return self._roles[self.role_of(word)][1]

    def _plainly(self, clause: Clause) -> list[Opinion]:
        stances = (
            Opinion(seat, loyal != clause.flipped)
            for loyal, who in _attitudes(clause.words)
            for seat in seats_in(who)
        )
        return [*self._predicated(clause), *stances]

    def _predicated(self, clause: Clause) -> Iterator[Opinion]:
        for pattern in self._predicates:
            for found in pattern.finditer(clause.words):
                lead, named_first = clause.words[: found.start()], found[0][0] == "@"
                if named_first and (_AN_OBJECT.search(lead) or _UNDER_A_NOT.search(lead)):
                    continue
                before = _is_denied(lead) and not named_first
                denied = clause.flipped ^ before ^ _is_negated(found["verb"] + found["soft"])
                role = self.role_of(found["role"]) if found["role"] else None
                words = self._roles[role][1] if role else None
                # Not to hold one role says nothing of a side that has several.
                if denied and words and not words.only:
                    continue
                loyal = words.loyal if words else not found["bad"]
                for seat in seats_in(found["who"]):
                    yield Opinion(seat, loyal != denied, None if denied else role)


def _attitudes(clause: str) -> Iterator[tuple[bool, str]]:
    """Trust, doubt, guesses, and calls for a vote."""
    for liked in _LIKES.finditer(clause):
        before = clause[: liked.start()]
        *_, last = "i", *_PEOPLE.findall(before)
        mine = last in ("i", "me", "my", "we", "us")
        reluctant = _RELUCTANCE.search(clause, max(liked.start() - 20, 0), liked.start("who"))
        if mine and not (_IN_THE_PAST.search(before) or reluctant):
            denied = _is_denied(before) and not liked["only"]
            if _UNDER_A_NOT.search(before) and not _is_denied(before):
                continue
            # Not to doubt someone is not yet to trust them.
            if liked["trust"] or not denied or _AT_EASE.search(clause, liked.start()):
                yield bool(liked["trust"]) != denied, liked["who"]
    for ousted in _OUSTS.finditer(clause):
        if not _NOT_A_CALL_TO_VOTE.search(before := clause[: ousted.start()]):
            yield _is_denied(before), ousted["who"]
    for idioms, loyal in IDIOMS:
        for idiom in idioms.finditer(clause):
            if not _NOT.search(clause[: idiom.start()]):
                yield loyal, idiom[idiom.lastindex or 0]
    for found in _IT_IS.finditer(clause):
        yield _is_negated(found["before"] + found["soft"]), found["who"]


def _is_denied(before: str) -> bool:
    """Whether the words that lead up to a verb negate it."""
    leading = _LEADING_UP.search(before[-60:])
    return bool(leading and _is_negated(leading[0]))


def _is_negated(words: str) -> bool:
    return len(_NOT.findall(words)) % 2 == 1
