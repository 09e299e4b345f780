"""What a round leaves for a bot to reason from. It is small, so that reasoning can be cached."""

from functools import lru_cache
from typing import TypeAlias

from msgspec import Struct

from turncoat.core.seats import Seat
from turncoat.games.traitors.record import Murder, Rumour, Vote
from turncoat.games.traitors.state import SMALLEST, TWO_TRAITORS_FROM, Public


class Clues(Struct, frozen=True, cache_hash=True):
    """`matches` counts, by seat, the `rumours` that it matched. `murdered` is None until dawn.

    `matched` lists the seats of each rumour.
    """

    mission: str
    rumours: int
    matches: tuple[int, ...]
    votes: tuple[Vote, ...]
    murdered: bool | None
    victim: Seat | None
    matched: tuple[tuple[Seat, ...], ...]

    @property
    def clears(self) -> bool:
        """Whether a murder has shown that whoever matched nothing is Faithful."""
        only_by_the_traitor = SMALLEST < len(self.matches) < TWO_TRAITORS_FROM
        return bool(self.murdered and self.rumours and only_by_the_traitor)


Evidence: TypeAlias = tuple[Clues, ...]


def evidence_in(public: Public) -> Evidence:
    players = public.players
    return tuple(
        [
            _clues(each.mission.id, each.rumours, each.votes, each.murder, each.chests, players)
            for each in public.rounds
        ]
    )


@lru_cache(maxsize=64)
def _clues(
    mission: str,
    rumours: tuple[Rumour, ...],
    votes: tuple[Vote, ...],
    murder: Murder | None,
    chests: tuple[int, ...],
    players: int,
) -> Clues:
    graded = [rumour.matched for rumour in rumours if rumour.matched is not None]
    matches = tuple(map(sum(graded, ()).count, range(players)))
    murdered = murder is not None if chests else None
    victim = murder.target if murder else None
    return Clues(mission, len(graded), matches, votes, murdered, victim, tuple(graded))
