"""The on-screen missions."""

from turncoat.games.traitors.challenge import AnyMission
from turncoat.games.traitors.missions import crypt, ferry, watch, witnesses

_ALL: tuple[AnyMission, ...] = (
    crypt.Crypt(),
    ferry.Ferry(),
    watch.Watch(),
    witnesses.Witnesses(),
)
MISSIONS = {mission.id: mission for mission in _ALL}
