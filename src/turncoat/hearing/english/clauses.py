"""The parts of a line that its speaker asserts: no question, supposition or other person's view."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from turncoat.hearing.english import words as en
from turncoat.hearing.english.words import HEDGES, PLAYERS, phrase

ASKING = re.compile(
    r"(?:(?:so|ok|okay|and|but|wait|hey|well|also|then|now|,|@\d+) )*"
    r"(?!did it)(?:why|who|whom|what|how|where|which one"
    r"|(?:is|are|do|does|did|can|could|would|should|was)(?: not)? "
    r"(?:you|we|it|he|she|they|anyone|@\d+))(?![^ ])"
)
SUPPOSING = phrase(
    rf"{en.SUPPOSING}|one of {PLAYERS}|between(?! (?:\S+ ){{1,7}}i (?:trust|believe|think))"
    "|would (?:mean|make)|at least one"
    "|(?<!was )(?<!being )(?<!even )(?<!wrongly )accused"
    "|just because|could (?:as well )?argue|(?<!see )(?:the|a) (?:world|version|scenario"
    "|case) (?:where|that)|depends on|^(?:let us )?assume|^once|^say(?= @| it is)|until"
    "|make sure|(?:possible|possibility|can be|might be|heard|idea|the chance) that|it is possible"
    "|(?:check|test|to see|prove) (?:that )?@\\S+ is|among @\\S+"
)
# Only these reach past their own clause, and only when they open it.
_CONDITION = re.compile(
    r"(?:\S+ ){0,3}?(?:if|unless(?=.*@)|suppose|supposing|assum\w+|imagine|in case|either"
    r"|let us \w+|according to|once|say|in (?:the|a) \w+ where|could)(?![^ ])"
)
_OWN_OPINION = re.compile(r"i (?:\w+ )?(?:think|believe|trust|suspect|stick)(?![^ ])")
_SENTENCE = re.compile(r"[^.!?;]+[.!?;\s]*")
_MUSING = re.compile(r"(?:so |ok |no )?(?:maybe|i think|i say) ")
_ANSWER = re.compile(r"\w+ \S+ , ((?:@\S+ (?:is|are)|i (?:think|trust|suspect)|that is|vote) .*)")
_LAST_CLAUSE = re.compile(r"(?:^|[,(]|\bbut\b)[^,(]*$")
_TURN = phrase(
    "but|however|although|though|yet|thus|hence|therefore|anyway|whereas"
    "|so(?= (?:i|it|we|he|she|they|those|the|now|my|that is) | @)"
)
_CLAUSE = phrase(
    r",|\(|\)|other than|(?<!just )(?<!not )because|since|(?<!\ba )while|which"
    "|as(?= @| he| she| i )|leads me to(?= think| believe)"
    r"|(?<!has )(?<!have )(?<!not )given"
    rf"|and(?= i | that | (?:{PLAYERS}|it|this|he|she|they) (?:{en.IS}|makes|has|does|did) "
    r"| @\d+ 's | now | the fail )"
)
_REPORTED = phrase(
    rf"(?<!anything )(?<!a word )(?<!believe what )(?:{PLAYERS}|you|he|she|they|people|everyone"
    rf"|someone|who)(?: (?:{en.HEDGE}|are|not|would|will))*"
    f" (?:{en.REPORTS}|(?:suspects?|doubts?)(?! *$| for me| here| now)|trusts|finds?|considers?"
    r"|feels (?:that|like @\S+)"
    "|ma[dk]es? it (?:sound|seem|look)|(?:wants?|ask(?:s|ed|ing)|expects?) (?:us|me) to"
    "|repeat(?:ing|ed)|telling (?:us|me)|insisting|hinting|ask(?:s|ed|ing) (?:who|why|how|what)"
    "|calling(?= @\\S+ (?:an? )?(?:evil|suspicious|liar|bad))"
    "|has a (?:\\w+ )?(?:point|theory)|'s (?:\\w+ )?(?:view|position|point|answer|defen[cs]e) (?:is"
    "|was)"
    r"|(?:sure|convinced|certain|confident|worried|agrees?|assumes?|knows?)(?= that | @))"
)
_UNSURE = phrase(
    rf"(?:not|never) {HEDGES}(?:necessarily|both|sure(?! i trust)|certain|saying|say|said|calling"
    r"|follow"
    r"|convinced(?! (?:that )?@\d+ is good| by)|want to say|(?<!like )that(?= @)|because"
    "|conclude|prove|promising|going to call|know|mean|tell|get|see(?! a world| any world"
    "| @\\S+ as)|understand|care)|unsure|wonder"
    "|wondering|thought|we (?:all )?assumed|hope|not likely"
    "|no (?:proof|evidence(?! for @)|idea"
    "|reason(?!$| to (?:doubt|suspect|trust|distrust|believe @))"
    "|way(?= in ))|used to|not ready|wrong to|too early"
    "|i know (?:it|this|that) (?:looks|sounds)|i am told|about to say|not (?:going to )?pretend"
    "|let us pretend"
    "|not (?:about trust|take it as|that i)|nothing to do with (?:trust|who)|some (?:say|think"
    "|people)"
    "|unconvinced|was (?:sure|convinced)|seems? to (?:think|agree|believe)"
    "|(?<!my )(?<!current )(?:theory|argument|claim) is"
)
_DISBELIEF = phrase(
    f"(?:not {HEDGES}(?:think|believe|feel|reckon|see|convinced|imagine|picture)"
    "|no longer (?:think|believe)"
    r"|no way|no chance|not a chance|(?:no"
    rf"|not see (?:a|any)) (?:world|scenario) where"
    r"|(?:hard|refuse) to believe|disagree|no version (?:\w+ ){0,5}where"
    r"|hard time seeing \w+ world where|unlikely|doubt(?! @\d+$))"
    r"(?= (?:that )?(?:it|@\S+) )|not sure(?= i trust)"
)
_HAS_A_VERB = phrase(f"{en.IS}|{en.MAY}|i trust|did|lied")


class Clause(NamedTuple):
    words: str
    # Whether the speaker asserts its opposite.
    flipped: bool = False


def clauses_in(line: str) -> Iterator[Clause]:
    for sentence in _SENTENCE.findall(line):
        for stretch in _TURN.split(_asserted(sentence)):
            hanging = False
            for clause in map(str.strip, _CLAUSE.split(stretch)):
                if hanging and not _OWN_OPINION.match(clause):
                    continue
                supposed = SUPPOSING.search(clause)
                yield from _own_view(clause, supposed)
                # What follows an "if" hangs on it.
                hanging = bool(supposed and (hanging or _CONDITION.match(clause)))


def _asserted(sentence: str) -> str:
    if ASKING.match(sentence):
        # With no mark to end it, a question may run on into its answer.
        answer = None if "?" in sentence else _ANSWER.search(sentence)
        return answer[1].rstrip(".!; ") if answer else ""
    asks = "?" in sentence and not _MUSING.match(sentence)
    return (_LAST_CLAUSE.sub("", sentence) if asks else sentence).rstrip(".!;? ")


def _own_view(clause: str, supposed: re.Match[str] | None) -> Iterator[Clause]:
    stops = (supposed, _REPORTED.search(clause), _UNSURE.search(clause))
    own = clause[: min((each.start() for each in stops if each), default=None)].strip()
    disbelief = _DISBELIEF.search(own)
    if disbelief and _HAS_A_VERB.search(after := own[disbelief.end() :].strip()):
        # That two are not both guilty clears neither.
        if " both " not in after:
            yield Clause(after, flipped=True)
    elif own:
        yield Clause(own)
