"""A tiny second game, with the sealed, simultaneous and timed steps that Templar Intrigue lacks.

Each round everyone seals a bell before the time runs out, and nobody is shown who has. Whoever
picked the hidden bell scores.
"""

from msgspec import Struct
from msgspec.structs import replace

from turncoat.core.game import Game, GameInfo, Step
from turncoat.core.options import Option
from turncoat.core.prompts import offer
from turncoat.core.state import State

SECONDS = 30


class Belfry(Struct, frozen=True):
    rounds: int
    scores: tuple[int, ...]
    rung: tuple[int, ...] = ()


class Bell(Game):
    info = GameInfo("bell", "The Bell", 2, 3, (Option("rounds", 2, (1, 2, 3)),), (), {})
    state_type = State[Belfry, int | None, int]

    def start(self, players, rules, chance):
        public = Belfry(rules["rounds"], (0,) * len(players))
        return State(public, (None,) * len(players), chance.of("bell", 0).below(3))

    def step(self, public):
        playing = len(public.rung) < public.rounds
        return Step(f"round.{len(public.rung)}", seconds=SECONDS) if playing else None

    def prompts(self, seat, public, private):
        step = self.step(public)
        return {step.id: offer("seal", bell=range(3))} if step and private is None else {}

    def act(self, state, seat, kind, choice, chance):
        return state.with_private(seat, choice["bell"])

    def time_out(self, state, chance):
        public = state.public
        scores = tuple(
            s + (b == state.hidden) for s, b in zip(public.scores, state.private, strict=True)
        )
        public = replace(public, scores=scores, rung=(*public.rung, state.hidden))
        return State(public, (None,) * len(scores), chance.of("bell", len(public.rung)).below(3))

    def reseat(self, state, seat, player):
        return state

    def recap(self, state):
        scores = state.public.scores
        return {"winners": [seat for seat, score in enumerate(scores) if score == max(scores)]}

    def is_opponent(self, view):
        return False

    def outcomes(self, recap):
        return []
