"""The whole truth of a finished game, as plain data."""

from typing import Any

from turncoat.core.recap import plain
from turncoat.games.traitors.phases.mission import matching
from turncoat.games.traitors.state import TraitorsState


def recap(state: TraitorsState) -> dict[str, Any]:
    public, end = state.public, state.public.end
    return plain(
        {
            "adventure": public.rules.adventure,
            "title": public.title,
            "rules": public.rules,
            "traitor": end.traitor,
            "rounds": [_round(state, number) for number in range(len(public.rounds))],
            "payments": end.payments,
            "final_chests": public.chests,
            "spins": end.spins,
            "podium": end.podium,
            "promises": end.pledges,
            "end_game": end.words,
            "payout": [int(gold) if gold.is_integer() else gold for gold in end.payout],
            "winners": end.winners,
        }
    )


def _round(state: TraitorsState, number: int) -> dict[str, Any]:
    played, secrets = state.public.rounds[number], state.hidden.rounds[number]
    assert played.armoury is not None
    reasons = {vote.seat: vote.reason for vote in played.votes}
    points = {vote.seat: vote.point for vote in played.votes}
    return {
        "mission": played.mission.id,
        "pot_added": played.pot_added,
        "assignment_done": secrets.done,
        "rumours": [
            {
                **plain(rumour),
                "real": place == secrets.real,
                "matched": matching(state.public, rumour, number) or [],
                "shown": any(each.assignment == rumour for each in played.rumours),
            }
            for place, rumour in enumerate(secrets.rumours)
        ],
        "mission_record": played.mission.board or played.mission.task,
        "hands": secrets.hands,
        "remarks": played.remarks,
        "votes": [ballot and ballot["target"] for ballot in secrets.ballots],
        "reasons": [reasons.get(seat) for seat in range(state.public.players)],
        "points": [points.get(seat) for seat in range(state.public.players)],
        "daggers": [
            seat for seat, ballot in enumerate(secrets.ballots) if ballot and ballot["dagger"]
        ],
        "armoury": played.armoury.id,
        "armoury_record": played.armoury.board or played.armoury.task,
        "reward": played.reward and {"seat": played.reward.seat, "card": secrets.card},
        "night": secrets.night,
        "murder": played.murder,
        "chests": played.chests,
    }
