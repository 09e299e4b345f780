"""The small changes that every phase makes to a state."""

from collections.abc import Callable
from itertools import starmap
from typing import Any

from msgspec.structs import replace

from turncoat.core.seats import Seat, by_seat
from turncoat.core.state import State, put
from turncoat.games.traitors.record import Card, Round
from turncoat.games.traitors.state import PhaseName, Private, TraitorsState


def enter(state: TraitorsState, phase: PhaseName) -> TraitorsState:
    """Begin a new step, with nobody ready and nothing sealed."""
    public = replace(state.public, phase=phase, step=state.public.step + 1, ready=())
    private = [
        each if each.choice is None else replace(each, choice=None) for each in state.private
    ]
    return State(public, tuple(private), state.hidden)


def with_table(state: TraitorsState, **changes: Any) -> TraitorsState:
    return State(replace(state.public, **changes), state.private, state.hidden)


def with_round(state: TraitorsState, **changes: Any) -> TraitorsState:
    return _with_latest(state, replace(state.public.rounds[-1], **changes))


def with_trial(state: TraitorsState, **changes: Any) -> TraitorsState:
    latest = state.public.rounds[-1]
    if latest.armoury:
        return _with_latest(state, replace(latest, armoury=replace(latest.armoury, **changes)))
    return _with_latest(state, replace(latest, mission=replace(latest.mission, **changes)))


def _with_latest(state: TraitorsState, latest: Round) -> TraitorsState:
    public = replace(state.public, rounds=(*state.public.rounds[:-1], latest))
    return State(public, state.private, state.hidden)


def with_ending(state: TraitorsState, **changes: Any) -> TraitorsState:
    return with_table(state, ending=replace(state.public.end, **changes))


def with_seat(state: TraitorsState, seat: Seat, **changes: Any) -> TraitorsState:
    private = put(state.private, seat, replace(state.private[seat], **changes))
    return State(state.public, private, state.hidden)


def with_each(state: TraitorsState, change: Callable[[Seat, Private], Private]) -> TraitorsState:
    return replace(state, private=tuple(starmap(change, by_seat(state.private))))


def with_hidden(state: TraitorsState, **changes: Any) -> TraitorsState:
    return replace(state, hidden=replace(state.hidden, **changes))


def with_secrets(state: TraitorsState, **changes: Any) -> TraitorsState:
    rounds = state.hidden.rounds
    return with_hidden(state, rounds=put(rounds, -1, replace(rounds[-1], **changes)))


def pay(state: TraitorsState, seat: Seat, gold: int) -> TraitorsState:
    """From the bank, or to it if negative. A chest never goes below 0."""
    chests = state.public.chests
    return with_table(state, chests=put(chests, seat, max(0, chests[seat] + gold)))


def discard(state: TraitorsState, seat: Seat, card: Card) -> TraitorsState:
    cards = list(state.private[seat].cards)
    cards.remove(card)
    return with_seat(state, seat, cards=tuple(cards))
