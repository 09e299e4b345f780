"""Watchers' guesses. They stay out of every view but their own until the roles are shown."""

from collections import Counter

from msgspec.structs import replace

from turncoat.core.refusal import Refusal
from turncoat.core.seats import Seat, every_seat
from turncoat.rooms.commands import Guess
from turncoat.rooms.room import Audience, Crowd, Detective, Hunch, Member, MemberId, Room

TALLY = "detective"
_DETECTIVES_SHOWN = 3


def guess(room: Room, person: Member, given: Guess) -> Room:
    """A suspect who was named before keeps what they were worth then."""
    match = room.check_match(given.match)
    if not room.is_in_the_audience(person.id):
        raise Refusal("not_allowed.guess")
    mystery = match.game.mystery(match.state.public)
    if mystery is None or mystery.number != given.mystery:
        raise Refusal("too_late.step")
    named = {*given.suspects}
    allowed = sum(min(len(named & {*each.seats}), each.count) for each in mystery.suspects)
    if allowed != len(given.suspects):
        raise Refusal("bad_choice.guess")
    before = room.audience.hunches.get(person.id, ())
    worth = {each.seat: each.worth for each in before if each.mystery == mystery.number}
    hunches = (
        *(each for each in before if each.mystery != mystery.number),
        *(Hunch(mystery.number, seat, worth.get(seat, mystery.worth)) for seat in given.suspects),
    )
    everyones = room.audience.hunches | {person.id: hunches}
    return replace(room, audience=replace(room.audience, hunches=everyones))


def settle(room: Room) -> Room:
    """Score the guesses, if the game has just shown who was right. It shows all at once."""
    match, hunches = room.match, room.audience.hunches
    first = next((each for theirs in hunches.values() for each in theirs), None)
    right = match.game.solution(match.state.public, first.mystery) if match and first else None
    if right is None:
        return room
    scores = Counter(room.audience.scores)
    for member in hunches.keys() & room.members.keys():
        points = sum(each.worth for each in hunches[member] if each.seat in right)
        scores[member] += points
        if points:
            tally = room.members[member].tally
            tally = tally | {TALLY: tally.get(TALLY, 0) + points}
            room = room.with_member(replace(room.members[member], tally=tally))
    return replace(room, audience=Audience({}, dict(scores), _crowd(room, scores)))


def _crowd(room: Room, scores: Counter[MemberId]) -> Crowd:
    guessers = [theirs for theirs in room.audience.hunches.values() if theirs]
    suspected = Counter(seat for theirs in guessers for seat in _last_named(theirs))
    here = [member for member in scores if scores[member] and member in room.members]
    best = sorted(here, key=lambda member: (-scores[member], member))[:_DETECTIVES_SHOWN]
    return Crowd(
        max(theirs[-1].mystery for theirs in guessers),
        len(guessers),
        tuple(suspected[seat] for seat in every_seat(len(room.seats))),
        tuple(Detective(room.members[m].name, room.members[m].crest, scores[m]) for m in best),
    )


def _last_named(hunches: tuple[Hunch, ...]) -> list[Seat]:
    return [each.seat for each in hunches if each.mystery == hunches[-1].mystery]
