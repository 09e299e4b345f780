"""Room codes: four letters that survive being read across a room, and spell nothing."""

import re

from turncoat.core.chance import Chance

# No vowels or Y, so no words. G, L, N, Q and V pass for C, I, M, O and U.
LETTERS = "BCDFHJKMPRSTWXZ"
LENGTH = 4

# What can be read even with no vowels: noises, and rude words' skeletons.
_READABLE = re.compile(
    r"(.)\1\1|PSST|PFFT|PSHT|PHHT|TSK|BRR|BZZ|HMM|HMP|SHH|CWM|RWTH|PHPH"
    r"|F[CK][CK]|SHT|[CD]CK|BTCH|PRCK|TWT|WTF|STF|FFS|BDSM|SX|RP[DS]|PSS|JZZ|SMS|CRP|TTS|BBS"
)


def draw_code(chance: Chance) -> str:
    while True:
        code = "".join(chance.of(place).pick(LETTERS) for place in range(LENGTH))
        if not _READABLE.search(code):
            return code
        chance = chance.of("again")


def tidy_code(typed: str) -> str:
    return "".join(typed.split()).upper()


def is_code(tidied: str) -> bool:
    return len(tidied) == LENGTH and all(letter in LETTERS for letter in tidied)
