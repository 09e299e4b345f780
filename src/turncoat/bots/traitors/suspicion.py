"""Who the Traitor is likely to be, from the public record alone."""

from turncoat.games.traitors.record import Round
from turncoat.games.traitors.state import Public

# How often a Traitor, and an honest player, are assumed to match an assignment.
_TRAITOR_MATCHES = 0.75
_HONEST_MATCHES = 0.27
_MURDERS_WHEN_ABLE = 0.85
_MURDERS_SELF = 0.3


def suspicion(public: Public) -> list[float]:
    """A weight for each seat. It is 0 for a seat that the record clears."""
    weights = [1.0] * public.players
    for played in public.rounds:
        for seat in range(public.players):
            weights[seat] *= _likelihood(played, seat)
    return weights


def _likelihood(played: Round, seat: int) -> float:
    victim = _MURDERS_SELF if played.murder and played.murder.target == seat else 1.0
    matches = [seat in rumour.matched for rumour in played.rumours if rumour.matched is not None]
    if not matches:
        return victim
    did, did_not = (
        _TRAITOR_MATCHES / _HONEST_MATCHES,
        (1 - _TRAITOR_MATCHES) / (1 - _HONEST_MATCHES),
    )
    if played.murder:
        did_not = 0
    elif played.chests:
        did *= 1 - _MURDERS_WHEN_ABLE
    return victim * sum(did if match else did_not for match in matches)
