"""Testimony. An answer stays in its witness's private part until all are shown together."""

from msgspec.structs import replace

from turncoat.core.moves import offer, one_of
from turncoat.core.prompts import Prompts
from turncoat.core.seats import Seat
from turncoat.games.templar.moves import CallTestimony, CloseTestimony, Testify
from turncoat.games.templar.record import Summons, Testimony, Witness
from turncoat.games.templar.state import Hand, Public, TemplarState, with_hand

_SUMMONS = {"uncalled": offer(CallTestimony()), "open": offer(CloseTestimony())}


def summons(public: Public) -> Prompts:
    """The King's prompt to call for testimony, or to close it."""
    prompt = _SUMMONS.get(public.hand.testimony)
    return {prompt.kind: prompt} if prompt and public.rules.testimony == "on" else {}


def oaths(hand: Hand, seat: Seat) -> Prompts:
    """A red back's prompt to testify, until it has."""
    if hand.testimony != "open" or seat in hand.sealed:
        return {}
    others = [other for other in hand.seats("templar") if other != seat]
    return {"testify": offer(Testify(one_of([*others, None])))}


def call(state: TemplarState) -> TemplarState:
    return with_hand(state, replace(state.public.hand, testimony="open").noting(Summons()))


def testify(state: TemplarState, seat: Seat, move: Testify) -> TemplarState:
    hand = replace(state.public.hand, sealed=(*state.public.hand.sealed, seat))
    sworn = replace(state.private[seat], named=move.named, named_in=state.public.lineup)
    state = with_hand(state, hand).with_private(seat, sworn)
    return show(state) if len(hand.sealed) == len(hand.seats("templar")) else state


def show(state: TemplarState) -> TemplarState:
    hand = state.public.hand
    sworn = {red: state.private[red] for red in hand.seats("templar")}
    witnesses = tuple(Witness(red, each.named, each.named_in) for red, each in sworn.items())
    return with_hand(state, replace(hand, testimony="shown").noting(Testimony(witnesses)))
