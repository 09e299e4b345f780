"""Rules 6 to 8. The target's face goes to the Inquisitor's private part, and nowhere else."""

from functools import lru_cache

from msgspec.structs import replace

from turncoat.core.moves import offer, one_of
from turncoat.core.prompts import Prompts
from turncoat.core.seats import Seat
from turncoat.core.state import put
from turncoat.games.templar.cards import FACES, Back, seats_with
from turncoat.games.templar.moves import FileReport, SendMonk
from turncoat.games.templar.record import Order, Report
from turncoat.games.templar.state import (
    Hand,
    Inquisition,
    Sighting,
    TemplarState,
    role_of,
    with_hand,
)


def awaited(hand: Hand) -> Inquisition | None:
    """The inquisition whose report the King waits for."""
    latest = hand.inquisitions[-1] if hand.inquisitions else None
    return latest if latest and latest.report is None else None


def orders(hand: Hand) -> Prompts:
    """The King's prompts to send a Monk: one for each who has not served."""
    return {} if awaited(hand) else _orders(hand.backs, hand.inquisitions)


@lru_cache(maxsize=2048)
def _orders(backs: tuple[Back, ...], inquisitions: tuple[Inquisition, ...]) -> Prompts:
    served = [each.inquisitor for each in inquisitions]
    targets = seats_with(backs, "monk", "templar")
    return {
        f"order.{len(served)}.{monk}": offer(
            SendMonk(one_of([monk]), one_of(other for other in targets if other != monk))
        )
        for monk in seats_with(backs, "monk")
        if monk not in served
    }


def reports(hand: Hand, seat: Seat) -> Prompts:
    """A Monk's prompt to report, while the King waits for it."""
    pending = awaited(hand)
    if pending is None or seat != pending.inquisitor:
        return {}
    return {"report": offer(FileReport(one_of(FACES[hand.backs[pending.target]])))}


def order(state: TemplarState, move: SendMonk) -> TemplarState:
    inquisitor, target = move.inquisitor, move.target
    hand = state.public.hand.noting(Order(inquisitor, target))
    hand = replace(hand, inquisitions=(*hand.inquisitions, Inquisition(inquisitor, target)))
    shown = replace(state.private[inquisitor], seen=Sighting(target, role_of(state, target)))
    return with_hand(state, hand).with_private(inquisitor, shown)


def report(state: TemplarState, seat: Seat, move: FileReport) -> TemplarState:
    hand = state.public.hand
    target = hand.inquisitions[-1].target
    inquisitions = put(hand.inquisitions, -1, Inquisition(seat, target, move.role))
    hand = replace(hand, inquisitions=inquisitions)
    return with_hand(state, hand.noting(Report(seat, target, move.role)))
