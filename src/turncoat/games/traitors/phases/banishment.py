"""Rules 10 to 13. A vote reaches the public part only when it is turned, and its Dagger never."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache
from typing import get_args

from msgspec import UNSET

from turncoat.core.chance import Chance
from turncoat.core.game import Step
from turncoat.core.prompts import Choice, Prompt, Prompts, Text, Value, offer
from turncoat.core.text import tidy
from turncoat.games.traitors.adventure import ROUNDS
from turncoat.games.traitors.changes import discard, enter, pay, with_round, with_secrets
from turncoat.games.traitors.phases.phase import Pause, Sealed, sealed_choices, sealings
from turncoat.games.traitors.record import Accusation, Defence, Remark, Vote
from turncoat.games.traitors.state import Private, Public, TraitorsState

LONGEST_REASON = 120
# Far above real use. It bounds a round's size.
MOST_REMARKS = 30


class Discussion(Pause):
    def step(self, public: Public, step_id: str) -> Step:
        return Step(step_id, public.rules.discussion_minutes * 60 or None, skippable=True)

    def prompts(self, seat: int, public: Public, private: Private) -> Prompts:
        offered = super().prompts(seat, public, private)
        said = public.round.remarks
        if len(said) < MOST_REMARKS or sum(each.seat == seat for each in said) < MOST_REMARKS:
            return offered | _remarks(seat, public.players, public.bots[seat])
        return offered

    def act(
        self, state: TraitorsState, seat: int, kind: str, choice: Choice, chance: Chance
    ) -> TraitorsState:
        match kind:
            case "accuse" | "defend" | "excuse":
                remark = Remark(seat, kind, **choice, lineup=state.public.lineup)
                return with_round(state, remarks=(*state.public.round.remarks, remark))
        return super().act(state, seat, kind, choice, chance)


class Voting(Sealed):
    seconds = 75

    def awaited(self, public: Public) -> Collection[int]:
        # In the parlour a bot is a seat whose player left. It never votes, so nobody waits for it.
        present = [s for s in range(public.players) if not (public.parlour and public.bots[s])]
        return [seat for seat in present if seat != public.round.silenced]

    def ask(self, seat: int, public: Public, private: Private) -> Prompt:
        return _ballot(seat, public.players, public.bots[seat], "dagger" in private.cards)

    def end(self, state: TraitorsState, chance: Chance) -> TraitorsState:
        public, ballots = state.public, sealed_choices(state)
        for seat, ballot in enumerate(ballots):
            if ballot and ballot["dagger"]:
                state = discard(state, seat, "dagger")
        # A different seat turns first in each round.
        voters = sorted(
            public.ready, key=lambda seat: (seat - len(public.rounds) + 1) % public.players
        )
        state = with_secrets(state, ballots=ballots, voted=sealings(state))
        return _next_vote(with_round(state, voters=tuple(voters)))


class Turning(Sealed):
    """Each voter turns their own vote, which leaves the one before time to say why."""

    seconds = 30

    def awaited(self, public: Public) -> Collection[int]:
        return [public.round.voters[len(public.round.votes)]]

    def ask(self, seat: int, public: Public, private: Private) -> Prompt:
        return offer("turn")

    def end(self, state: TraitorsState, chance: Chance) -> TraitorsState:
        (seat,) = self.awaited(state.public)
        secrets = state.hidden.rounds[-1]
        ballot = secrets.ballots[seat]
        assert ballot is not None
        # The vote is its sealer's, whoever turns it.
        lineup = next((each.lineup for each in secrets.voted or () if each.seat == seat), UNSET)
        why = ballot.get("point"), ballot.get("round")
        vote = Vote(seat, ballot["target"], tidy(ballot["reason"]), *why, lineup)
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


@cache
def _remarks(seat: int, players: int, bot: bool) -> Prompts:
    accuse, defend = {"about": _others(seat, players)}, {"about": range(players)}
    offered = {
        "accuse": offer("accuse", **accuse),
        "defend": offer("defend", **defend),
        "excuse": offer("excuse"),
    }
    if bot:
        offered["accuse.why"] = offer("accuse", **accuse, **_why(Accusation))
        offered["defend.why"] = offer("defend", **defend, **_why(Defence))
    return offered


@cache
def _ballot(seat: int, players: int, bot: bool, armed: bool) -> Prompt:
    return offer(
        "vote",
        target=_others(seat, players),
        dagger=[False, True] if armed else [False],
        reason=Text(LONGEST_REASON),
        **_why(Accusation) if bot else {},
    )


def _why(points: object) -> dict[str, Iterable[Value]]:
    return {"point": get_args(points), "round": range(ROUNDS)}


def _others(seat: int, players: int) -> list[int]:
    return [other for other in range(players) if other != seat]
