"""Rules 2 to 4. The King, the backs and the faces are separate draws: only the last is secret."""

from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.seats import Seat, every_seat, seat_of
from turncoat.core.state import State
from turncoat.games.templar.cards import BACK, LEARNS_AT_NIGHT, Role
from turncoat.games.templar.state import Hand, Private, Public, Sighting, TemplarState

_MOST_PEOPLE_FOR_BOT_KINGS = 2


def deal(state: TemplarState, chance: Chance) -> TemplarState:
    public = state.public
    roles = draw_roles(state, chance.of("hand", len(public.hands)))
    hand = Hand(king=seat_of("king", roles), backs=tuple(BACK[role] for role in roles))
    hand = hand.played_by(public.lineup)
    private = tuple(
        Private(role, night=_night(role, roles), wish=old.wish)
        for role, old in zip(roles, state.private, strict=True)
    )
    return State(
        replace(public, phase="night", ready=(), hands=(*public.hands, hand)), private, None
    )


def draw_roles(state: TemplarState, chance: Chance) -> tuple[Role, ...]:
    public = state.public
    seats = every_seat(len(public.deck))
    placed = _wishes(state)
    if "king" not in placed.values():
        others = [seat for seat in seats if seat not in placed]
        placed[_draw_king(public, others, chance.of("king"))] = "king"

    cards = list(public.deck)
    for role in placed.values():
        cards.remove(role)
    backs = chance.of("backs").shuffled(BACK[role] for role in cards)
    faces = chance.of("faces").shuffled(cards)
    for seat, back in zip([seat for seat in seats if seat not in placed], backs, strict=True):
        placed[seat] = next(role for role in faces if BACK[role] == back)
        faces.remove(placed[seat])
    return tuple(placed[seat] for seat in seats)


def _wishes(state: TemplarState) -> dict[Seat, Role]:
    if state.public.bots.count(False) != 1:
        return {}
    seat = seat_of(False, state.public.bots)
    wish = state.private[seat].wish
    # The smallest deck has no Knight.
    return {seat: wish} if wish and wish in state.public.deck else {}


def _draw_king(public: Public, seats: list[Seat], chance: Chance) -> Seat:
    willing = [seat for seat in seats if _is_willing(public, seat)] or seats
    if not public.hands:
        return chance.pick(willing)
    last = public.hand.king
    if public.rules.king == "rotate":
        return next((seat for seat in willing if seat > last), willing[0])
    return chance.pick([seat for seat in willing if seat != last] or willing)


def _is_willing(public: Public, seat: Seat) -> bool:
    if not public.bots[seat]:
        return public.willing[seat]
    if public.rules.bot_kings == "auto":
        return public.bots.count(False) <= _MOST_PEOPLE_FOR_BOT_KINGS
    return public.rules.bot_kings == "on"


def _night(role: Role, roles: tuple[Role, ...]) -> Sighting | None:
    learnt = LEARNS_AT_NIGHT.get(role)
    return Sighting(seat_of(learnt, roles), learnt) if learnt else None
