"""Rules 1 to 5. The opening is told before any role is dealt, so seats can still change hands."""

from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.game import Step, Turns
from turncoat.core.seats import every_seat, other_seats
from turncoat.games.traitors.changes import enter, with_each, with_seat
from turncoat.games.traitors.phases.mission import begin_round
from turncoat.games.traitors.phases.phase import Phase
from turncoat.games.traitors.record import Card
from turncoat.games.traitors.state import Public, TraitorsState

REWARD_DECK: tuple[Card, ...] = ("shield", "dagger", "gold-1", "gold-2") * 3


class Opening(Phase):
    def step(self, public: Public, step_id: str) -> Step:
        return Step(step_id, skippable=True, interval=True, pause=True)

    def end(self, state: TraitorsState, chance: Chance) -> TraitorsState:
        players = state.public.players
        first = chance.of("traitor").pick(every_seat(players))
        dealt = with_each(state, lambda _, private: replace(private, role="faithful"))
        dealt = with_seat(dealt, first, role="traitor")
        if state.public.two_traitors:
            second = chance.of("second traitor").pick(other_seats(first, players))
            dealt = with_seat(dealt, first, partner=second)
            dealt = with_seat(dealt, second, role="traitor", partner=first)
        return enter(dealt, "roles")


class Roles(Phase):
    def turns(self, public: Public) -> Turns:
        return Turns(self.unanswered(public))

    def end(self, state: TraitorsState, chance: Chance) -> TraitorsState:
        return begin_round(state)
