"""The on-screen armoury games."""

from turncoat.games.traitors.armoury import goblets, hoard, lonely_key, towers
from turncoat.games.traitors.challenge import AnyArmouryGame

_ALL: tuple[AnyArmouryGame, ...] = (
    goblets.Goblets(),
    hoard.Hoard(),
    lonely_key.LonelyKey(),
    towers.Towers(),
)
ARMOURY_GAMES = {game.id: game for game in _ALL}
