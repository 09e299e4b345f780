"""The Bell: a tiny third game, which shows that a game needs only its own files.

Each round everyone seals a bell before the time runs out, and nobody is shown who has. Whoever
picked the hidden bell scores. Its screens are in `web/`.
"""

from msgspec import Struct
from msgspec.structs import replace

from turncoat.bots.catalog import game_entry
from turncoat.bots.random import random_bot
from turncoat.core.game import Game, GameInfo, Step
from turncoat.core.moves import Choice, Moves, offer, one_of
from turncoat.core.options import Option
from turncoat.core.seats import Seat
from turncoat.core.state import State

SECONDS = 30
BELLS = 3


class Belfry(Struct, frozen=True):
    """`rung` is the hidden bell of each round that is over."""

    rounds: int
    scores: tuple[int, ...]
    rung: tuple[int, ...] = ()


class PickBell(Choice, frozen=True):
    """Seal a bell."""

    kind = "seal"
    bell: int


class BellRecap(Struct, frozen=True):
    rounds: int
    scores: tuple[int, ...]
    winners: list[Seat]


class Bell(Game):
    info = GameInfo("bell", "The Bell", 2, 3, (Option("rounds", 2, (1, 2, 3)),), (), {})
    state_type = State[Belfry, int | None, int]
    recap_type = BellRecap
    moves = Moves(PickBell)

    def start(self, players, rules, chance):
        public = Belfry(rules["rounds"], (0,) * len(players))
        return State(public, (None,) * len(players), chance.of("bell", 0).below(BELLS))

    def step(self, public):
        playing = len(public.rung) < public.rounds
        return Step(f"round.{len(public.rung)}", seconds=SECONDS) if playing else None

    def prompts(self, seat, public, private):
        step = self.step(public)
        return {step.id: offer(PickBell(one_of(range(BELLS))))} if step and private is None else {}

    def act(self, state, seat, move, chance):
        return state.with_private(seat, move.bell)

    def time_out(self, state, chance):
        public, picks = state.public, state.private
        scores = tuple(s + (b == state.hidden) for s, b in zip(public.scores, picks, strict=True))
        public = replace(public, scores=scores, rung=(*public.rung, state.hidden))
        hidden = chance.of("bell", len(public.rung)).below(BELLS)
        return State(public, (None,) * len(scores), hidden)

    def reseat(self, state, seat, player):
        return state

    def recap(self, state):
        scores = state.public.scores
        winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
        return BellRecap(state.public.rounds, scores, winners)

    def tally(self, recap, seat):
        return {"peals": recap["rounds"]}

    def is_opponent(self, view):
        return False

    def outcomes(self, recap):
        return []


ENTRY = game_entry(Bell(), random_bot, random_bot)
