"""The on-screen armoury games."""

from turncoat.games.traitors.armoury import (
    appraiser,
    auction,
    fuse,
    goblets,
    hoard,
    locksmith,
    lonely_key,
    towers,
)
from turncoat.games.traitors.challenge import AnyArmouryGame

_ALL: tuple[AnyArmouryGame, ...] = (
    appraiser.Appraiser(),
    auction.Auction(),
    fuse.Fuse(),
    goblets.Goblets(),
    hoard.Hoard(),
    locksmith.Locksmith(),
    lonely_key.LonelyKey(),
    towers.Towers(),
)
ARMOURY_GAMES = {game.id: game for game in _ALL}
