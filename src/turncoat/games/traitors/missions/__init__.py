"""The on-screen missions."""

from turncoat.games.traitors.challenge import AnyMission
from turncoat.games.traitors.missions import (
    candle,
    cauldrons,
    copyists,
    crypt,
    ferry,
    kindred,
    watch,
    witnesses,
)

_ALL: tuple[AnyMission, ...] = (
    candle.Candle(),
    cauldrons.Cauldrons(),
    copyists.Copyists(),
    crypt.Crypt(),
    ferry.Ferry(),
    kindred.Kindred(),
    watch.Watch(),
    witnesses.Witnesses(),
)
MISSIONS = {mission.id: mission for mission in _ALL}
