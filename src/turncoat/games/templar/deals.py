"""Every deal that fits the backs. A set of them is a bit mask, so that logic is cheap.

Cards are counted by place, not by seat: the Monks first, and then the red backs.
"""

from collections.abc import Iterator
from functools import cache
from itertools import permutations, product
from typing import TypeAlias

from turncoat.games.templar.cards import BACK, SIDE, Role, deck

Deal: TypeAlias = tuple[Role, ...]


class Deals:
    def __init__(self, cards: tuple[Role, ...]) -> None:
        blue, red = (
            sorted(set(permutations(role for role in cards if BACK[role] == back)))
            for back in ("monk", "templar")
        )
        self.monks, self.reds = len(blue[0]), len(red[0])
        self.traitors = red[0].count("traitor")
        self.each: list[Deal] = [monks + reds for monks, reds in product(blue, red)]
        self.all = (1 << len(self.each)) - 1
        # By place: the deals in which it holds each role, and those in which it serves the King.
        self.holding = [dict.fromkeys(BACK, 0) for _ in cards[1:]]
        self.loyal = [0] * (len(cards) - 1)
        for number, deal in enumerate(self.each):
            for place, role in enumerate(deal):
                self.holding[place][role] |= 1 << number
                self.loyal[place] |= (SIDE[role] == "king") << number

    def allowing(self, speaker: int, about: int, role: Role) -> int:
        """The deals in which this is true, or its speaker is a Templar and free to lie."""
        return self.holding[about][role] | self.all & ~self.loyal[speaker]

    def testified(self, named: tuple[int, ...]) -> int:
        """The deals that fit a testimony, in which red backs are counted from 0."""
        fitting = self.all
        for witness, accused in enumerate(named, self.monks):
            fitting &= self.allowing(witness, self.monks + accused, "grandmaster")
        return fitting

    def holders(self, mask: int, role: Role) -> list[int]:
        return [place for place, held in enumerate(self.holding) if held[role] & mask]

    def leaders(self, mask: int) -> dict[tuple[int, int], int]:
        """The deals of each Archivist and Grandmaster that are still possible together."""
        pairs = product(self.holders(mask, "archivist"), self.holders(mask, "grandmaster"))
        return {
            (monk, red): both
            for monk, red in pairs
            if (both := mask & self.holding[monk]["archivist"] & self.holding[red]["grandmaster"])
        }


@cache
def deals_for(players: int) -> Deals:
    return Deals(deck(players))


def numbers_in(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1
