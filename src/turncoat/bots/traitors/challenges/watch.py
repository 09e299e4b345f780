"""Give way until no two markers share a door, then keep to the marker or find an empty door."""

from turncoat.bots.traitors.challenges.policy import Answer, ChallengeView
from turncoat.core.chance import Chance
from turncoat.games.traitors.missions.watch import (
    NIGHTS,
    GuardDoor,
    MarkDoor,
    Settle,
    WatchBoard,
    WatchHand,
    sharing_door,
    strayed,
)

_MOST_MOVES = 4


def play(view: ChallengeView[WatchBoard, WatchHand], chance: Chance) -> Answer | None:
    night = view.board.nights[-1]
    marker, others = night.markers[view.me], list(night.markers)
    del others[view.me]
    keys = sorted(view.hand.rings[-1].keys, key=others.count)
    if others.count(keys[0]) == others.count(keys[1]) and marker not in keys:
        keys = chance.of(len(view.board.nights)).shuffled(keys)
    if view.board.stage == "guard":
        honest = marker if marker in keys and marker not in others else keys[0]
        wanted = [door for door in keys if view.kind and _wanted(view, door)]
        return Answer(GuardDoor(honest if honest in wanted or not wanted else wanted[0]))

    if marker is None:
        return Answer(MarkDoor(keys[0]), 2.5, firm=False)
    moves_left = night.moves.count(view.me) < _MOST_MOVES
    if marker in others and moves_left:
        (other,) = set(keys) - {marker}
        # Whoever has somewhere free to go, or did not just arrive, moves first.
        think = 1.5 if other not in others else 5 if night.moves[-1] == view.me else 2.5
        return Answer(MarkDoor(other), think, firm=False)
    settled = len(set(night.markers) - {None}) == view.players
    return Answer(Settle(), 1.5) if settled or not moves_left else None


def _wanted(view: ChallengeView[WatchBoard, WatchHand], door: int) -> bool:
    """Whether taking this door would further the assignment."""
    *past, night = view.board.nights
    there = {each for each, marker in enumerate(night.markers) if marker == door} - {view.me}
    away = door != night.markers[view.me]
    if view.kind == "share-with-two":
        met = {other for each in past for other in sharing_door(each, view.me)}
        return len(met) < 2 and bool(there - met)
    if view.kind == "stray-twice":
        needed = 2 - sum(strayed(each, view.me) for each in past)
        return away and needed > 0 and (not there or NIGHTS - len(past) <= needed)
    return len(past) == view.k and {"share-on-night": bool(there), "stray-on-night": away}.get(
        view.kind or "", False
    )
