"""What a bot says that it is and knows.

On the King's side the story is the truth. A Templar makes one up and then plays it just as an
honest bot would, so that neither its words nor its timing tell the two apart.
"""

from msgspec import Struct

from turncoat.bots.bot import Move, move
from turncoat.bots.templar.beliefs import Beliefs, likeliest, statements, totals, weigh
from turncoat.core.chance import Chance
from turncoat.games.templar.cards import SIDE, Role
from turncoat.games.templar.state import TemplarView

_ARCHIVIST_TELLS_TRUTH = 0.6
_PAST_SAVING = 0.7
_LIES: dict[Role, tuple[Role, ...]] = {
    "grandmaster": ("knight", "knight", "traitor"),
    "knight": ("grandmaster", "traitor"),
    "traitor": ("grandmaster", "knight"),
    "benedictine": ("archivist",),
}


class Story(Struct, frozen=True):
    """`known` are the cards it swears to, and `denied` the leader that it covers for."""

    known: dict[int, Role]
    denied: dict[int, Role]

    def beliefs(self, view: TemplarView) -> Beliefs:
        # A seat taken over from a person may have sworn to things that no deal fits.
        own = {view.seat: self.known[view.seat]}
        return weigh(view.public, self.known, self.denied) or weigh(view.public, own, self.denied)

    def suspect(self, view: TemplarView, role: Role, chance: Chance) -> int:
        """Who holds this role, by this story."""
        return likeliest(self.beliefs(view), lambda d: d.index(role), chance.of(role).shuffled)


def story_of(view: TemplarView, chance: Chance) -> Story:
    me, private = view.seat, view.private
    assert private.role is not None
    if SIDE[private.role] == "king":
        sightings = {each.seat: each.role for each in (private.night, private.seen) if each}
        return Story({me: private.role} | sightings, {})

    assert private.night is not None
    denied = {private.night.seat: private.night.role}
    if private.role == "archivist":
        reported = _as_reported(view, chance)
        return Story({me: "benedictine", **reported}, {} if reported == denied else denied)
    return Story({me: "traitor", _decoy(view, denied, chance): "grandmaster"}, denied)


def _as_reported(view: TemplarView, chance: Chance) -> dict[int, Role]:
    """The card that the Archivist says she saw.

    Each lie that another Monk can check gives her away, so she spends few of them.
    """
    seen = view.private.seen
    if seen is None:
        return {}
    hand = view.public.hand
    for inquisition in hand.inquisitions:
        if inquisition.inquisitor == view.seat and inquisition.report:
            return {seen.seat: inquisition.report}
    if seen.role == "benedictine" and hand.backs.count("monk") == 2:
        return {seen.seat: "archivist"}
    if seen.role == "grandmaster":
        # The King needs both of them. Once one is past saving, she saves the other.
        suspects = totals(weigh(view.public, {}, {}), lambda deal: deal.index("grandmaster"))
        honest = suspects[seen.seat] > _PAST_SAVING * sum(suspects.values())
    else:
        honest = chance.of("honest").happens(_ARCHIVIST_TELLS_TRUTH)
    return {seen.seat: seen.role if honest else chance.of("lie").pick(_LIES[seen.role])}


def _decoy(view: TemplarView, denied: dict[int, Role], chance: Chance) -> int:
    """The red back that a Knight or the Grandmaster swears is the Grandmaster."""
    hand = view.public.hand
    decoys = [seat for seat in hand.seats("templar") if seat != view.seat and seat not in denied]
    for said in statements(hand):
        if said.seat == view.seat and said.role == "grandmaster" and said.about in decoys:
            return said.about
    return chance.of("decoy").pick(decoys)


def answer(view: TemplarView, story: Story, chance: Chance) -> Move | None:
    """The answer to the oldest question put to this seat."""
    topic = next((each.topic for each in view.public.hand.questions if each.to == view.seat), None)
    if topic is None:
        return None
    if topic == "self":
        return move(view, "answer", 2.5, about=view.seat, role=story.known[view.seat])
    return move(view, "answer", 2.5, about=story.suspect(view, topic, chance), role=topic)
