"""Testimony. An answer stays in its witness's private part until all are shown together."""

from msgspec.structs import replace

from turncoat.core.prompts import Prompts, offer
from turncoat.games.templar.record import Summons, Testimony, Witness
from turncoat.games.templar.state import Public, TemplarState, with_hand


def prompts(public: Public, seat: int) -> Prompts:
    hand = public.hand
    if public.rules.testimony == "off" or hand.testimony == "shown":
        return {}
    if seat == hand.king:
        kind = "call_testimony" if hand.testimony == "uncalled" else "close_testimony"
        return {kind: offer(kind)}
    if hand.testimony == "open" and hand.backs[seat] == "templar" and seat not in hand.sealed:
        others = [other for other in hand.seats("templar") if other != seat]
        return {"testify": offer("testify", named=[*others, None])}
    return {}


def call(state: TemplarState, seat: int) -> TemplarState:
    return with_hand(state, replace(state.public.hand, testimony="open").noting(Summons()))


def testify(state: TemplarState, seat: int, named: int | None) -> TemplarState:
    hand = replace(state.public.hand, sealed=(*state.public.hand.sealed, seat))
    state = with_hand(state, hand).with_private(seat, replace(state.private[seat], named=named))
    return show(state, seat) if len(hand.sealed) == len(hand.seats("templar")) else state


def show(state: TemplarState, seat: int) -> TemplarState:
    hand = state.public.hand
    witnesses = tuple(Witness(red, state.private[red].named) for red in hand.seats("templar"))
    return with_hand(state, replace(hand, testimony="shown").noting(Testimony(witnesses)))
