"""Which deals are still possible, and how well each explains what has been said.

Only certain knowledge rules a deal out. Talk just weighs it, since a person on the King's side
may lie or mis-tap.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import lru_cache
from itertools import permutations, product
from typing import TypeAlias, TypeVar

from turncoat.games.templar.cards import BACK, SIDE, Back, Role
from turncoat.games.templar.record import Claim, Report, Testimony
from turncoat.games.templar.state import Hand, Public

Deal: TypeAlias = tuple[Role, ...]
Beliefs: TypeAlias = dict[Deal, float]
K = TypeVar("K", bound=Hashable)

LEADERS: tuple[Role, ...] = ("grandmaster", "archivist")

_ALLY_LIES = 0.01
_TEMPLAR_SAYS_THIS = 0.4
_GOOD_GUESS = 1.3


@lru_cache(maxsize=256)
def possible_deals(backs: tuple[Back, ...], deck: tuple[Role, ...]) -> tuple[Deal, ...]:
    kinds = sorted(set(backs))
    orders = [sorted(set(permutations(r for r in deck if BACK[r] == kind))) for kind in kinds]
    deals = []
    for piles in product(*orders):
        faces = dict(zip(kinds, map(iter, piles), strict=True))
        deals.append(tuple(next(faces[back]) for back in backs))
    return tuple(deals)


def statements(hand: Hand) -> Iterator[Claim]:
    """Every time that someone put a role to a seat, by claim, report or testimony."""
    for event in hand.record:
        match event:
            case Claim():
                yield event
            case Report(inquisitor, target, role):
                yield Claim(inquisitor, target, role)
            case Testimony(witnesses):
                for witness in witnesses:
                    if witness.named is not None:
                        yield Claim(witness.seat, witness.named, "grandmaster")


def weigh(public: Public, known: Mapping[int, Role], denied: Mapping[int, Role]) -> Beliefs:
    """The weight of each deal that has the `known` cards and none of the `denied` ones."""
    hand = public.hand
    deals = [
        deal
        for deal in possible_deals(hand.backs, public.deck)
        if all(deal[seat] == role for seat, role in known.items())
        and all(deal[seat] != role for seat, role in denied.items())
    ]
    beliefs = dict.fromkeys(deals, 1.0)
    # Saying a thing twice makes it no truer.
    for said in dict.fromkeys(statements(hand)):
        if said.seat != hand.king:
            likelihood = _of_knowledge if _would_know(hand, said) else _of_guess
            for deal in deals:
                beliefs[deal] *= likelihood(deal, said)
    return beliefs


def totals(beliefs: Beliefs, key: Callable[[Deal], K]) -> dict[K, float]:
    summed: dict[K, float] = defaultdict(float)
    for deal, weight in beliefs.items():
        summed[key(deal)] += weight
    return summed


def likeliest(beliefs: Beliefs, key: Callable[[Deal], K], order: Callable[..., list[K]]) -> K:
    """The heaviest answer. `order` shuffles the answers, so that a tie favours no seat."""
    summed = totals(beliefs, key)
    # Sums of the same weights in another order can differ in the last digit.
    best = max(summed.values()) * (1 - 1e-9)
    return next(answer for answer in order(summed) if summed[answer] >= best)


def _would_know(hand: Hand, said: Claim) -> bool:
    """Whether the speaker knows this for certain, if they are on the King's side."""
    if said.about == said.seat:
        return True
    if hand.backs[said.seat] == "templar":
        return said.role == "grandmaster"
    if hand.backs[said.about] == "monk" and hand.backs.count("monk") == 2:
        return True
    return any((i.inquisitor, i.target) == (said.seat, said.about) for i in hand.inquisitions)


def _of_knowledge(deal: Deal, said: Claim) -> float:
    true = deal[said.about] == said.role
    if SIDE[deal[said.seat]] == "king":
        return 1.0 if true else _ALLY_LIES
    if said.about == said.seat and SIDE[said.role] == "king":
        return 1.0
    return _TEMPLAR_SAYS_THIS


def _of_guess(deal: Deal, said: Claim) -> float:
    allied = SIDE[deal[said.seat]] == "king"
    return _GOOD_GUESS if allied and deal[said.about] == said.role else 1.0
