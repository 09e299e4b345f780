"""Answers that players have entered and not yet given. Each is played if its step's time runs out.

They are kept in memory only: after a restart a timed step starts again, and phones resend them.
"""

from turncoat.core.refusal import Refusal
from turncoat.core.seats import by_seat
from turncoat.rooms.commands import Act
from turncoat.rooms.log import Commanded
from turncoat.rooms.room import MemberId, Room
from turncoat.session.messages import Draft


class Drafts:
    def __init__(self) -> None:
        # With the key of the phone that entered it, since a seat can move.
        self._held: dict[MemberId, tuple[str | None, Act]] = {}

    def keep(self, room: Room, member: MemberId, draft: Draft) -> None:
        seat, match = room.seat_of(member), room.check_match(draft.match)
        if seat is None:
            raise Refusal("watching.act")
        prompt = match.view(seat).prompts.get(draft.prompt)
        if prompt is None:
            raise Refusal("too_late.prompt")
        # A move that says when it was made cannot be made beforehand.
        if prompt.stopwatch:
            raise Refusal("not_offered")
        act = Act(draft.id, draft.match, draft.prompt, draft.choice)
        self._held[member] = room.member(member).key, act

    def take(self, room: Room) -> Commanded | None:
        """A draft that is complete, and whose prompt is still open to the phone that entered it."""
        for seat, person in by_seat(room.seated):
            key, act = self._held.pop(person.id, (None, None))
            if act is None or key != person.key or person.stood_in:
                continue
            if room.match is not None and act.match == room.matches_begun:
                prompt = room.match.view(seat).prompts.get(act.prompt)
                if prompt is not None and prompt.allows(act.choice):
                    return Commanded(person.id, act)
        return None
