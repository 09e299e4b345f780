"""Who is being talked about, so that "she" or "you" can be tied to a player."""

import re

from turncoat.core.seats import Seat
from turncoat.hearing.english import words as en
from turncoat.hearing.english.words import PLAYERS, WHO, phrase

# A name is a subject where it opens a clause, and not after "with" or "defending".
_OPENERS = (
    "[,.!?;:()]|that|why|how|when|way|think|feel|believe|guess|say|sure|like|find|noticed?|seems"
    "|know|and"
    "|but|so|because|since|as|though|although|while|also|then|now|well|ok|okay|yeah|no|plus|is"
    "|honestly|actually|maybe|still|again|both|only|means|however|thus|regarding"
    "|(?:why|how come) (?:would|did|does|is)|as for|i mean"
)
_SUBJECT = phrase(rf"(?:^|(?:{_OPENERS}) ){WHO}")
_PRONOUN = phrase(
    "he|she|him|his|(?<!vote )her|your?"
    "|(?:(?:both|either|each) of )?(?:they|them|those two|the two of them)(?: both(?= [,.]|$))?"
    "|you both|both of you|(?:(?<=suspect )|(?<=about )|(?<=trust ))both(?= [,.]|$)"
)
_FEMININE = {"he": False, "him": False, "his": False, "she": True, "her": True}
_AFTER_AN_OBJECT = re.compile(r"$| (?:[,.!?]|(?:a|the|to|for|on|off|out|up|in|and|look|so|too) )")
_OF_A_PAIR = re.compile(
    r"(?<!says )they (?:are|both|seem|look)|both|either|those|the two|(?<=trust )them|them both"
)
_VICTIM = phrase(
    r"(?:(?:attack|blam|accus|fram|push|misquot|target|throw|us|sett|suspect)\w*(?: on| of)?"
    "|against"
    r"|after|about|to (?:make|get|tie)|calling|picked on|wants) (@\d+)|from (@\d+) 's"
    r"|(@\d+) is (?:being|getting) \w+ed"
)
_OWNED = re.compile(rf" (?:own )?(?:{en.CONDUCT})(?![^ ])")
_DEFENDED = re.compile(
    rf" (?:is|has|did) {en.HEDGES}(?:{en.GOOD}|faithful|not {en.HEDGES}(?:{en.BAD}))"
)
_CALLED = re.compile(
    rf"(?:^|[,.!?] |(?:and|but|so|also) )({PLAYERS}) (?:, )?(?:you|your|why|i) "
    r"|(?:sorry|offense|thanks|you ,|^no|^yes) (@\d+) (?=,|but |i )"
)
# A name that stands alone, or straight after "you", is of the one spoken to.
_VOCATIVE = re.compile(r"(?:, |you )(@\d+)(?= [,.?!]| but |$)")
_A_CHOICE = re.compile(r"@\d+ or @")
_TAG = re.compile(r"/\w+")
_CLAUSE_BREAK = phrase(r"[,.!?;]|and|but|so|because|since")


def _subject_of(words: str) -> str | None:
    """The player, or list of players, that was last the subject of a clause."""
    return next(reversed(_SUBJECT.findall(words)), None)


def resolved(line: str, addressed: Seat | None, speaker: Seat) -> str:
    """With "you" as whoever is addressed, and "she" or "they" as whoever was being spoken of.

    Each keeps a tag that says what kind of pronoun it was, as in `@3/you`.
    """
    # Who has been "he" and who "she", as nobody is both.
    genders: dict[str, bool] = {}
    alone = _VOCATIVE.findall(line)
    hearer = f"@{addressed}" if addressed is not None else alone[0] if len(alone) == 1 else None

    def referent(found: re.Match[str]) -> str:
        pronoun = found[0]
        if "you" in pronoun:
            called = _CALLED.findall(f"{line} ", found.end() - en.REACH, found.end() + 1)
            who, tag = "".join(called[-1]) if called else hearer, "you"
        elif pronoun in _FEMININE:
            who, tag = _one(found, speaker, genders), "one"
            if who:
                genders[who] = _FEMININE[pronoun]
        else:
            who, tag = _several(found, speaker), "they"
        owns = pronoun in ("his", "her", "your") and _OWNED.match(line, found.end())
        if who is None or (pronoun in ("his", "your") and not owns):
            return pronoun
        return f"{who}/{tag} 's" if owns else f"{who}/{tag}"

    return _PRONOUN.sub(referent, line)


def untagged(line: str) -> str:
    return _TAG.sub("", line)


def _sentences_before(found: re.Match[str]) -> list[str]:
    """Those that name a player, nearest first."""
    before = found.string[: found.start()][-en.REACH :]
    return [each.strip() for each in reversed(before.split(".")) if "@" in each] or [""]


def _one(found: re.Match[str], speaker: Seat, genders: dict[str, bool]) -> str | None:
    pronoun, line = found[0], found.string
    feminine = _FEMININE[pronoun]
    ruled_out = {who for who, she in genders.items() if she != feminine}
    # In "Ada is framing him", he is anyone but Ada.
    if pronoun == "him" or (pronoun == "her" and _AFTER_AN_OBJECT.match(line, found.end())):
        ruled_out |= _own_subject(found)
    for sentence in _sentences_before(found)[:2]:
        # In "Ada and I passed, so she is good", the list has only one who can be "she".
        others = re.sub(rf"@{speaker}(?!\d)", "", sentence)
        named = {each for each in re.findall(PLAYERS, others) if each.count("@") == 1}
        if (fitting := named - ruled_out) or not named:
            break
    if len(fitting) > 1 and not _A_CHOICE.search(sentence):
        # It is the one attacked who is then called good.
        defended = _DEFENDED.match(line, found.end())
        if defended and (victims := _VICTIM.findall(sentence)):
            fitting &= {"".join(victims[-1])}
        else:
            fitting &= {_subject_of(sentence)}
    return fitting.pop() if len(fitting) == 1 else None


def _several(found: re.Match[str], speaker: Seat) -> str | None:
    named = {*re.findall(PLAYERS, _sentences_before(found)[0])} - {f"@{speaker}"}
    lists = {each for each in named if each.count("@") > 1}
    # "Ada covers for Bram. They are both evil."
    if not lists and len(named) == 2 and _OF_A_PAIR.match(found.string, found.start()):
        return "".join(sorted(named))
    lists -= _own_subject(found) if found[0] == "them" else set()
    return lists.pop() if len(lists) == 1 else None


def _own_subject(found: re.Match[str]) -> set[str]:
    clause = _CLAUSE_BREAK.split(found.string[: found.start()][-en.REACH :])[-1]
    own = re.match(rf" ?(?:i think )?({PLAYERS}) (?:(?!ma[kd])\S+ ){{1,6}}$", clause)
    return {own[1]} if own else set()
