"""Long ways of saying a thing, each put as the short way that the patterns know.

`@` is the players, which the short way has as a group, and `~` any hedges.
"""

import re

from turncoat.hearing.english import words as en
from turncoat.hearing.english.words import HEDGES, PLAYERS, phrase

_END = r"(?= [,.!]|$)"
_SIDES = "evil bad good mafia innocent town wolf suspicious lying"
_SIDE = f"({_SIDES.replace(' ', '|')})"
_ONES = "one ones two person people player players someone who"
_ONE = (
    rf"(?:(?:only|first|exact|one|two) ){{0,2}}(?:{_ONES.replace(' ', '|')})"
    r"(?: here| (?:on|in|from) th\w+ \w+)?"
)
# What the speaker feels or would do, with its object left out.
_I_FEEL = (
    r"(?:that |who )?(i (?:\w+ ){0,4}?(?:trust|believe|suspect|suspected|doubt|watch|watching"
    r"|replace|drop|banishing|voting|\w+ (?:about|of|with|at|in|on))(?: (?:the )?(?:least|most))?)"
)
_GOOD_OR_BAD = "(?:as |leaning )?(~(?:good|bad|evils?))"
# Each is its cues, the long way and the short. A rule is tried only on a line with one of its cues.
_SHORTER = (
    ("think feel believe", r"@ i (?:think|feel|believe)(?= is | are )", r"\1"),
    ("know", r"^i do not know(?= @\d+ (?:\w+ )?(?:is|seems|feels|looks) )", ""),
    # A player who is put first or last for emphasis: "Ada is the one I trust".
    (
        _ONES,
        rf"@ (?:is|are) ~{_ONE} {_I_FEEL}(?= [,.!]|$| (?:and|but|because|so|since|now|with|from) )",
        r"\2 \1",
    ),
    (_ONES, rf"the {_ONE} {_I_FEEL} (?:is|are) ~@", r"\1 \2"),
    (_ONES, rf"@ (?:is|are) ~{_ONE} (i (?:\w+ ){{1,3}}?)(?:is|are|to be)", r"\2\1 is"),
    ("it", rf"it is @ {_I_FEEL}(?= [,.!]|$| on )", r"\2 \1"),
    ("trust believe", rf"(^|, |and )@ (i ~(?:trust|believe)){_END}", r"\1\3 \2"),
    ("least", r"trust (?:the )?least @", r"distrust \1"),
    ("most", r"trust (?:the )?most(?= @)", "trust"),
    ("one ones", r"@ (is|are|was) ~ones?(?= (?!\w+thing)\w+ing )", r"\1 \2"),
    ("one ones", r"@ (?:is|are) ~ones? (?:who|that)(?= (?:is|keeps|has|put|misled) )", r"\1"),
    ("it", r"(?<!that )it is @ (?:who|that)(?= is | keeps | has )", r", \1"),
    ("with", r"(my \w+ \w+|it|evil \w+|fits|guess) is @ with @", r"\1 is \2\3"),
    # Ways of saying "is".
    (
        "chance probability",
        r"(?:has|have) ~(?:high|higher|highest|good|strong) (?:chance|probability) (?:of|to)",
        "is",
    ),
    (
        "fail sabotaged",
        r"(?:voted|played|put(?: in)?)(?: an?| the| that)? fail(?: card)?|sabotaged",
        "failed it",
    ),
    (
        "shown proven proved",
        r"(?:has|have) ~(?:shown|proven|proved) (?:\w+sel(?:f|ves)|enough|@ (?:is|are))",
        "is good",
    ),
    ("say says", r"(?:is|are) ~(?:who|what) @ says? @ (?:is|are)", "is honest"),
    (
        "playing voting thinking",
        r"(?:is|are|has been) ~(?:playing|voting|thinking) (?:like|for|from)(?= an? | the )",
        "is",
    ),
    ("playing voting", r"(?:playing|voting) (?:for|with) (?=good|evil|the good)(\w+)", r"\1"),
    # Ways of saying "I think".
    ("agree", r"i ~agree with @(?: 's)?(?: \w+)? that", r"i agree with \1 , i think"),
    (
        "assume assuming",
        r"i am (?:going to |still )?assum(?:e|ing)|i (?:would|will) assume",
        "i think",
    ),
    (
        "if",
        r"(?:would|will) not (?:be|shock|surprise) (?:surprised|shocked|me)(?: at all)? if",
        "think",
    ),
    (
        "guess theory conclusion",
        r"my (?:\w+ )?(?:guess|theory|conclusion) (?:is )?that",
        ", i think",
    ),
    ("worried afraid scared", r"i am ~(?:worried|afraid|scared)(?: that)?(?= @)", "i think"),
    ("if", r"not sure if(?= i (?:can )?trust)", "not sure"),
    ("shake", "can not shake the (?:feeling|idea)", "think"),
    ("surprised shocked", r"(?:would|will) be ~(?:surprised|shocked) if", "do not think"),
    (
        "reason way",
        r"(?:not see (?:any |a )?|see no |is no )(?:reason|way) (?:why|that|how|to think)",
        "not think",
    ),
    ("sense", r"(?:makes no sense|does not make sense) for @ to be", r"not think \1 is"),
    ("how", r"not see how @ (?:can|could) be", r"not think \1 is"),
    ("be", r"(?:believe|think|suspect) @ to be", r"think \1 is"),
    # A condition that is about no player leaves the opinion after it standing.
    ("if", r"if (?:[a-z]+ ){2,9}?(?:, )?(i (?:still|would say|say)|it is(?= @))", r", \1"),
    # Trust that is taken away, or given to another.
    (
        "than instead over",
        r"(i ~(?:tend to )?(?:trust|believe)) @ ~(?:than|instead of|over) @",
        r"\1 \2 , i doubt \3",
    ),
    ("less least", r"(?:trust|believe) @ ~(?:less|least)", r"distrust \1"),
    ("less little", r"(?:the less|how little) i (?:trust|believe) @", r", i distrust \1"),
    ("least", r"(?:suspect|doubt) @ ~least", r"trust \1"),
    # "Ada good Bram bad", and "so is Bram".
    (_SIDES, rf"@ (~{_SIDE})(?= @\d+ ~{_SIDE})", r"\1 is \2 ,"),
    (
        "good bad evil",
        rf"i (?:have got|have|got) @ {_GOOD_OR_BAD} and @ {_GOOD_OR_BAD}",
        r"\1 is \2 , \3 is \4",
    ),
    ("say", r"not say (?:the same|it|that) (?:for|about|of) @", r", \1 is not"),
    (
        "so same as",
        r"(?:and )?(?:so (?:is|are)|same (?:goes for|with|for)|as is) @",
        r", \1 is too",
    ),
    (
        "and",
        r"and (not @|@(?: 's)? ~(?:did )?(?:not(?: at all)?|too|as well)"
        rf"|(?:~|to a \w+ \w+ )(?:about|on|of) @){_END}",
        r", \1",
    ),
    ("suspicious confident", r"and(?= ~(?:suspicious of|confident in) @)", ", i am"),
    # "Ada, who chose them, is evil", "…with Ada, who is evil."
    ("who", r"@ (?:, )?who [^,@.]+ ,(?= is | seems | must )", r"\1"),
    (
        "who",
        r"(?!^@\d+ (?:, )?who is)@ (?:, )?who(?: i (?:think|believe|feel|am (?:\w+ )?sure))?"
        r"(?= (?:is|are|seems|has|would|will) )",
        r"\1 , \1",
    ),
    # "If Ada were evil, it would make no sense to pass" defends her.
    (
        "if",
        r"if @ (?:is|was|were|are) ~(?:bad|evil|mafia) (?:, )?(?:then )?(?:it|@) would"
        r" (?:not make sense|make no sense|not have \w+|have failed)",
        r"\1 is good ,",
    ),
    # What is denied of one or the other is denied of both.
    ("or nor", r"((?:not|no) (?:\w+ ){1,4})(?<!either )(?:either )?@(?: ,)? n?or @", r"\1\2\3"),
    ("either", r"either(?= @\d+ (?:, )?(?:@\d+ )?or @)", ""),
    ("neither", r"(?<!mean )neither (?:of )?@(?: nor @)? (?:is|are)", r"\1\2 are not"),
)
_RULES = [
    (
        frozenset(cues.split()),
        phrase(re.sub(r"@(?!\\d|\.)", lambda _: f"({PLAYERS})", long).replace("~", HEDGES)),
        short,
    )
    for cues, long, short in _SHORTER
]
# These say when, or for whom, something holds.
_ASIDE = phrase(rf", (?:{en.ASIDES}|i think|however) ,(?! @\d| i )|{en.ASIDES}")
# "It is you Ada", once "you" is Ada.
_TWICE = phrase(r"(@\d+) \1")


def shortened(line: str) -> str:
    words = _ASIDE.sub("", line).split()
    line, present = _TWICE.sub(r"\1", " ".join(words)), {*words}
    for cues, long, short in _RULES:
        if not cues.isdisjoint(present):
            line = long.sub(short, line)
    return line.strip()
