"""Rules 10 to 13. A vote reaches the public part only when it is turned, and its Dagger never."""

from collections import Counter
from collections.abc import Collection

from turncoat.core.chance import Chance
from turncoat.core.game import Step
from turncoat.core.prompts import Choice, Prompt, Prompts, Text, offer
from turncoat.core.text import tidy
from turncoat.games.traitors.phases.phase import Pause, Sealed, sealed_choices
from turncoat.games.traitors.record import Remark, Vote
from turncoat.games.traitors.state import (
    Private,
    Public,
    TraitorsState,
    discard,
    enter,
    pay,
    with_round,
    with_secrets,
)

LONGEST_REASON = 120
# Far above real use. It bounds a round's size.
MOST_REMARKS = 30


class Discussion(Pause):
    def step(self, public: Public, step_id: str) -> Step:
        return Step(step_id, public.rules.discussion_minutes * 60 or None, skippable=True)

    def prompts(self, seat: int, public: Public, private: Private) -> Prompts:
        offered = super().prompts(seat, public, private)
        if sum(remark.seat == seat for remark in public.round.remarks) < MOST_REMARKS:
            offered["accuse"] = offer("accuse", about=_others(public, seat))
            offered["defend"] = offer("defend", about=range(public.players))
            offered["excuse"] = offer("excuse")
        return offered

    def act(
        self, state: TraitorsState, seat: int, kind: str, choice: Choice, chance: Chance
    ) -> TraitorsState:
        match kind:
            case "accuse" | "defend" | "excuse":
                remark = Remark(seat, kind, choice.get("about"))
                return with_round(state, remarks=(*state.public.round.remarks, remark))
        return super().act(state, seat, kind, choice, chance)


class Voting(Sealed):
    seconds = 75

    def awaited(self, public: Public) -> Collection[int]:
        # In the parlour a bot is a seat whose player left. It never votes, so nobody waits for it.
        present = [s for s in range(public.players) if not (public.parlour and public.bots[s])]
        return [seat for seat in present if seat != public.round.silenced]

    def ask(self, seat: int, public: Public, private: Private) -> Prompt:
        dagger = [False, True] if "dagger" in private.cards else [False]
        return offer(
            "vote", target=_others(public, seat), dagger=dagger, reason=Text(LONGEST_REASON)
        )

    def end(self, state: TraitorsState, chance: Chance) -> TraitorsState:
        public, ballots = state.public, sealed_choices(state)
        for seat, ballot in enumerate(ballots):
            if ballot and ballot["dagger"]:
                state = discard(state, seat, "dagger")
        # A different seat turns first in each round.
        voters = sorted(
            public.ready, key=lambda seat: (seat - len(public.rounds) + 1) % public.players
        )
        return _next_vote(with_round(with_secrets(state, ballots=ballots), voters=tuple(voters)))


class Turning(Sealed):
    """Each voter turns their own vote, which leaves the one before time to say why."""

    seconds = 30

    def awaited(self, public: Public) -> Collection[int]:
        return [public.round.voters[len(public.round.votes)]]

    def ask(self, seat: int, public: Public, private: Private) -> Prompt:
        return offer("turn")

    def end(self, state: TraitorsState, chance: Chance) -> TraitorsState:
        (seat,) = self.awaited(state.public)
        ballot = state.hidden.rounds[-1].ballots[seat]
        assert ballot is not None
        vote = Vote(seat, ballot["target"], tidy(ballot["reason"]))
        return _next_vote(with_round(state, votes=(*state.public.round.votes, vote)))


def _next_vote(state: TraitorsState) -> TraitorsState:
    this = state.public.round
    if len(this.votes) < len(this.voters):
        return enter(state, "turning")
    counts = Counter(vote.target for vote in this.votes)
    banished = tuple(sorted(seat for seat in counts if counts[seat] == max(counts.values())))
    for seat in banished:
        state = pay(state, seat, -2 if len(banished) == 1 else -1)
    return enter(with_round(state, banished=banished), "banished")


def _others(public: Public, seat: int) -> list[int]:
    return [other for other in range(public.players) if other != seat]
