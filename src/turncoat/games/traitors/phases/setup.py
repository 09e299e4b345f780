"""Rules 1 to 5. The opening is told before any role is dealt, so seats can still change hands."""

from msgspec.structs import replace

from turncoat.core.chance import Chance
from turncoat.core.game import Step, Turns
from turncoat.games.traitors.changes import enter, with_each
from turncoat.games.traitors.phases.mission import begin_round
from turncoat.games.traitors.phases.phase import Phase
from turncoat.games.traitors.record import Card
from turncoat.games.traitors.state import Public, TraitorsState

REWARD_DECK: tuple[Card, ...] = ("shield", "dagger", "gold-1", "gold-2") * 3


class Opening(Phase):
    def step(self, public: Public, step_id: str) -> Step:
        return Step(step_id, skippable=True, interval=True, pause=True)

    def end(self, state: TraitorsState, chance: Chance) -> TraitorsState:
        traitor = chance.of("traitor").below(state.public.players)
        dealt = with_each(
            state, lambda s, p: replace(p, role="traitor" if s == traitor else "faithful")
        )
        return enter(dealt, "roles")


class Roles(Phase):
    def turns(self, public: Public) -> Turns:
        return Turns(self.unanswered(public))

    def end(self, state: TraitorsState, chance: Chance) -> TraitorsState:
        return begin_round(state)
